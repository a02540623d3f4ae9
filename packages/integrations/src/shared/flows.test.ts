import { defineContract, transcriptRef } from "@handoff-contract/core";
import { memoryArchive } from "@handoff-contract/tools";
import { interrupt } from "@langchain/langgraph";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { inChat } from "../ai-sdk/test-support/chat-keeper";
import { inModelMessages } from "../ai-sdk/test-support/keeper";
import { CARD, DIAGNOSIS, MASK, openStore } from "../flow/test-support/clinic";
import { inAgentCheckpoints, inNodeCheckpoints, inSwarmCheckpoints } from "../langgraph/test-support/keeper";
import { inStorage } from "../mastra/test-support/keeper";
import { inSession } from "../openai-agents/test-support/keeper";
import { call, resultsSeen, says } from "./test-support/calls/script";
import {
  acting,
  cardIn,
  diagnosisIn,
  HOST_LIMIT,
  note,
  PRIVATE,
  passesOn,
  refunds,
  review,
  Stage,
  sentTo,
  Talk,
  teamOf,
} from "./test-support/flows/stage";

const KEEPERS = {
  "OpenAI Agents": inSession,
  "AI SDK": inModelMessages,
  "AI SDK chat": inChat,
  "LangGraph, calling": inAgentCheckpoints,
  "LangGraph, from a plain node": inSwarmCheckpoints,
  "LangGraph, from a contract node": inNodeCheckpoints,
  Mastra: inStorage,
};
const READS = call("get_record");
const USER_LIMIT = "Do not call me.";
const OTHER_CARD = "5500 0000 0000 0004";

const cited = defineContract({
  name: "cited",
  decides: ["refund", "decline"],
  fields: { note: z.string(), raw_transcript_ref: transcriptRef() },
});

/** Runs a scenario in a flow, and again without one. */
async function withControl(play) {
  return { flow: await play(true), control: await play(false) };
}

