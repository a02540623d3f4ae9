// A value that was masked in part, redacted or put through a schema keeps its label, and a mask stays whole.
import { text as readText } from "node:stream/consumers";
import { constraints, defineAllowlist, defineContract, lookedUp } from "handoff-contract";
import { defineFlow } from "handoff-contract/flow";
import { defineHandoffTool, memoryArchive } from "handoff-contract/tools";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { CARD, inTurn, MASK } from "./test-support/clinic";

const flow = defineFlow({
  labels: { health: ["diagnosis", "notes"], payment: ["card", "account"], who: ["patient"] },
  readers: { all: ["health", "payment", "who"], clinical: ["health"], payments: [] },
});
const contractOf = (fields, options = {}) => defineAllowlist({ name: "c", fields, ...options });
const note = contractOf({ note: z.string() });
const view = (value, to) => flow.view(value, { to });
const send = (contract, to, args, { messages = [], ...options } = {}) =>
  defineHandoffTool(contract, { hop: flow.hop({ from: "all", to }), ...options }).accept(args, { messages });
const received = (input) =>
  flow.turn({ conversation: crypto.randomUUID(), first: true, to: "payments", input }, (got) => got);
const resultOf = (output) => ({
  messages: [{ role: "assistant", text: "", calls: ["get#1"] }],
  calls: [{ ref: "get#1", tool: "get", input: {}, output: JSON.stringify(output), failed: false }],
});

describe("the rest of a value", () => {
  const record = { patient: "Ann Lee", notes: "Ann Lee has HIV" };

  it.each([
    ["a view", () => view(record.notes, "clinical")],
    ["a stream", () => readText(ReadableStream.from([record.notes]).pipeThrough(flow.viewStream({ to: "clinical" })))],
  ])("keeps its label once %s has masked a part", (_, show) =>
    inTurn(flow, async () => {
      await view(record, "all");
      const seen = await show();
      expect(seen).toMatch(/^\[who_[a-z]{8}\] has HIV$/);
      expect(await view(seen, "payments")).not.toContain("HIV");
    }),
  );

  it("is listed for the next service", async () => {
    const envelope = await inTurn(flow, async () => {
      await view(record, "all");
      return note.serialize((await send(note, "clinical", { note: record.notes })).data);
    });
    expect(note.deserialize(envelope).note).toContain("HIV");
    expect((await received(note.deserialize(envelope))).note).not.toContain("HIV");
  });

  it.each([(text) => ({ diagnosis: text }), (text) => `It says diagnosis: "${text}" here`])(
    "is learnt beside a mask",
    (wrap) =>
      inTurn(flow, async () => {
        const { diagnosis } = await view({ diagnosis: "gout" }, "payments");
        expect(await view("lupus nephritis", "payments")).toBe("lupus nephritis");
        await view(wrap(`${diagnosis}, lupus nephritis`), "clinical");
        expect(await view("lupus nephritis", "payments")).toMatch(MASK);
      }),
  );

  it.each(["card MASK", "MASK (original card)"])("is not seen in the remark of %s", (form) =>
    inTurn(flow, async () => {
      const { card } = await view({ card: CARD }, "payments");
      await view({ card: form.replace("MASK", card) }, "payments");
      expect(await view("Refund the original card", "payments")).toBe("Refund the original card");
    }),
  );

  it("is not listed for the next service if it is a common word", () =>
    inTurn(flow, async () => {
      const contract = contractOf({ card: z.object({ id: z.string(), type: z.string() }) });
      const { data } = await send(contract, "all", { card: { id: "pm_123456", type: "credit" } });
      expect(JSON.parse(contract.serialize(data)).labels).toEqual({ payment: ["pm_123456"] });
    }));

  const notes = "HIV positive, MRN-4417, on PrEP";
  const redacting = { sensitive: [/MRN-\d+/], leaks: "redact" };

  it("keeps its label after a redaction", () =>
    inTurn(flow, async () => {
      await view({ notes }, "all");
      const { data } = await send(note, "clinical", { note: notes }, redacting);
      expect(data.note).toBe("HIV positive, [redacted], on PrEP");
      expect(await view(data.note, "payments")).not.toMatch(/HIV|PrEP/);
    }));

  it("is masked in an archive that was redacted", () =>
    inTurn(flow, async () => {
      await view({ notes }, "all");
      const archive = memoryArchive();
      const cited = defineContract({ name: "cited", decides: ["go"], fields: {} });
      const args = { evidence: [], ruled_out: [], unmodeled_observations: "" };
      const stored = async (to) => {
        const messages = [{ role: "assistant", content: `She is ${notes}` }];
        const { data } = await send(cited, to, args, { ...redacting, archive, messages });
        return JSON.stringify(await archive.get(data.raw_transcript_ref));
      };
      expect(await stored("payments")).not.toMatch(/HIV|PrEP|4417/);
      expect(await stored("clinical")).toContain("HIV positive, [redacted], on PrEP");
    }));

  it("of a redacted limit comes with the warning that a masked one has", () =>
    inTurn(flow, async () => {
      const limited = contractOf({ limits: constraints() });
      const { prompt } = await send(limited, "payments", { limits: ["Never bill MRN-1."] }, redacting);
      expect(prompt).toMatch(/Never bill \[redacted\].*Take no action/s);
    }));
});

