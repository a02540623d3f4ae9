import assert from "node:assert/strict";
import * as z from "zod";
import { REPOSITORY } from "../support/run";
import { measure, printTimes, reportTarget } from "./measure";
import { prose, words } from "./prose";
import { bundle } from "./shipped";

const lib = await bundle<typeof import("handoff-contract/flow")>(REPOSITORY, "flow", ["integrations/src/flow/index"]);

/** Each exchange is four messages, and its tool result holds four labelled values. */
function exchange(at: number): object[] {
  const record = {
    id: `pat_${at}`,
    diagnosis: `${words[5000 + at]} ${words[9000 + at]} syndrome`,
    icd: `G${10 + (at % 90)}.${100 + at}`,
    email: `${words[12_000 + at]}${at}@clinic.test`,
    iban: `DE${Math.imul(at + 1, 0x9e3779b1) >>> 0}${1000 + at}`,
    visits: Array.from({ length: 4 }, (_, visit) => ({ day: visit + 1, note: prose(80) })),
  };
  const call = { name: "get_record", arguments: JSON.stringify({ id: record.id }) };
  return [
    { role: "user", content: prose(450) },
    { role: "assistant", content: null, tool_calls: [{ id: `call_${at}`, type: "function", function: call }] },
    { role: "tool", tool_call_id: `call_${at}`, content: JSON.stringify(record) },
    { role: "assistant", content: prose(620) },
  ];
}

const contract = lib.defineContract({
  name: "to-payments",
  decides: ["refund", "deny"],
  fields: { reason: z.string() },
});

const fill = { raw_transcript_ref: () => "trace://run/1" };

async function candidatesFor(values: number) {
  const messages = JSON.parse(JSON.stringify(Array.from({ length: values / 4 }, (_, at) => exchange(at)).flat()));
  const { diagnosis } = JSON.parse(messages[2].content);
  const form = {
    reason: `Billed twice for treating ${diagnosis}. ${prose(200)}`,
    evidence: [{ claim: "The record exists", source_call: "get_record#1", quote: '"id":"pat_0"' }],
    ruled_out: [],
    unmodeled_observations: "",
  };
  const flow = lib.defineFlow({
    labels: { health: ["diagnosis", "icd"], contact: ["email"], payment: ["iban"] },
    readers: { clinical: ["health", "contact", "payment"], payments: [] },
  });
  const plain = lib.defineHandoffTool(contract, { fill });
  const hopping = lib.defineHandoffTool(contract, {
    fill,
    hop: flow.hop({ from: "clinical", to: "payments" }),
  });
  const send = async (tool: typeof plain): Promise<string> => {
    const result = await tool.accept(form, { messages });
    if (!result.success) throw result.error;
    return result.prompt;
  };
  assert((await send(plain)).includes(diagnosis));
  assert(!(await flow.turn({ conversation: "known", first: true }, () => send(hopping))).includes(diagnosis));
  return {
    plain: () => send(plain),
    known: () => flow.turn({ conversation: "known" }, () => send(hopping)),
    fresh: () => flow.turn({ conversation: crypto.randomUUID(), first: true }, () => send(hopping)),
  };
}

const [small, large] = [await candidatesFor(200), await candidatesFor(2000)];
const times = await measure({
  "without a flow": small.plain,
  "a turn with one hop": small.known,
  "the same, all values new": small.fresh,
  "ten times the conversation, without a flow": large.plain,
  "ten times the conversation": large.known,
});
printTimes("A handoff after 200 messages that hold 200 labelled values", times);
reportTarget("a hop ÷ the same handoff without a flow", times["a turn with one hop"] / times["without a flow"], {
  atMost: 3,
});
reportTarget("the same, all values new", times["the same, all values new"] / times["without a flow"], { atMost: 3 });
reportTarget("ten times the conversation", times["ten times the conversation"] / times["a turn with one hop"], {
  atMost: 13,
});
