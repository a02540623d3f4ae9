import { readTranscript } from "@handoff-contract/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cli, scratch } from "../fixtures/harness";
import { audit, jsonl, user } from "../fixtures/logs";
import { identityOf } from "./identity";
import { RecentMarks } from "./recent-marks";
import { Repeats } from "./repeats";

const say = (content) => ({ role: "assistant", content });
const use = (id, name, input) => ({ id, type: "function", function: { name, arguments: JSON.stringify(input) } });
const calling = (id, name, input, output = "ok") => [
  { role: "assistant", content: null, tool_calls: [use(id, name, input)] },
  { role: "tool", tool_call_id: id, content: JSON.stringify(output) },
];

const talk = ({ dob = "1988-02-17", id = "call_1", summary = "Charged twice." } = {}) => [
  user("Hi"),
  say("How can I help?"),
  user("I was charged twice."),
  ...calling(id, "look_up", {}, { dob }),
  ...calling(id, "transfer_to_billing", { summary }),
  ...calling(id, "refund", {}),
  say("Refunded."),
  user("Thanks."),
  say("Goodbye."),
];

/** What a gateway sees. The system prompt changes with every request. */
const exchanges = (messages) =>
  messages.flatMap((message, at) => {
    const request = { model: "m", messages: [{ role: "system", content: `Step ${at}.` }, ...messages.slice(0, at)] };
    return message.role === "assistant" ? { request, response: { choices: [{ message }] } } : [];
  });
const requests = (messages) => exchanges(messages).map(({ request }) => request);

const TALKS = [
  talk(),
  talk({ dob: "1971-06-03", id: "call_2", summary: "Born 1971-06-03." }),
  talk().slice(0, 2).concat(user("No."), say("Bye.")),
];

test.each([
  ["requests", requests],
  ["requests with their responses", exchanges],
])("a log of %s gives the report of its whole runs, in any order and with retries", async (_, logOf) => {
  const figures = ({ runs, handoffs, tools, otherTools }) => ({
    runs,
    handoffs,
    tools: tools.map(({ history, arguments: sent, kinds }) => ({ history, sent, kinds })),
    otherTools: otherTools.map(({ tool, calls, endsRun }) => [tool, calls, endsRun]).sort(),
  });
  const expected = figures(await audit(TALKS));
  expect(expected).toMatchObject({ runs: 3, handoffs: 2, tools: [{ sent: { found: 1 } }] });
  const records = TALKS.flatMap(logOf);
  const all = [...records, ...records.slice(2, 5)];
  for (const log of [
    all,
    all.toReversed(),
    ...fc.sample(fc.shuffledSubarray(all, { minLength: all.length }), { seed: 1, numRuns: 20 }),
  ]) {
    const report = await audit(jsonl(log));
    expect(figures(report)).toEqual(expected);
    expect(report.repeats.records).toBe(all.length - 3);
  }
});

test("the report counts the repeats, and the replay takes each handoff once, from files or a pipe", async () => {
  const records = requests(TALKS[1]);
  const path = scratch({ a: jsonl(records.slice(0, 4)), b: jsonl(records.slice(4)) });
  const { stdout } = await cli(["audit", path("a"), path("b"), "--draft", path("a.ts")]);
  expect(stdout).toContain("1 run, 1 handoff.");
  expect(stdout).toContain("5 more records repeat or continue a run. Passed over 2 repeats of a handoff.");
  expect(stdout).toContain("1 of 1 handoff refused");
  expect((await audit(jsonl(records), "--draft", path("b.ts"))).tools[0].draft).toMatchObject({
    replayed: 1,
    refused: 1,
  });
});

const RANDOM = ["call_x7Kq2LmP9aZr4TbW8nYc1VdE", "call_Hs3Jf6GuN0eRi5OkQ2wXp9Bt"];
const prompted = (content) => [{ role: "system", content }, ...talk({ id: RANDOM[0] })];

