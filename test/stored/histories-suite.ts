import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { HandoffError } from "handoff-contract";
import { contractHandoff } from "handoff-contract/a2a";
import { describe, expect, it, vi } from "vitest";
import { CARD } from "../../packages/integrations/src/flow/test-support/clinic";
import { call, resultsSeen, says, userTexts } from "../../packages/integrations/src/shared/test-support/calls/script";
import { CANARIES, canariesIn, QUOTE } from "../../packages/integrations/src/shared/test-support/canaries";
import {
  LEGAL_ARGS,
  outcome,
  REPAIR_ARGS,
  toLegal,
} from "../../packages/integrations/src/shared/test-support/contracts";
import { acting, PRIVATE, refunds, sentTo } from "../../packages/integrations/src/shared/test-support/flows/stage";
import { taskFor, USAGE } from "./a2a-task";
import {
  APPEAL,
  ASK_LEGAL,
  type Begun,
  carryOn,
  HAND_OFF,
  KEEPERS,
  type Kept,
  openingsFor,
  REFUSED,
  REPAIRS_WORDS,
} from "./conversations";
import { FLOW_KEEPERS, flowTurn } from "./flow-histories";

const REFUSAL = "[handoff-contract refusal 1 ";
const ANSWER = "[handoff-contract answer 1]";
const STAMP = "Appeal 1 of 2 on <";

/** The marks that each file must hold, or its tests would prove nothing: in 0.1.0, and in later releases. */
const MARKS: Record<string, [first: string[] | undefined, later: string[]]> = {
  "openai-agents": [
    ["[handoff-contract] {", STAMP],
    ["[handoff-contract 2] {", "handoff_contract_ledger", STAMP, REFUSAL],
  ],
  "langgraph-swarm": [
    ["handoff_hops", STAMP],
    ["handoff_hops", STAMP, REFUSAL],
  ],
  "langgraph-agent": [
    ["handoff_hops", STAMP],
    ["handoff_hops", "|handoff_contract", STAMP, REFUSAL, ANSWER],
  ],
  "ai-sdk": [
    ["handoffContract", "refusedBy"],
    ["[handoff-contract delivered 1]", "refusedBy", REFUSAL, ANSWER],
  ],
  "ai-sdk-chat": [undefined, ["data-speaker"]],
  mastra: [['"hops":2'], ['"hops":2', REFUSAL, ANSWER]],
  a2a: [["(This took 2 handoffs.)"], ["(This took 2 handoffs.)", REFUSAL, ANSWER]],
};

type Resume = (turn: Parameters<typeof carryOn>[2]) => ReturnType<typeof carryOn>;
type Check = (resume: Resume, about: { framework: string; isFirst: boolean }) => Promise<void>;

const lastResult = (model: Parameters<typeof resultsSeen>[0]): string | undefined => resultsSeen(model).at(-1);

/** The turn has made `made` handoffs, so a limit of that many refuses the next, and one more allows it. */
async function expectHops(resume: Resume, made: number, sender: "triage" | "repair"): Promise<void> {
  const [reply, receiver] = sender === "triage" ? ([HAND_OFF, "repair"] as const) : ([ASK_LEGAL, "legal"] as const);
  for (const maxHops of [made, made + 1]) {
    const codes: string[] = [];
    const options = { maxHops, onRefusal: ({ code }: HandoffError) => codes.push(code) };
    const { requests } = (await resume({ [sender]: [reply], options }))[receiver];
    expect([codes, requests.length, canariesIn(requests)]).toEqual(
      maxHops === made ? [["too_many_hops"], 0, []] : [[], 1, []],
    );
  }
}

async function expectOneAppealLeft(resume: Resume, user?: string): Promise<void> {
  const { repair } = await resume({ repair: [APPEAL, APPEAL], user });
  expect(resultsSeen(repair).slice(-2)).toEqual([
    expect.stringMatching(`Appeal 2 of 2[^]*${QUOTE}`),
    expect.stringContaining("none is left"),
  ]);
  // An appeal shows the cited result, and nothing else of the sender's.
  expect(canariesIn(repair.requests)).toEqual(["toolResult"]);
  expect(JSON.stringify(repair.requests[0])).toContain("truncated_extract");
}

