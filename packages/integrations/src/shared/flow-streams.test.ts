import { AsyncResource } from "node:async_hooks";
import { run } from "@openai/agents";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { agentOf as aiAgent } from "../ai-sdk/test-support/harness";
import { CARD, DIAGNOSIS } from "../flow/test-support/clinic";
import { callingAgent } from "../langgraph/test-support/agents";
import { agentOf as mastraAgent } from "../mastra/test-support/agents";
import { agentOf as openAiAgent } from "../openai-agents/test-support/harness";
import { call } from "./test-support/calls/script";
import { acting, PRIVATE, passesOn, refunds, Stage, sentTo, teamOf } from "./test-support/flows/stage";
import { asCalls } from "./test-support/keeper";

const messages = [{ role: "user", content: "I was charged twice." }];

async function* mapped(source, textOf) {
  for await (const item of source) yield (await textOf(item)) ?? "";
}
const textsOf = (source, textOf) => ReadableStream.from(mapped(source, textOf));

const inAiSdk = (version) => ({
  start: (spec) => aiAgent(version, spec).stream({ messages }),
  text: (result) => result.textStream,
});

/** How each framework starts a streamed run, and where that result's text is. */
const STREAMS = {
  "OpenAI Agents": {
    start: (spec) => run(openAiAgent(spec), messages, { stream: true }),
    text: (result) => result.toTextStream(),
  },
  "AI SDK 6": inAiSdk(6),
  "AI SDK 7": inAiSdk(7),
  "AI SDK, as a Response": {
    start: async (spec) => (await inAiSdk(7).start(spec)).toTextStreamResponse(),
    text: ({ body }) => body.pipeThrough(new TextDecoderStream()),
  },
  "LangGraph's stream": {
    start: (spec) => callingAgent(spec).stream({ messages }, { streamMode: "messages" }),
    text: (result) => textsOf(result, ([message]) => (message.type === "ai" ? message.text : "")),
  },
  "LangGraph's events": {
    start: (spec) => callingAgent(spec).streamEvents({ messages }, { version: "v2" }),
    text: (result) => textsOf(result, ({ event, data }) => (event === "on_chat_model_stream" ? data.chunk.text : "")),
  },
  "LangGraph's run stream": {
    start: (spec) => callingAgent(spec).streamEvents({ messages }, { version: "v3" }),
    text: (result) => textsOf(result.values, ({ messages: all }) => (all.at(-1).type === "ai" ? all.at(-1).text : "")),
  },
  Mastra: { start: (spec) => mastraAgent(spec).stream(messages), text: (result) => result.textStream },
};

/** Triage waits for `go`, so that all its work is done after `turn` has returned. Whoever ends the run names the card. */
function castOf(stage, card = CARD) {
  let go = () => {};
  const released = new Promise((resolve) => {
    go = resolve;
  });
  const text = `We refunded ${card} for your ${DIAGNOSIS} scan.`;
  const reply = { text, pieces: text.match(/.{1,3}/g) };
  const wait = { name: "wait", parameters: z.object({}), execute: () => released.then(() => "ok") };
  const team = teamOf({
    triage: {
      model: acting(call("wait"), call("get_record"), passesOn("handoff_note"), reply),
      tools: [wait, stage.record("triage", { diagnosis: DIAGNOSIS, card })],
      handoffs: [stage.handoff("triage", "repair")],
    },
    repair: {
      model: acting(refunds(40), (request) => {
        const own = text
          .replace(card, /Refunded 40 to ([^"\\]+)/.exec(request)?.[1])
          .replace(DIAGNOSIS, /\[health_\w+\]/.exec(request)?.[0] ?? DIAGNOSIS);
        return { text: own, pieces: own.match(/.{1,3}/g) };
      }),
      tools: [stage.refund("repair")],
    },
  });
  return { spec: asCalls(team), repair: team.repair.model, go };
}

async function read(stream) {
  let whole = "";
  for await (const piece of stream) whole += piece;
  return whole;
}

describe.each(Object.entries(STREAMS))("%s", (_, { start, text }) => {
  it("goes on inside the turn that returned its result", async () => {
    const stage = new Stage(true);
    const { spec, repair, go } = castOf(stage);
    const result = await stage.turn({ conversation: "chat", first: true }, () => start(spec));
    go();
    expect(await read(text(result))).toContain("We refunded");
    expect(stage.charged).toEqual([{ card: CARD, amount: 40 }]);
    expect(sentTo(repair)).not.toMatch(PRIVATE);
  });

  it("ends that turn when it has been read", async () => {
    const stage = new Stage(true);
    const { spec, go } = castOf(stage);
    let viewLater = async () => "";
    const result = await stage.turn({ conversation: "chat", first: true }, () => {
      viewLater = AsyncResource.bind(() => stage.flow.view("", { to: "customer" }).then(() => "open", String));
      return start(spec);
    });
    expect(await viewLater()).toBe("open");
    go();
    await read(text(result));
    await expect.poll(viewLater).toContain("after its turn has ended");
  });

  it("is masked and opened for the customer, piece by piece", async () => {
    const play = async (stage) => {
      const { spec, go } = castOf(stage);
      const stream = await stage.turn({ conversation: "chat", first: true }, async () =>
        text(await start(spec)).pipeThrough(stage.flow?.viewStream({ to: "customer" }) ?? new TransformStream()),
      );
      go();
      return read(stream);
    };
    const shown = await play(new Stage(true));
    expect(shown).toMatch(/We refunded \[payment_[a-z]{8}\] for your multiple sclerosis scan\.$/);
    expect(shown).not.toMatch(/4111|health_/);
    expect(await play(new Stage(false))).toContain(CARD);
  });

  it("stays in its own conversation when it is read inside another", async () => {
    const stage = new Stage(true);
    const { spec, repair, go } = castOf(stage);
    const result = await stage.turn({ conversation: "own", first: true }, () => start(spec));
    await stage.turn({ conversation: "other", first: true }, () => {
      go();
      return read(text(result));
    });
    const maskIn = (conversation) => stage.turn({ conversation }, () => stage.flow.view(CARD, { to: "repair" }));
    expect(sentTo(repair)).toContain(await maskIn("own"));
    expect(sentTo(repair)).not.toContain(await maskIn("other"));
  });
});
