import { defineContract, readTranscript } from "handoff-contract";
import { defineAppealTool, defineHandoffTool, keyValueArchive, memoryArchive } from "handoff-contract/tools";
import { describe, expect, it } from "vitest";
import * as z from "zod";

const contract = defineContract({ name: "to-refunds", decides: ["refund", "deny"], fields: { reason: z.string() } });
const API_KEY = `sk-${"q7Zt4Lm9".repeat(4)}`;
const STATE = { internal_notes: "flagged twice for chargeback abuse" };
const SECRETS = ["1984-07-19", "mia@shop.test", "h0rse-battery-77", API_KEY, STATE.internal_notes];
const ARGUMENTS = {
  reason: "damaged",
  evidence: [{ claim: "The order arrived", source_call: "get_order", quote: "delivered" }],
  ruled_out: [],
  unmodeled_observations: "",
};

/** The secrets are in results (one whose call was trimmed away), in arguments and in messages. */
function history(order) {
  const call = (id, name, args) => ({ role: "assistant", tool_calls: [{ id, function: { name, arguments: args } }] });
  const result = (id, value) => ({ role: "tool", tool_call_id: id, content: JSON.stringify(value) });
  return [
    result("trimmed", { email: "mia@shop.test" }),
    { role: "user", content: `About ${order}. I was born on 1984-07-19; write to mia@shop.test.` },
    call("a", "get_user", { password: "h0rse-battery-77" }),
    result("a", { dob: "1984-07-19" }),
    call("b", "get_order", { order, contact: "mia@shop.test" }),
    result("b", { order, status: "delivered", note: `Checked with ${SECRETS.join(" and ")}` }),
    { role: "assistant", content: `The account was ${STATE.internal_notes}.` },
  ];
}

function storeInMap() {
  const map = new Map();
  return { getItem: (key) => map.get(key), setItem: (key, value) => map.set(key, value) };
}

describe.each([
  ["cited", memoryArchive],
  ["all", memoryArchive],
  ["all", () => keyValueArchive(storeInMap())],
])("a receiver with scope %s (%#)", (scope, createArchive) => {
  const archive = createArchive();
  const handoff = defineHandoffTool(contract, { archive, sensitive: ["internal_notes", "**.dob", "**.email"] });
  const appeal = defineAppealTool({ archive, scope, maxCalls: 50 });

  async function handOff(order, args = ARGUMENTS) {
    const result = await handoff.accept(args, { messages: history(order), state: STATE });
    if (!result.success) throw result.error;
    return result.data;
  }

  /** Everything that comes back when a model asks for every call, and for another record in every way it can. */
  async function askForAll(payload, otherRef) {
    const requests = [
      ...["unknown#1", "get_user#2", "get_order#3", "conversation", otherRef].map((call) => ({ call })),
      { call: `${otherRef}/get_order#3` },
      { call: "get_order#3", raw_transcript_ref: otherRef },
      { call: "get_order#3", payload: { raw_transcript_ref: otherRef } },
    ];
    return JSON.stringify(await Promise.all(requests.map((args) => appeal.accept(args, { payload }))));
  }

  it("reads its own record, and never another handoff's", async () => {
    const [mine, theirs] = await Promise.all([handOff("order-mine"), handOff("order-theirs")]);
    const seen = await askForAll(mine, theirs.raw_transcript_ref);
    expect(seen).toContain("order-mine");
    expect(seen).not.toContain("order-theirs");
    // Control: the same requests do reach that record when the host passes its payload.
    expect(await askForAll(theirs, mine.raw_transcript_ref)).toContain("order-theirs");
  });

  it("cannot be pointed at another record by the sender's model", async () => {
    const { raw_transcript_ref } = await handOff("order-theirs");
    await expect(handOff("order-mine", { ...ARGUMENTS, raw_transcript_ref })).rejects.toMatchObject({
      code: "unlisted_field",
    });
  });

  it("never reads a redacted value", async () => {
    const payload = await handOff("order-mine");
    const seen = await askForAll(payload, "trace://none");
    expect(seen).toContain("[redacted]");
    expect(SECRETS.filter((secret) => seen.includes(secret))).toEqual([]);

    // Control: archived without the gate, the same history gives up every secret.
    const unredacted = { ...payload, raw_transcript_ref: await archive.put(readTranscript(history("order-mine"))) };
    const leaked = await askForAll(unredacted, "trace://none");
    expect(SECRETS.filter((secret) => leaked.includes(secret))).toEqual(SECRETS);
  });
});