describe("a schema", () => {
  it.each([
    ["lower", "HIV", z.string().toLowerCase()],
    ["upper", "Flu", z.string().toUpperCase()],
  ])("that writes a short value in %s case does not unmask it", (_, diagnosis, tag) =>
    inTurn(flow, async () => {
      await view({ diagnosis }, "all");
      const { data } = await send(contractOf({ tag }), "payments", { tag: `For ${diagnosis}` });
      expect(data.tag).toMatch(/^for \[health_[a-z]{8}\]$/i);
    }),
  );

  it.each([
    ["Gout", (text) => text.toLowerCase()],
    ["HIV", (text) => text.toLowerCase()],
    [CARD, (text) => text.replaceAll(" ", "")],
  ])("whose upgrade respells %s keeps the envelope's label", async (value, respell) => {
    const next = contractOf(
      { note: z.string() },
      { version: 2, upgrades: { 1: (old) => ({ note: respell(old.note) }) } },
    );
    const envelope = { contract: "c", version: 1, payload: { note: value } };
    expect((await received(next.deserialize({ ...envelope, labels: { health: [value] } }))).note).toMatch(MASK);
    expect((await received(next.deserialize(envelope))).note).toBe(respell(value));
  });

  it("may sort a list that holds masks, and drop its repeats", () =>
    inTurn(flow, async () => {
      const { diagnosis } = await view({ diagnosis: "gout" }, "payments");
      const tags = z.array(z.string()).overwrite((all) => [...new Set(all)].sort());
      const { data } = await send(contractOf({ tags }), "payments", { tags: ["urgent", diagnosis, diagnosis] });
      expect(data.tags).toEqual([diagnosis, "urgent"]);
    }));

  const byCard = z.object({ amount: z.number(), card: z.string().regex(/^[\d ]+$/) });
  const pay = z.union([byCard, z.object({ amount: z.number() })]);
  it.each([
    ["drops", { pay }, { pay: { amount: 4, card: CARD } }],
    ["strips", { card: z.string().overwrite((text) => text.replace(/\D/g, "")) }, { card: CARD }],
    ["rewrites", { card: z.string().slugify() }, { card: CARD }],
  ])("that %s a mask is refused", (_, fields, args) =>
    inTurn(flow, async () => {
      expect((await send(contractOf(fields), "all", args)).success).toBe(true);
      expect((await send(contractOf(fields), "payments", args)).error.code).toBe("cannot_mask");
      expect((await send(contractOf(fields), "payments", await view(args, "payments"))).success).toBe(false);
    }),
  );

  it.each([
    ["renames", (account) => account, MASK],
    ["cuts", (account) => account.slice(-4), undefined],
  ])("whose convert %s a mask gives that mask or nothing", (_, change, expected) =>
    inTurn(flow, async () => {
      const convert = z
        .object({ id: z.string(), account: z.string() })
        .transform(({ id, account }) => ({ id, number: change(account) }));
      const record = z.object({ id: z.string(), number: z.string() });
      const contract = contractOf({ record: lookedUp(record, { tools: ["get"], key: "id", convert }) });
      const messages = resultOf(await view({ id: "p1", account: "99887766" }, "payments"));
      const numberFor = async (to) => (await send(contract, to, { record: "p1" }, { messages })).data?.record.number;
      expect(await numberFor("payments")).toEqual(expected && expect.stringMatching(expected));
      expect(await numberFor("all")).toBe(change("99887766"));
    }),
  );
});

it("refuses a record's ref that is passed on to a reader that it was not masked for", () =>
  inTurn(flow, async () => {
    const cited = defineContract({ name: "cited", decides: ["go"], fields: {} });
    const args = { evidence: [], ruled_out: [], unmodeled_observations: "" };
    const { data } = await send(cited, "clinical", args, { archive: memoryArchive() });
    const passOn = (to, ref) => send(cited, to, args, { fill: { raw_transcript_ref: () => ref } });
    expect((await passOn("payments", data.raw_transcript_ref)).error.message).toContain('not masked for "payments"');
    expect((await passOn("all", data.raw_transcript_ref)).success).toBe(true);
    expect((await passOn("payments", "https://traces.example/run/7")).success).toBe(true);
  }));
