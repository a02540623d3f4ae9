import { readTranscript } from "@handoff-contract/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { otherLogs } from "../../../core/src/transcript/fixtures/agent-logs";
import { conversations } from "../../../core/src/transcript/fixtures/conversations";
import { cli, scratch } from "../fixtures/harness";
import { audit, call, jsonl, runOf, user } from "../fixtures/logs";

const RUNS = [runOf({ dob: "1988-02-17" }), runOf({ status: "open" }), [user("Hello")]];
const eventsOf = (key) => RUNS.flatMap((run, index) => run.map((message) => ({ ...message, [key]: `s${index}` })));

test.each(
  Object.entries({
    "a run on each line": jsonl(RUNS.map((messages) => ({ messages }))),
    "a list on each line": jsonl(RUNS),
    "an array of lists": JSON.stringify(RUNS),
    "an array of request bodies": JSON.stringify(
      RUNS.map((messages) => ({ model: "m", messages })),
      null,
      2,
    ),
    "tau-bench": JSON.stringify(RUNS.map((traj, task_id) => ({ task_id, reward: 1, info: {}, traj }))),
    "runs under a key": JSON.stringify({ info: {}, simulations: RUNS.map((messages) => ({ messages })) }),
    "events with a session's id": jsonl(eventsOf("session_id")),
    "an array of such events": JSON.stringify(eventsOf("threadId")),
  }),
)("%s", async (_, log) => {
  expect(await audit(log)).toMatchObject({ code: 1, runs: 3, handoffs: 2, tools: [{ history: { found: 1 } }] });
});

/** A copy of a list of messages is a repeat, and must still be read as one. */
const withRepeats = ({ runs, handoffs, repeats, unread }) => ({
  runs: runs + repeats.records,
  handoffs: handoffs + repeats.handoffs,
  unread: unread.count,
});

test.each(Object.entries(conversations))("%s is one run in each of two files", async (_, conversation) => {
  const log = typeof conversation === "string" ? conversation : JSON.stringify(conversation);
  const path = scratch({ a: log, b: log });
  const { stdout } = await cli(["audit", path("a"), path("b"), "--at", "run_sql", "--json"]);
  expect(withRepeats(JSON.parse(stdout))).toEqual({ runs: 2, handoffs: 2, unread: 0 });
});

/** Two runs of one conversation, in each way that a file can hold them. */
function twice(log) {
  if (typeof log !== "string")
    return [jsonl([log, log]), JSON.stringify([log, log]), JSON.stringify({ runs: [log, log] })];
  const events = log.split("\n").map((line) => JSON.parse(line));
  // A log that names its session does so in its first line.
  const inSession = (id) =>
    log.includes('"s"')
      ? `${log.replace('"s"', `"${id}"`)}\n`
      : jsonl(events.map((one) => ({ ...one, sessionId: id })));
  return [inSession("a") + inSession("b")];
}

test.each(Object.entries({ ...conversations, ...otherLogs }))("a file may hold two runs of %s", async (_, log) => {
  const { calls } = readTranscript(log);
  const flags = calls.flatMap(({ tool }) => ["--at", tool]);
  for (const file of twice(log))
    expect(withRepeats(await audit(file, ...flags))).toEqual({ runs: 2, handoffs: calls.length * 2, unread: 0 });
});

test("sessions may be interleaved in any order", async () => {
  const property = fc.asyncProperty(fc.infiniteStream(fc.nat(2)), async (turns) => {
    const queues = [0, 1, 2].map((index) => eventsOf("sessionId").filter(({ sessionId }) => sessionId === `s${index}`));
    const events = [];
    while (queues.some(({ length }) => length)) events.push(...queues[turns.next().value].splice(0, 1));
    expect(await audit(jsonl(events))).toMatchObject({ runs: 3, handoffs: 2, tools: [{ history: { found: 1 } }] });
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

test.each(["\n", "]"])(
  "a number that JavaScript would round keeps its digits, in a log that ends with %j",
  async (end) => {
    const use = (id, name, input) => ({ role: "assistant", content: [{ type: "tool_use", id, name, input }] });
    const messages = [
      user("Please help."),
      use("1", "get_order", { order_id: "#1234567890123456789" }),
      { role: "user", content: [{ type: "tool_result", tool_use_id: "1", content: "ok" }] },
      use("2", "handoff", { summary: "About order 1234567890123456789.", paidWith: "#6011000990139424009" }),
    ];
    const log = (end === "]" ? "[" : "") + JSON.stringify({ messages }).replace(/"#(\d+)"/g, "$1") + end;
    expect((await audit(log)).tools).toMatchObject([
      { ids: [{ key: "order_id", used: 1, lost: 0 }], kinds: [{ kind: "payment", arguments: { found: 1 } }] },
    ]);
  },
);

test("a resumed Claude Code session keeps its earlier history", async () => {
  const lines = RUNS[0].map((message, at) => ({ sessionId: at < 3 ? "a" : "b", parentUuid: at ? "p" : null, message }));
  expect(await audit(jsonl(lines))).toMatchObject({ runs: 1, tools: [{ history: { found: 1 } }] });
});

test("a session that had to be closed early is reported", async () => {
  const own = RUNS[0].map((message) => ({ ...message, session_id: "own" }));
  const between = Array.from({ length: 5001 }, (_, index) => ({ ...user("Hi"), session_id: index }));
  const { runs, notChecked } = await audit(jsonl([...own.slice(0, 3), ...between, ...own.slice(3)]));
  expect(runs).toBe(5002);
  expect(notChecked.join()).toMatch(/earlier history of 1 stretch.*no user's message/);
});

test("a run that cannot be read is named, the rest are audited, and the exit code is 2", async () => {
  const deep = `${'{"a":'.repeat(20_000)}1${"}".repeat(20_000)}`;
  const tooDeep = `{"messages":[{"role":"assistant","content":[{"type":"tool_use","id":"1","name":"handoff","input":${deep}}]}]}\n`;
  const path = scratch({ log: jsonl([{ messages: RUNS[0] }, { messages: [7] }]) + tooDeep });
  const { code, stdout, stderr } = await cli(["audit", path("log"), "--json", "--draft", path("draft.ts")]);
  expect(code).toBe(2);
  expect(stderr).toContain("2 runs could not be read");
  const { unread, tools } = JSON.parse(stdout);
  expect(unread.first.map(({ place }) => place)).toEqual([`${path("log")}:2`, `${path("log")}:3`]);
  expect(tools).toMatchObject([{ handoffs: 1, draft: { replayed: 1 } }]);
});

test.each([
  ["", "stdin: found nothing to audit"],
  ["[]", "stdin: found nothing to audit"],
  ['{"messages":[', "stdin:1: not valid JSON"],
  ['{"rows":3}', "not in a known transcript format"],
  [jsonl([[user("Hi")]]), "these runs hold no tool call"],
])("%j is no success", async (log, message) => {
  expect(await audit(log)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test("any JSON gives a report or a plain refusal", async () => {
  const keys = [
    "messages",
    "role",
    "type",
    "traj",
    "data",
    "input",
    "steps",
    "output",
    "content",
    "session_id",
    "calls",
    "request",
    "response",
    "choices",
  ];
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(null, 1, "user", "x", ...call("handoff", { a: 1 })),
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom(...keys), tie("value"), { maxKeys: 3 }),
    ),
  }));
  const property = fc.asyncProperty(value, async (log) => {
    expect((await audit(JSON.stringify(log))).stderr).toMatch(/^$|^error: (stdin|these runs|no tool|\d+ runs? could)/);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