describe.each(Object.entries(KEEPERS))("%s", (_, keeper) => {
  it("masks and opens values over two hops, in payloads and in a tool's arguments, result and error", async () => {
    const { flow, control } = await withControl(async (hasFlow) => {
      const triage = acting(READS, passesOn("handoff_note", [USER_LIMIT]));
      const repair = acting(refunds(900), refunds(40), passesOn("handoff_review", ["Refund only once."]));
      const legal = acting();
      const cast = (stage) => ({
        triage: { model: triage, tools: [stage.record("triage")], handoffs: [stage.handoff("triage", "repair")] },
        repair: {
          model: repair,
          tools: [stage.refund("repair")],
          handoffs: [stage.handoff("repair", "legal", {}, review)],
        },
        legal: { model: legal },
      });
      const talk = new Talk(keeper, cast, { hasFlow });
      await talk.say(`I was charged twice. ${USER_LIMIT}`);
      return { repair: sentTo(repair), legal: sentTo(legal), charged: talk.charged };
    });
    expect(flow.repair).not.toMatch(PRIVATE);
    expect(flow.charged).toEqual([900, 40].map((amount) => ({ card: CARD, amount })));
    const mask = cardIn(flow.repair);
    expect(flow.repair).toContain(`Refunded 40 to ${mask}`);
    expect(flow.legal).toContain(`Refund ${mask} for ${DIAGNOSIS}`);
    expect(flow.legal).not.toContain(CARD);
    expect(flow.legal).toMatch(
      /\$500\.\W+set by the application.*call me\.\W+the user's own.*once\.\W+added by an agent/,
    );
    expect(flow.legal).toMatch(/failed.*900.*returned.*40|900.*failed.*40.*returned/);

    expect(control.repair).toContain(`Refund ${CARD} for ${DIAGNOSIS}`);
    expect(control.legal).toContain(CARD);
    expect(control.legal).not.toContain(USER_LIMIT);
    // Not every framework shows the model a tool's error.
    expect(flow.repair.includes(`Declined for ${mask}`)).toBe(control.repair.includes(`Declined for ${CARD}`));
  });

  it("keeps masks and limits over a restart, in the framework's stored history", async () => {
    const { flow, control } = await withControl(async (hasFlow) => {
      const again = keeper.moves ? [] : [says("Passed on."), passesOn("handoff_note")];
      const triage = acting(READS, passesOn("handoff_note"), ...again);
      const repair = acting(says("Shall I?"), refunds(40), passesOn("handoff_note"));
      const legal = acting();
      const cast = (stage) => ({
        triage: { model: triage, tools: [stage.record("triage")], handoffs: [stage.handoff("triage", "repair")] },
        repair: { model: repair, tools: [stage.refund("repair")], handoffs: [stage.handoff("repair", "legal")] },
        legal: { model: legal },
      });
      const talk = new Talk(keeper, cast, { hasFlow });
      await talk.say("I was charged twice.");
      await talk.say(`Yes, it was for my ${DIAGNOSIS}.`, keeper.moves ? "repair" : "triage");
      return { repair: sentTo(repair), legal: sentTo(legal), charged: talk.charged };
    });
    expect(flow.repair).not.toMatch(PRIVATE);
    expect(new Set(flow.repair.match(new RegExp(MASK, "g"))).size).toBe(2);
    expect(flow.charged).toEqual([{ card: CARD, amount: 40 }]);
    expect(flow.legal).toContain(`for ${DIAGNOSIS}`);
    expect(flow.legal).toContain(HOST_LIMIT);
    expect(control.repair).toContain(DIAGNOSIS);
    if (keeper.moves) expect(flow.repair).toContain(`it was for my ${diagnosisIn(flow.repair)}`);
  });

  it.each(keeper.moves ? ["a hand-back"] : ["an answer", "a typed answer"])("masks %s", async (way) => {
    const { flow, control } = await withControl(async (hasFlow) => {
      const found = { note: `It was ${DIAGNOSIS}`, limits: ["Keep the receipt."] };
      const back = { "a hand-back": call("handoff_note", found), "an answer": says(found.note) };
      const triage = acting(call("handoff_note", { note: "Check it" }));
      const repair = acting(call("handoff_note", { note: "Was it covered?" }));
      const legal = acting(READS, back[way] ?? says(JSON.stringify(found)));
      const cast = (stage) => ({
        triage: { model: triage, handoffs: [stage.handoff("triage", "repair")] },
        repair: {
          model: repair,
          handoffs: [stage.handoff("repair", "legal", way === "a typed answer" ? { returns: note } : {})],
        },
        legal: {
          model: legal,
          // It is not wrapped, so only the receiver's own history says what the diagnosis is.
          tools: [{ name: "get_record", result: JSON.stringify({ diagnosis: DIAGNOSIS }) }],
          handoffs: keeper.moves ? [stage.handoff("legal", "repair", { resume: true })] : [],
        },
      });
      await new Talk(keeper, cast, { hasFlow }).say("Was my scan covered?");
      return sentTo(repair);
    });
    expect(flow).toMatch(/It was \[health_[a-z]{8}\]/);
    expect(flow).not.toMatch(PRIVATE);
    expect(flow.includes("Keep the receipt.")).toBe(way !== "an answer");
    expect(control).toContain(`It was ${DIAGNOSIS}`);
  });

  if (keeper.moves)
    it("lets an agent that is handed back to in a later turn use its own tools", async () => {
      const triage = acting(call("handoff_note", { note: "Go" }), READS);
      const repair = acting(says("Hi"), call("handoff_note", { note: "Back" }));
      const talk = new Talk(keeper, (stage) => ({
        triage: { model: triage, tools: [stage.record("triage")], handoffs: [stage.handoff("triage", "repair")] },
        repair: { model: repair, handoffs: [stage.handoff("repair", "triage", { resume: true })] },
      }));
      await talk.say("Hello");
      await talk.say("Back, please.", "repair");
      expect(resultsSeen(triage).at(-1)).toContain(DIAGNOSIS);
    });

  it("masks the archive, and so what an appeal shows", async () => {
    const { flow, control } = await withControl(async (hasFlow) => {
      const archive = memoryArchive();
      const evidence = [{ claim: "It is on file", source_call: "get_record", quote: DIAGNOSIS, freshness: "primary" }];
      const triage = acting(
        READS,
        call("handoff_cited", { note: "Refund", evidence, ruled_out: [], unmodeled_observations: "" }),
      );
      const repair = acting(call("read_sender_record", { call: "get_record#1" }));
      const cast = (stage) => ({
        triage: {
          model: triage,
          tools: [stage.record("triage")],
          handoffs: [stage.handoff("triage", "repair", { archive }, cited)],
        },
        repair: { model: repair, appeal: { archive } },
      });
      await new Talk(keeper, cast, { hasFlow }).say("I was charged twice.");
      return { all: sentTo(repair), appeal: resultsSeen(repair)[0] };
    });
    expect(flow.all).not.toMatch(PRIVATE);
    expect(flow.appeal).toMatch(/\[health_[a-z]{8}\].*\[payment_[a-z]{8}\]/);
    expect(control.appeal).toContain(DIAGNOSIS);
  });

  const isLangGraph = [inAgentCheckpoints, inSwarmCheckpoints, inNodeCheckpoints].includes(keeper);
  it("opens a mask in a call that was approved after a restart, and lists the call once", async () => {
    const { flow, control } = await withControl(async (hasFlow) => {
      const triage = acting(refunds(40), call("handoff_review", { note: "Refunded" }));
      const legal = acting();
      const cast = (stage) => ({
        triage: {
          model: triage,
          tools: [
            isLangGraph
              ? stage.refund("triage", () => interrupt("Go on?"))
              : { ...stage.refund("triage"), pauses: true },
          ],
          handoffs: [stage.handoff("triage", "legal", {}, review)],
        },
        legal: { model: legal },
      });
      const talk = new Talk(keeper, cast, { hasFlow, readers: keeper === inSwarmCheckpoints ? {} : { triage: [] } });
      await talk.say(`Refund ${CARD} please.`);
      expect(talk.charged).toEqual([]);
      await talk.say();
      return { triage: sentTo(triage), legal: sentTo(legal), charged: talk.charged };
    });
    expect(flow.charged).toEqual([{ card: CARD, amount: 40 }]);
    expect(PRIVATE.test(flow.triage)).toBe(keeper === inSwarmCheckpoints);
    expect(flow.legal.match(/amount/g)).toHaveLength(1);
    expect(flow.legal).toContain("returned");
    expect(flow.legal).not.toMatch(PRIVATE);
    expect(control.triage).toContain(CARD);
    expect(control.legal).toContain(CARD);
  });

  it("lists an action that the history has lost", async () => {
    const { flow, control } = await withControl(async (hasFlow) => {
      const triage = acting(refunds(40), says("Refunded."), call("handoff_review", { note: "Check" }));
      const legal = acting();
      const cast = (stage) => ({
        triage: {
          model: triage,
          tools: [stage.refund("triage")],
          handoffs: [stage.handoff("triage", "legal", {}, review)],
        },
        legal: { model: legal },
      });
      const talk = new Talk(keeper, cast, { hasFlow });
      await talk.say(`Refund ${CARD} please.`);
      talk.stored = undefined;
      await talk.say("Now I want a review.");
      return sentTo(legal);
    });
    expect(flow).toMatch(/\[payment_[a-z]{8}\]\W+amount\W+40/);
    expect(control).toContain("Check");
    expect(control).not.toContain("amount");
  });

  /** Triage passes its record on, and repair does `step`. */
  function pair(stage, { step = refunds(40), card = CARD, handoff = stage.handoff("triage", "repair") } = {}) {
    const record = stage.record("triage", { diagnosis: DIAGNOSIS, card });
    return teamOf({
      triage: { model: acting(READS, passesOn("handoff_note")), tools: [record], handoffs: [handoff] },
      repair: { model: acting(step), tools: [stage.refund("repair")] },
    });
  }
  const play = (stage, team, conversation = "chat") =>
    stage.turn({ conversation, first: true }, () => keeper.run(team, undefined, "I was charged twice."));

  it("keeps two conversations at once apart", async () => {
    const stage = new Stage(true);
    const teams = [pair(stage), pair(stage, { card: OTHER_CARD, step: refunds(41) })];
    await Promise.all(teams.map((team, at) => play(stage, team, `chat ${at}`)));
    expect(stage.charged.toSorted((a, b) => a.amount - b.amount)).toEqual([
      { card: CARD, amount: 40 },
      { card: OTHER_CARD, amount: 41 },
    ]);
    const [one, other] = teams.map(({ repair }) => sentTo(repair.model));
    expect(diagnosisIn(one)).not.toBe(diagnosisIn(other));
    expect(one + other).not.toMatch(/sclerosis|4111 1111|5500 0000/);
  });

  describe("closes", () => {
    it("on another conversation's mask", async () => {
      const stage = new Stage(true);
      const first = pair(stage, { step: says("Later.") });
      await play(stage, first, "first");
      const second = pair(stage, { step: call("refund", { card: cardIn(sentTo(first.repair.model)), amount: 40 }) });
      await play(stage, second, "second");
      expect(stage.charged).toEqual([]);
      expect(resultsSeen(second.repair.model)[0]).toContain("Copy the mask exactly");
    });

    it("on a hop outside a turn", async () => {
      const stage = new Stage(true);
      const team = pair(new Stage(false), { handoff: stage.handoff("triage", "repair") });
      await expect(keeper.run(team, undefined, "Hello")).rejects.toThrow("outside a turn");
      expect(team.repair.model.requests).toEqual([]);
    });

    it("on a wrapped tool outside a turn", async () => {
      const stage = new Stage(true);
      const model = acting(READS, call("refund", { card: CARD, amount: 40 }));
      const team = teamOf({ triage: { model, tools: [stage.record("triage"), stage.refund("triage")] } });
      await keeper.run(team, undefined, "Hello");
      expect(stage.charged).toEqual([]);
      expect(sentTo(model)).not.toContain(DIAGNOSIS);
      expect(resultsSeen(model)[0]).toContain("outside a turn");
    });

    it.each(["receiver", "first agent"])(
      "on a tool that the %s has, and was wrapped for a reader of more",
      async (who) => {
        const { flow, control } = await withControl(async (hasFlow) => {
          const isFirst = who === "first agent";
          const triage = isFirst ? acting(READS) : acting(call("handoff_note", { note: "Look it up" }));
          const repair = acting(READS);
          const cast = (stage) => {
            const tools = [stage.record("legal")];
            return {
              triage: { model: triage, tools: isFirst ? tools : [], handoffs: [stage.handoff("triage", "repair")] },
              repair: { model: repair, tools: isFirst ? [] : tools },
            };
          };
          const talk = new Talk(keeper, cast, { hasFlow, readers: isFirst ? { triage: [] } : {} });
          const thrown = await talk.say("Hello").then(() => "", String);
          return thrown + sentTo(triage) + sentTo(repair);
        });
        expect(flow).not.toMatch(PRIVATE);
        expect(flow).toContain("Wrap it again for this agent");
        expect(control).toContain(DIAGNOSIS);
      },
    );

    if (!keeper.moves)
      it("on the tool of a receiver that has answered, in its sender's hands", async () => {
        const triage = acting(call("handoff_note", { note: "Look it up" }), READS);
        const legal = acting(READS);
        const cast = (stage) => {
          const tools = [stage.record("legal")];
          return {
            triage: { model: triage, tools, handoffs: [stage.handoff("triage", "legal")] },
            legal: { model: legal, tools },
          };
        };
        await new Talk(keeper, cast, { readers: { triage: [] } }).say("Hello");
        expect(sentTo(legal)).toContain(DIAGNOSIS);
        expect(sentTo(triage)).not.toMatch(PRIVATE);
        expect(resultsSeen(triage).at(-1)).toContain("Wrap it again");
      });

    it("on a handoff without a hop", async () => {
      const stage = new Stage(true);
      const team = pair(stage, { handoff: { contract: note, receiver: "repair" } });
      await expect(play(stage, team)).rejects.toThrow("has no hop");
      expect(team.repair.model.requests).toEqual([]);
    });

    it("whenever the store goes down", async () => {
      let outages = 0;
      for (let left = 0, isOver = false; !isOver; left++) {
        const { read, append } = openStore();
        let calls = 0;
        const failing =
          (act) =>
          async (...args) => {
            if (calls++ < left) return act(...args);
            throw new Error("connection refused");
          };
        const stage = new Stage(true, { read: failing(read), append: failing(append) });
        const team = pair(stage);
        const error = await play(stage, team).then(
          () => undefined,
          (thrown) => thrown,
        );
        expect(sentTo(team.repair.model)).not.toMatch(PRIVATE);
        if (!team.repair.model.requests.length) expect(error?.message, `after ${left} calls`).toMatch(/store/);
        isOver = calls <= left;
        if (isOver) expect(stage.charged).toEqual([{ card: CARD, amount: 40 }]);
        else outages++;
      }
      expect(outages).toBeGreaterThan(5);
    });
  });
});

