import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { memoryArchive } from "@handoff-contract/tools";
import { Command, INTERRUPT, interrupt, MemorySaver } from "@langchain/langgraph";
import * as fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { handsOff, readsLog, triage } from "../shared/test-support/calls/harness";
import { calls, quietlyCalls, reacting, resultsSeen, says, scripted } from "../shared/test-support/calls/script";
import { QUOTE } from "../shared/test-support/canaries";
import { outcome, toLegal, toRepair } from "../shared/test-support/contracts";
import { contractHandoff } from "./index";
import { agentOf, callingAgent } from "./test-support/agents";
import { openCheckpoints, saveCheckpoints } from "./test-support/checkpoints";

const CONFIG = { configurable: { thread_id: "thread" }, recursionLimit: 100 };
const CONFIRM = { name: "confirm", result: "yes", pauses: true };

/** Runs until it pauses or ends, on agents that are built anew, and with nothing of the last run but text. */
async function step(build, stored, input) {
  const checkpointer = openCheckpoints(stored);
  const pauses = (await build(checkpointer).invoke(input, CONFIG))[INTERRUPT] ?? [];
  // A tool node stops at its first interrupt, while its other calls are still at work.
  await sleep(30);
  const resume = new Command({ resume: Object.fromEntries(pauses.map(({ id }) => [id, true])) });
  return { stored: saveCheckpoints(checkpointer), resume: pauses.length ? resume : undefined };
}

async function play(build) {
  let last = await step(build, undefined, { messages: "Go." });
  let pauses = 0;
  for (; last.resume; pauses++) last = await step(build, last.stored, last.resume);
  return pauses;
}

describe.each(["v1", "v2"])("with tool nodes of %s", (version) => {
  const building = (spec) => (checkpointer) => agentOf(spec, callingAgent, { checkpointer, version });

  test("a receiver that pauses keeps its id, ref, filled values and appeal budget", async () => {
    const archive = memoryArchive();
    const [delivered, usages] = [[], []];
    let tickets = 0;
    const options = {
      archive,
      maxHops: 1,
      fill: { owner: () => `T-${++tickets}` },
      onHandoff: (sent, { receipt }) => delivered.push({ sent, id: receipt.id }),
      onUsage: ({ totalTokens }, context) => usages.push([totalTokens, context]),
    };
    const appeal = () => quietlyCalls(["read_sender_record", { call: "read_log#1" }]);
    const confirm = () => quietlyCalls(["confirm"]);
    const model = scripted(appeal(), confirm(), appeal(), confirm(), appeal());
    const receiver = { model, tools: [CONFIRM], appeal: { archive, maxCalls: 2 } };
    expect(await play(building(triage(scripted(readsLog(), handsOff()), receiver, options)))).toBe(2);

    expect(delivered).toMatchObject([{ sent: { owner: "T-1" } }]);
    expect(usages).toEqual([4, 4, 4].map((tokens) => [tokens, delivered[0]]));
    expect(resultsSeen(model).filter((result) => result !== "yes")).toEqual([
      expect.stringMatching(`Appeal 1 of 2 on <${delivered[0].sent.raw_transcript_ref}>[^]*${QUOTE}`),
      expect.stringContaining(`Appeal 2 of 2 on <${delivered[0].sent.raw_transcript_ref}>`),
      expect.stringContaining("none is left"),
    ]);
  });

  test("a function that pauses gets the same payload and prompt again", async () => {
    const seen = [];
    const receiver = ({ payload, prompt }) => {
      seen.push([toRepair.serialize(payload), prompt]);
      return `${interrupt("Go on?")}`;
    };
    const model = scripted(readsLog(), handsOff());
    const sender = { ...triage(model), handoffs: [] };
    const tools = () => [contractHandoff(toRepair, receiver, { archive: memoryArchive() })];
    await play((checkpointer) => agentOf(sender, String, { checkpointer, version, tools: tools() }));
    expect(seen).toEqual([seen[0], seen[0]]);
    expect([seen[0][1], resultsSeen(model)[1]]).toEqual([expect.stringContaining("checked against"), "true"]);
  });

  test("a refused answer is told once, though the receiver pauses after it", async () => {
    const attempts = [];
    const model = scripted(says("{}"), quietlyCalls(["confirm"]), says("{}"), says('{"action":"rerun"}'));
    const options = { returns: outcome, onRefusal: (_, { attempt }) => attempts.push(attempt) };
    const sender = scripted(readsLog(), handsOff());
    await play(building(triage(sender, { model, tools: [CONFIRM] }, options)));
    expect([attempts, resultsSeen(sender)[1]]).toEqual([[1, 2], expect.stringContaining('"rerun"')]);
  });

  test.each([
    ["beside it", [["confirm"]], () => {}],
    ["in onReturn itself", [], () => interrupt("Take this answer?")],
  ])("an answer reaches the host once, with a pause %s", async (_, others, before) => {
    const returned = [];
    const onReturn = (payload, { sent }) => {
      before();
      returned.push([payload, sent]);
    };
    const receiver = { model: reacting(() => says('{"action":"rerun"}')) };
    const model = scripted(calls(["handoff_legal", { clause: "9" }], ...others));
    const handoffs = [{ contract: toLegal, receiver, options: { returns: outcome, onReturn } }];
    expect(await play(building({ model, tools: [CONFIRM], handoffs }))).toBe(1);
    expect(returned).toEqual([[{ action: "rerun" }, { clause: "9" }]]);
    expect(resultsSeen(model)[0]).toContain('"rerun"');
  });

  test("in random parallel calls, each is handed off once and gets its own receiver's answer", async () => {
    const worker = fc.record({ delay: fc.nat(3), pauses: fc.nat(2) });
    const property = fc.asyncProperty(fc.array(worker, { minLength: 2, maxLength: 3 }), async (workers) => {
      const delivered = [];
      const model = reacting(({ messages, calls: made }) => {
        const [, index] = /job (\d)/.exec(messages.find(({ role }) => role === "user").text);
        return made.length < workers[index].pauses ? quietlyCalls(["confirm"]) : says(`job ${index} is done`);
      });
      const onHandoff = ({ clause }) => sleep(3 * workers[clause.at(-1)].delay).then(() => delivered.push(clause));
      const jobs = workers.map((_, index) => `job ${index}`);
      const sender = scripted(calls(...jobs.map((clause) => ["handoff_legal", { clause }])));
      const handoffs = [{ contract: toLegal, receiver: { model, tools: [CONFIRM] }, options: { onHandoff } }];
      await play(building({ model: sender, handoffs }));
      expect([delivered.sort(), resultsSeen(sender)]).toEqual([jobs, jobs.map((job) => `${job} is done`)]);
      expect(model.requests).toHaveLength(workers.reduce((sum, { pauses }) => sum + pauses + 1, 0));
    });
    await fc.assert(property, { seed: 1, numRuns: 10, endOnFailure: true });
  }, 60_000);

  test("a delivery and a refusal beside a pause each happen once", async () => {
    const told = [];
    const options = { onHandoff: () => told.push("delivered"), onRefusal: () => told.push("refused") };
    const model = scripted(calls(["handoff_legal", { clause: "9" }], ["handoff_legal", {}], ["confirm"]));
    expect(await play(building({ model, tools: [CONFIRM], handoffs: [{ contract: toLegal, options }] }))).toBe(1);
    expect(told.sort()).toEqual(["delivered", "refused"]);
  });

  test("the same call in a later reply is a new handoff", async () => {
    const receiver = scripted(quietlyCalls(["confirm"]), says("First."), says("Second."));
    const reply = calls(["handoff_legal", { clause: "9" }]);
    const model = scripted(reply, { ...reply, calls: [{ ...reply.calls[0], id: "again" }] });
    await play(building({ model, handoffs: [{ contract: toLegal, receiver: { model: receiver, tools: [CONFIRM] } }] }));
    expect(resultsSeen(model)).toEqual(["First.", "Second."]);
  });
});

