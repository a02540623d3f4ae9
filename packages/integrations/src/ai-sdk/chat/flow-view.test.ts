import { once } from "node:events";
import { createServer } from "node:http";
import { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import { describe, expect, it, onTestFinished } from "vitest";
import * as z from "zod";
import { CARD, DIAGNOSIS, openStore } from "../../flow/test-support/clinic";
import { call, together } from "../../shared/test-support/calls/script";
import {
  acting,
  cardIn,
  diagnosisIn,
  HOST_LIMIT,
  note,
  PRIVATE,
  passesOn,
  refunds,
  Stage,
  sentTo,
} from "../../shared/test-support/flows/stage";
import { contractHandoff, handedOff } from "../index";
import { SDKS, scriptedAgent, toolOf } from "../test-support/agents";
import { CREATE } from "../test-support/chat";
import { pageOf, SECRET } from "../test-support/page";

const READS = call("get_record");
const inPieces = (text) => ({ text, pieces: text.match(/.{1,3}/gs) });
const tells = (request) => inPieces(`We refund ${cardIn(request)} for your ${diagnosisIn(request)} scan.`);
const lastText = (page) => page.lastMessage.parts.findLast(({ type }) => type === "text").text;

describe.each([6, 7])("ai %i", (version) => {
  const sdk = SDKS[version];

  function agentsOf(stage, { triage, repair, record, tools = () => ({}) }) {
    const agent = (model, settings) =>
      scriptedAgent(version, (request) => model.answer(JSON.parse(request).prompt), settings);
    return {
      triage: agent(triage, {
        tools: {
          get_record: toolOf(stage.record("triage", record)),
          refund: toolOf(stage.refund("triage")),
          handoff_note: contractHandoff(note, "repair", { hop: stage.hop("triage", "repair") }),
        },
        stopWhen: [handedOff("handoff_note"), sdk.stepCountIs(9)],
      }),
      repair: agent(repair, {
        tools: { refund: toolOf({ ...stage.refund("repair"), pauses: true }), ...tools(stage) },
      }),
    };
  }

  /** A page and its server on loopback. Each request meets a new flow and new agents, as after a restart. */
  async function open({ hasFlow = true, triage = acting(), repair = acting(), options, isAlwaysFirst, ...cast }) {
    const [store, charged, wire] = [openStore(), [], []];
    const server = createServer(async (request, response) => {
      const { messages } = await json(request);
      const stage = new Stage(hasFlow, store, {}, charged);
      const agents = agentsOf(stage, { triage, repair, ...cast });
      const chat = { agents, start: "triage", uiMessages: messages, chatId: "chat", secret: SECRET };
      const opening = (isAlwaysFirst || messages.length === 1) && { first: true, constraints: [HOST_LIMIT] };
      try {
        const { body, headers } = await stage.turn({ conversation: "chat", ...opening }, async () => {
          const stream = await CREATE[version]({ ...chat, ...(hasFlow && { reader: "customer" }), ...options });
          return sdk.createUIMessageStreamResponse({ stream });
        });
        Readable.fromWeb(body)
          .on("data", (bytes) => wire.push(Buffer.from(bytes).toString()))
          .pipe(response.writeHead(200, Object.fromEntries(headers)));
      } catch (error) {
        response.writeHead(400).end(error.message);
      }
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close().closeAllConnections());
    const transport = new sdk.DefaultChatTransport({ api: `http://127.0.0.1:${server.address().port}` });
    const page = pageOf(sdk, ({ uiMessages }) => transport.sendMessages({ messages: uiMessages }), {});
    /** The response's bytes, and its streamed text put together, since that splits every value. */
    const received = () => wire.join("") + page.received.map(({ delta = "" }) => delta).join("");
    return { page, received, store, charged, triage, repair };
  }

  async function refundOverThreeTurns(setting) {
    const thinks = { reasoning: `So ${CARD} paid for ${DIAGNOSIS}.`, ...inPieces(`I see ${CARD}.`) };
    const chat = await open({
      triage: acting(READS, (request) => ({ ...thinks, ...passesOn("handoff_note")(request) })),
      repair: acting(inPieces("Shall I refund it?"), refunds(40), tells, tells),
      ...setting,
    });
    await chat.page.say("I was charged twice.");
    await chat.page.say(`Yes. The scan was for my ${DIAGNOSIS}.`);
    await chat.page.answer();
    await chat.page.say("Please say that again.");
    return chat;
  }

  it("shows the browser and each agent their own labels, over several turns, an approval and restarts", async () => {
    const { page, received, repair, triage, charged } = await refundOverThreeTurns();
    const [card, diagnosis] = [cardIn(sentTo(repair)), diagnosisIn(sentTo(repair))];
    expect(lastText(page)).toBe(`We refund ${card} for your ${DIAGNOSIS} scan.`);
    expect(received()).toContain(`So ${card} paid for ${DIAGNOSIS}.`);
    expect(received()).not.toMatch(/4111 1|\[health_/);
    expect(charged).toEqual([{ card: CARD, amount: 40 }]);
    expect(sentTo(triage)).toContain(CARD);
    expect(sentTo(repair)).not.toMatch(PRIVATE);
    const last = JSON.stringify(repair.requests.at(-1));
    for (const text of [HOST_LIMIT, `for my ${diagnosis}`, `We refund ${card} for your ${diagnosis} scan.`])
      expect(last).toContain(text);
  });

  it("control: without a flow, the browser and the second agent get every value", async () => {
    const { received, repair } = await refundOverThreeTurns({ hasFlow: false });
    expect(received()).toContain(`We refund ${CARD} for your ${DIAGNOSIS} scan.`);
    expect(sentTo(repair)).toContain(`Refund ${CARD} for ${DIAGNOSIS}`);
  });

  it("masks every label for a browser that is no reader", async () => {
    const { received, charged } = await refundOverThreeTurns({ options: { reader: undefined } });
    expect(received()).toMatch(/We refund \[payment_[a-z]{8}\] for your \[health_[a-z]{8}\] scan\./);
    expect(received()).not.toMatch(PRIVATE);
    expect(charged).toEqual([{ card: CARD, amount: 40 }]);
  });

  it("gives an agent back what the browser held as masks", async () => {
    const { page, received, triage } = await open({ triage: acting(READS, tells) });
    await page.say("What do you have on me?");
    await page.say("Thanks.");
    expect(received()).not.toContain(CARD);
    expect(JSON.stringify(triage.requests.at(-1))).toContain(`We refund ${CARD} for your ${DIAGNOSIS} scan.`);
    expect(sentTo(triage)).not.toContain("[payment_");
  });

  it("does not read the chat as a table, of which a message of one word is the header", async () => {
    const { page, triage } = await open({ triage: acting(inPieces("Which one?")) });
    await page.say("Card");
    await page.say("The blue one.");
    await page.say("Hello?");
    expect(JSON.stringify(triage.requests.at(-1))).toMatch(/Which one\?.*The blue one\./);
    expect(lastText(page)).toBe("Done.");
  });

  it("does not give an agent a short value that was opened for the browser", async () => {
    const play = async (hasFlow) => {
      const levelIn = (request) => /level\W+?(\[health_\w+\]|287)/.exec(request)[1];
      const plotted = [];
      const wrap = (stage, name, run) => ({
        inputSchema: z.object({ point: z.string().optional() }),
        execute: stage.flow?.tool({ name, from: "repair", to: "legal" }, run) ?? run,
      });
      const tools = (stage) => ({
        get_level: wrap(stage, "get_level", async () => ({ diagnosis: { level: 287 } })),
        plot: { ...wrap(stage, "plot", async ({ point }) => plotted.push(point)), needsApproval: true },
        echo: { inputSchema: z.object({ point: z.string() }), execute: async ({ point }) => `Noted ${point}` },
      });
      const repair = acting(
        call("get_level"),
        (request) => ({ ...inPieces(`You are at ${levelIn(request)}.`), ...call("echo", { point: levelIn(request) }) }),
        (request) => call("plot", { point: levelIn(request) }),
      );
      const triage = acting(call("handoff_note", { note: "Look it up" }));
      const { page, received } = await open({ hasFlow, triage, repair, tools });
      await page.say("What is my level?");
      await page.answer();
      await page.say("Thanks.");
      expect(received()).toContain("You are at 287.");
      expect(plotted).toEqual(["287"]);
      return sentTo(repair).replace(/call_\d+/g, "");
    };
    expect(await play(true)).not.toMatch(/\b287\b/);
    expect(await play(false)).toContain("You are at 287.");
  });

  it("masks the text that onError makes of a tool's or a model's error", async () => {
    const play = async (hasFlow) => {
      const breaks = () => {
        throw new Error(`The provider refused the prompt with ${CARD}`);
      };
      const options = { onError: ({ message }) => message };
      const { page, received } = await open({ hasFlow, triage: acting(READS, refunds(900), breaks), options });
      await expect(page.say("Refund me.")).rejects.toThrow("The provider refused");
      return received();
    };
    expect(await play(true)).toMatch(/Declined for \[payment_[a-z]{8}\].*the prompt with \[payment_[a-z]{8}\]/s);
    expect(await play(false)).toMatch(/Declined for 4111.*the prompt with 4111/s);
  });

  it("masks parallel calls, and a long table that an agent streams", async () => {
    const play = async (hasFlow) => {
      const rows = Array.from({ length: 60 }, (_, at) => `| Patient ${at} | tok_${1000 + at * 37} |`);
      const table = inPieces(["| Name | Card |", "|---|---|", ...rows].join("\n"));
      const triage = acting(together(READS, call("refund", { card: CARD, amount: 40 }), READS), table);
      const { page, received } = await open({ hasFlow, triage });
      await page.say("List them.");
      expect(lastText(page)).toContain("| Patient 59 |");
      return received();
    };
    const shown = await play(true);
    expect(shown).not.toMatch(/4111 1|tok_/);
    expect(shown.match(/Patient \d+ \| \[payment_[a-z]{8}\] \|/g).length).toBeGreaterThanOrEqual(60);
    expect(await play(false)).toMatch(/4111 1.*\| tok_3183/s);
  });

  it("goes on after a reply that was cut off, and has shown no part of a value", async () => {
    const words = "and so on ".repeat(20);
    const { page, received, triage } = await open({
      triage: acting(READS, inPieces(`${words}${CARD} ${words}`), tells),
    });
    page.cutAfter = ({ type }) => type === "text-delta";
    await page.say("Tell me.");
    page.cutAfter = undefined;
    await page.say("Go on.");
    expect(lastText(page)).toMatch(/^We refund \[payment_[a-z]{8}\] for your multiple sclerosis scan\.$/);
    expect(received()).not.toMatch(/4111 1|1111 1/);
    expect(JSON.stringify(triage.requests.at(-1))).toContain(CARD);
  });

  it("runs no agent once the record is lost, though the browser still has the history", async () => {
    const { page, store, triage } = await open({ triage: acting(READS, tells) });
    await page.say("What do you have on me?");
    store.lists.clear();
    await expect(page.say("And now?")).rejects.toThrow("no record of this conversation");
    expect(triage.requests).toHaveLength(2);
  });

  it("does not take a record that was begun again for the one that was lost", async () => {
    const { page, store, triage } = await open({ triage: acting(READS, tells, tells), isAlwaysFirst: true });
    await page.say("What do you have on me?");
    await page.say("Please say that again.");
    store.lists.clear();
    for (const text of ["And now?", "Try again."]) await expect(page.say(text)).rejects.toThrow("has lost some or all");
    expect(triage.requests).toHaveLength(3);
  });

  it("refuses a tool that was wrapped for an agent which may see more", async () => {
    const { page, triage } = await open({ tools: (stage) => ({ get_record: toolOf(stage.record("triage")) }) });
    await expect(page.say("Hello")).rejects.toThrow(/agents\.repair\.tools\.get_record.*from: "repair"/);
    expect(triage.requests).toEqual([]);
  });

  it("refuses a reader outside a turn, and one that the flow lacks", async () => {
    const outside = await open({ hasFlow: false, options: { reader: "customer" } });
    await expect(outside.page.say("Hello")).rejects.toThrow("inside flow.turn");
    const misspelt = await open({ options: { reader: "custommer" } });
    await expect(misspelt.page.say("Hello")).rejects.toThrow('no reader "custommer"');
  });
});