describe("a LangGraph whose first agent is not cleared for every label", () => {
  async function play(keeper, hasFlow) {
    const [triage, legal] = [
      acting(call("handoff_note", { note: "Check" })),
      acting(READS, says(`It is ${DIAGNOSIS}.`), call("handoff_note", { note: "Done" })),
    ];
    const cast = (stage) => ({
      triage: { model: triage, handoffs: [stage.handoff("triage", "legal")] },
      legal: {
        model: legal,
        tools: [stage.record("legal")],
        handoffs: [stage.handoff("legal", "triage", { resume: true })],
      },
    });
    const talk = new Talk(keeper, cast, { hasFlow, readers: { triage: ["payment"] } });
    await talk.say("What do I have?");
    await talk.say("Thanks.", "legal");
    await talk.say("One more thing.");
    return sentTo(triage);
  }

  it("is refused as a plain node, which would read the other agents' replies", async () => {
    await expect(play(inSwarmCheckpoints, true)).rejects.toThrow("is not cleared for every label");
    expect(await play(inSwarmCheckpoints, false)).toContain(DIAGNOSIS);
  });

  it("runs as a contract node", async () => {
    const sent = await play(inNodeCheckpoints, true);
    expect(sent).toContain("One more thing.");
    expect(sent).not.toMatch(PRIVATE);
  });
});