test("running again from an earlier checkpoint makes a new handoff", async () => {
  const receiver = scripted(says("First."), says("Second."));
  const model = scripted(calls(["handoff_legal", { clause: "9" }]));
  const spec = { model, handoffs: [{ contract: toLegal, receiver: { model: receiver } }] };
  const { graph } = agentOf(spec, callingAgent, { checkpointer: new MemorySaver() });
  await graph.invoke({ messages: "Go." }, CONFIG);
  const history = [];
  for await (const snapshot of graph.getStateHistory(CONFIG)) history.push(snapshot);
  await graph.invoke(null, history.find(({ next }) => next.includes("tools")).config);
  expect(resultsSeen(model)).toEqual(["Second."]);
});

test("a resume that overtakes a slow delivery waits for it", async () => {
  let finish = () => {};
  const slow = new Promise((resolve) => {
    finish = resolve;
  });
  const onHandoff = vi.fn(() => slow);
  const model = scripted(calls(["handoff_legal", { clause: "9" }], ["confirm"]));
  const spec = { model, tools: [CONFIRM], handoffs: [{ contract: toLegal, options: { onHandoff } }] };
  const agent = agentOf(spec, callingAgent, { checkpointer: new MemorySaver(), version: "v1" });
  await agent.invoke({ messages: "Go." }, CONFIG);
  await Promise.all([agent.invoke(new Command({ resume: true }), CONFIG), sleep(100).then(finish)]);
  expect([onHandoff.mock.calls.length, resultsSeen(model)]).toEqual([1, ["The handoff was delivered.", "yes"]]);
});

test("a checkpointer that fails stops the run before the receiver starts", async () => {
  const checkpointer = new MemorySaver();
  const put = checkpointer.put.bind(checkpointer);
  checkpointer.put = (config, ...rest) =>
    config.configurable.checkpoint_ns.includes("handoff_contract")
      ? Promise.reject(new Error("full"))
      : put(config, ...rest);
  const receiver = scripted();
  const agent = agentOf(triage(scripted(readsLog(), handsOff()), { model: receiver }), callingAgent, { checkpointer });
  await expect(agent.invoke({ messages: "Go." }, CONFIG)).rejects.toThrow("the checkpointer threw");
  expect(receiver.requests).toEqual([]);
});

// In each, one tool node ran a handoff beside a plain call, and the receiver paused in `confirm`.
test.each([
  ["paused-0.1.0.json", 1],
  ["paused-steps-1.json", 0],
])("the stored thread %s resumes", async (file, deliveries) => {
  const [sender, model, delivered] = [scripted(), scripted(says("Upheld.")), []];
  const options = { onHandoff: (payload) => delivered.push(payload) };
  const handoffs = [{ contract: toLegal, receiver: { model, tools: [CONFIRM] }, options }];
  const spec = { model: sender, tools: [{ name: "look", result: "nothing" }], handoffs };
  const build = (checkpointer) => agentOf(spec, callingAgent, { checkpointer, version: "v1" });
  await step(build, readFileSync(new URL(`fixtures/${file}`, import.meta.url), "utf8"), new Command({ resume: true }));
  expect([resultsSeen(model), resultsSeen(sender), delivered.length]).toEqual([
    ["yes"],
    ["nothing", "Upheld."],
    deliveries,
  ]);
});