const CHECKS: Record<Begun, Check> = {
  async "paused after a refusal"(resume) {
    const attempts: number[] = [];
    const onRefusal = (_: unknown, { attempt }: { attempt: number }): unknown => attempts.push(attempt);
    const { triage, repair, kept } = await resume({ triage: [REFUSED, HAND_OFF], options: { onRefusal } });
    expect(attempts).toEqual([2]);
    expect(canariesIn(triage.requests[0])).toEqual(expect.arrayContaining(["note", "refusedAttempt"]));
    expect([repair.requests.length, canariesIn(repair.requests)]).toEqual([1, []]);
    expect(JSON.stringify(kept.archive)).toContain(QUOTE);
    expect(JSON.stringify(kept.archive)).not.toContain(CANARIES.refusedAttempt);
  },

  async "paused in the receiver, after an appeal"(resume, { framework, isFirst }) {
    await expectHops(resume, 1, "repair");
    if (!isFirst || framework !== "langgraph-agent") return expectOneAppealLeft(resume);
    // 0.1.0 kept no steps, so the tool call is made again. That is a new handoff, with a record and appeals of its own.
    const { repair, triage, kept } = await resume({ repair: [APPEAL, says("Rerun it.")] });
    expect(resultsSeen(repair)).toEqual([expect.stringContaining(STAMP), "yes", expect.stringContaining(QUOTE)]);
    expect([lastResult(triage), Object.keys(kept.archive).length]).toEqual(["Rerun it.", 2]);
  },

  async "held by the receiver, after an appeal"(resume, { framework }) {
    await expectOneAppealLeft(resume, "And now?");
    // This swarm's first agent is no contract node, so nothing can hand back to it.
    if (framework === "langgraph-swarm") return;
    const { triage } = await resume({ user: "And now?", repair: [call("handoff_outcome", { action: "rerun" })] });
    expect(JSON.stringify(triage.requests)).toMatch(new RegExp(`${CANARIES.note}.*action: .{1,2}rerun`));
    expect(JSON.stringify(triage.requests)).not.toMatch(new RegExp(`${REPAIRS_WORDS}|And now|${STAMP}`));
  },

  "paused after two nested handoffs": (resume) => expectHops(resume, 2, "triage"),

  "paused after the receiver failed": (resume) => expectHops(resume, 1, "triage"),

  async "ended after an answer"(resume, { isFirst }) {
    const evidence = [
      { claim: "Repair agreed", source_call: "handoff_repair", quote: REPAIRS_WORDS, freshness: "primary" },
    ];
    const triage = [call("report", { ...REPAIR_ARGS, evidence })];
    // The last turn's handoff does not count against this one's.
    const { legal } = await resume({ user: "Report it.", triage, options: { maxHops: 1 } });
    expect([legal.requests.length, canariesIn(legal.requests)]).toEqual([1, []]);
    // 0.1.0 did not mark an answer, so there it reads as any other tool's result.
    expect(userTexts(legal.requests[0]).join()).toContain(
      `"handoff_repair#2", freshness ${isFirst ? "primary" : "unknown"}`,
    );
  },
};

/** Today's code goes on with each conversation that a release left in `folder`. */
export function historiesSuite(folder: string, isFirst: boolean): void {
  const read = (name: string): string => readFileSync(join(folder, `${name}.json`), "utf8");

  for (const [framework, keeper] of Object.entries(KEEPERS)) {
    const marks = MARKS[framework]?.[isFirst ? 0 : 1];
    if (!marks) continue;
    describe(framework, () => {
      it("holds its release's marks", () =>
        expect(marks.filter((mark) => !read(framework).includes(mark))).toEqual([]));

      it.each(Object.keys(openingsFor(keeper)) as Begun[])("%s", (name) => {
        const kept = (): Kept => JSON.parse(read(framework))[name];
        return CHECKS[name]((turn) => carryOn(keeper, kept(), turn), { framework, isFirst });
      });
    });
  }

  it.skipIf(isFirst).each(Object.entries(FLOW_KEEPERS))(
    "%s in a flow, whose masks still open",
    async (name, keeper) => {
      const repair = acting(refunds(40));
      const { charged } = await flowTurn(keeper, JSON.parse(read("in-flows"))[name], { user: "Yes.", repair });
      expect(charged).toEqual([{ card: CARD, amount: 40 }]);
      expect(sentTo(repair)).toContain("Shall I?");
      expect(sentTo(repair)).not.toMatch(PRIVATE);
    },
  );

  it("an A2A task is read by a sender, and its request by an executor", async () => {
    const task = JSON.parse(read("a2a-task"));
    const onUsage = vi.fn();
    const handoff = contractHandoff(toLegal, { sendMessage: async () => task }, { returns: outcome, onUsage });
    const { reply } = await handoff.accept(LEGAL_ARGS, { messages: [] });
    expect(reply).toBe(outcome.render(outcome.parse({ action: "rerun" })));
    expect(onUsage.mock.calls.map(([usage]) => usage)).toMatchObject(isFirst ? [] : [USAGE]);

    const message = { ...task.history[0], taskId: "", contextId: "" };
    const again = await taskFor({ tenant: "", message, configuration: undefined, metadata: undefined });
    expect(again).toMatchObject({ status: { state: task.status.state }, metadata: task.metadata });
  });
}