test.each([
  ["their calls' ids", ...RANDOM.map((id) => ({ messages: talk({ id }) }))],
  ["a result", { messages: talk() }, { messages: talk({ dob: "1971-06-03" }) }],
  ["the arguments", { messages: talk() }, { messages: talk({ summary: "Billed twice." }) }],
  ["the system prompt", { messages: prompted("You serve Ann.") }, { messages: prompted("You serve Bob.") }],
  [
    "the conversation's id",
    { conversation_id: 1, messages: talk().slice(0, 7) },
    { conversation_id: 2, messages: talk() },
  ],
  ["the user", ...["a", "b"].map((user_id) => ({ request: { metadata: { user_id }, messages: talk() } }))],
  ["the run's id", ...[1, 2].map((run_id) => ({ run_id, messages: talk() }))],
  ["the trial", ...[0, 1].map((trial) => ({ task_id: 4, trial, messages: talk({ id: RANDOM[0] }) }))],
  ["being a benchmark's", { traj: talk() }, { traj: talk() }],
])("two runs are told apart by %s alone", async (_, ...log) => {
  expect(await audit(jsonl(log))).toMatchObject({ runs: 2, handoffs: 2, repeats: { records: 0, handoffs: 0 } });
});

test("a record may end between the results of parallel calls", async () => {
  const [first, second] = [calling("1", "look_up", {}), calling("2", "handoff", {})];
  const both = { role: "assistant", tool_calls: [...first[0].tool_calls, ...second[0].tool_calls] };
  const messages = [user("Hi"), both, first[1], second[1], say("Done.")];
  const log = messages.map((_, at) => messages.slice(0, at + 1));
  expect(await audit(log)).toMatchObject({ runs: 1, handoffs: 1, repeats: { records: 4, handoffs: 3 } });
});

test("a reply that was generated again is a run of its own, with no second handoff", async () => {
  const log = [talk(), [...talk().slice(0, 9), say("Done.")]];
  expect(await audit(log)).toMatchObject({ runs: 2, handoffs: 1, repeats: { handoffs: 1 } });
});

test("a call's random id outranks a session's id that the gateway made up for each request", async () => {
  const log = [7, 9, 11].map((end) => ({ session_id: end, messages: talk({ id: RANDOM[0] }).slice(0, end) }));
  expect(await audit(jsonl(log))).toMatchObject({ handoffs: 1, repeats: { handoffs: 2 } });
});

test("a handoff whose history was trimmed counts again, and the report says so", async () => {
  const messages = [user("Billing, please."), ...calling(RANDOM[0], "transfer_to_billing", {})];
  const { handoffs, notChecked } = await audit([[user("Hi"), say("Hello."), ...messages], messages]);
  expect([handoffs, notChecked.join()]).toEqual([2, expect.stringContaining("Whether 1 handoff should count again")]);
});

test("a name from a later request still hides a key", async () => {
  const first = [user("Hi"), ...calling("1", "handoff", { okonkwo: "yes" })];
  expect((await audit([first], "--draft", scratch()("a.ts"))).stdout).toContain("okonkwo");
  const later = [...first, ...calling("2", "look_up", {}, { last_name: "Okonkwo" })];
  expect((await audit([first, later], "--draft", scratch()("a.ts"))).stdout).not.toContain("okonkwo");
});

test("memory is bounded: what keeps coming is remembered, and forgetting the rest is reported", () => {
  const repeats = new Repeats(new RecentMarks(256));
  const add = (messages) => {
    const transcript = readTranscript(messages);
    return repeats.add(transcript, identityOf(messages, [], transcript.calls));
  };
  const [once, often] = TALKS;
  expect([add(once), add(often)]).toMatchObject([{ kind: "new" }, { kind: "new", hasForgotten: false }]);
  for (let index = 0; index < 500; index++) {
    expect(add([user(`Hello ${index}`)]).kind).toBe("new");
    if (index % 20 === 0) expect(add(often).kind).toBe("repeats");
  }
  expect(add(once)).toMatchObject({ kind: "new", hasForgotten: true });
});
