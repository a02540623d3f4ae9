import assert from "node:assert/strict";
import { GCProfiler } from "node:v8";
import { findCredentials } from "@handoff-contract/core/credentials";
import { lintSource } from "@secretlint/core";
import { creator as recommended } from "@secretlint/secretlint-rule-preset-recommend";
import { defineContract } from "handoff-contract";
import * as z from "zod";
import { type Candidate, measure, median, printTimes, reportTarget } from "./measure";

const WORDS = `the customer asked about an invoice that was charged twice after a retry and wants to know when money
  comes back card order plan support team checked account history shipping address update email confirm`.split(/\s+/);

let seed = 1;
function prose(length: number): string {
  let text = "";
  while (text.length < length) {
    seed = (seed * 48271) % 2147483647;
    text += WORDS[seed % WORDS.length] + (seed % 11 ? " " : ".\n");
  }
  return text;
}

const repetitive = (length: number): string => "retry failed ".repeat(length / 13);

/** One turn in four is a JSON tool result, and one result in five is a new person's profile. */
function makeState(messageCount: number, write: (length: number) => string, noteLength: number) {
  const messages = Array.from({ length: messageCount / 4 }, (_, turn) => {
    const call = { name: "read_order", arguments: JSON.stringify({ order_id: `ord_${turn}` }) };
    const items = Array.from({ length: 5 }, (_, line) => ({ sku: `sku_${line}`, cents: 1859 + turn, note: write(60) }));
    const profile = { dob: `${1940 + (turn % 60)}-0${1 + (turn % 9)}-15`, email: `buyer${turn}@shop.test` };
    const result = { order_id: `ord_${turn}`, status: "charged twice", items, ...(turn % 5 ? {} : { profile }) };
    return [
      { role: "user", content: write(450) },
      { role: "assistant", content: null, tool_calls: [{ id: `call_${turn}`, type: "function", function: call }] },
      { role: "tool", tool_call_id: `call_${turn}`, content: JSON.stringify(result) },
      { role: "assistant", content: write(620) },
    ];
  }).flat();
  const state = {
    question: "Why was my card billed two times for one order, and when will the second payment be returned?",
    customer_id: "cus_20417",
    evidence: [
      {
        claim: "The order was billed twice.",
        source_call: "read_order#3",
        freshness: "primary",
        quote: "charged twice",
      },
    ],
    ruled_out: ["a second order", "a pending authorisation"],
    // This shares words with the repetitive note, yet stays just short of a copy.
    unmodeled_observations: "The log says retry failed retry failed, then nothing. They travel on Friday.",
    raw_transcript_ref: "trace://run/8812/agent/support",
    api_key: "k-7f3a9c1e5b2d8f4a6c0e9b1d",
    internal_notes: write(noteLength),
    messages,
  };
  // Parsed text is flat, as text that came over a network is.
  return JSON.parse(JSON.stringify(state)) as typeof state;
}

type State = ReturnType<typeof makeState>;

const contract = defineContract({
  name: "support-to-billing",
  decides: ["refund", "explain"],
  fields: { question: z.string(), customer_id: z.string() },
  sensitive: ["internal_notes", "**.dob", "**.email", /ACCT-\d{6}/],
});

/** Reads the transcript, checks the evidence and guards every value. It must accept the state, and refuse a leak. */
function guardedProjection(state: State): Candidate {
  const transcript = state.messages;
  for (const question of ["buyer5@shop.test", state.api_key, state.internal_notes.slice(0, 80)]) {
    assert.equal(contract.safeProject({ ...state, question }, { transcript }).success, false);
  }
  return () => contract.project(state, { transcript });
}

/** Bytes allocated by one call, counting those that were collected while it ran. */
function allocated(candidate: Candidate): number {
  const samples = Array.from({ length: 7 }, () => {
    globalThis.gc?.();
    const profiler = new GCProfiler();
    profiler.start();
    const before = process.memoryUsage();
    candidate(0);
    const after = process.memoryUsage();
    let bytes = after.heapUsed - before.heapUsed + Math.max(0, after.arrayBuffers - before.arrayBuffers);
    for (const { beforeGC, afterGC } of profiler.stop()?.statistics ?? []) {
      bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
    }
    return bytes;
  });
  return median(samples);
}

/** Times candidates once the engine has compiled them. */
async function measureWarm<Name extends string>(candidates: Record<Name, Candidate>): Promise<Record<Name, number>> {
  await measure(candidates, { rounds: 10 });
  return measure(candidates, { rounds: 41 });
}

const kilobytes = (bytes: number): string => `${Math.round(bytes / 1000)} KB`;
const sizeOf = (state: State): string => kilobytes(JSON.stringify(state).length);

const state = makeState(200, prose, 300);
const cost = await measureWarm({
  "JSON.stringify(state)": () => JSON.stringify(state),
  "read, check evidence, guard, project": guardedProjection(state),
});
printTimes(`A fully guarded projection (200 messages, ${sizeOf(state)})`, cost);
const ratio = cost["read, check evidence, guard, project"] / cost["JSON.stringify(state)"];
reportTarget("times JSON.stringify", ratio, { atMost: 4 });

for (const [name, write] of Object.entries({ varied: prose, repetitive })) {
  // The sensitive text grows with the state.
  const [small, large] = [makeState(200, write, 20_000), makeState(2000, write, 200_000)];
  const candidates = { "200 messages": guardedProjection(small), "2,000 messages": guardedProjection(large) };
  const times = await measureWarm(candidates);
  printTimes(`Ten times the state, ${name} text (${sizeOf(small)} and ${sizeOf(large)})`, times);
  reportTarget("growth in time", times["2,000 messages"] / times["200 messages"], { atMost: 13 });
  const [less, more] = Object.values(candidates).map(allocated) as [number, number];
  reportTarget(`growth in memory allocated (${kilobytes(less)} to ${kilobytes(more)})`, more / less, { atMost: 13 });
}

const config = { rules: [{ id: "@secretlint/secretlint-rule-preset-recommend", rule: recommended }] };
const secretlint = (content: string) =>
  lintSource({ source: { content, filePath: "payload.json", contentType: "text" }, options: { config } });

const payload = JSON.stringify(contract.project(state));
const leaky = `${payload} ${["ghp", "a1B2c3".repeat(6)].join("_")}`;
assert.deepEqual([findCredentials(payload).length, (await secretlint(payload)).messages.length], [0, 0]);
assert.deepEqual([findCredentials(leaky).length, (await secretlint(leaky)).messages.length], [1, 1]);

const scans = await measureWarm({
  "handoff-contract": () => findCredentials(payload),
  "secretlint, recommended preset": async () => {
    await secretlint(payload);
    // secretlint leaves performance entries behind, which would slow its later rounds.
    performance.clearMarks();
    performance.clearMeasures();
  },
});
printTimes(`The credential check (${payload.length} bytes; the rule sets differ)`, scans);
reportTarget("times faster", scans["secretlint, recommended preset"] / scans["handoff-contract"], { atLeast: 10 });

// Given a turn of the event loop, secretlint's profiler would throw on the entries cleared above.
process.exit();
