// A mask opens to exactly what it replaced, or the tool does not run.
import { defineAllowlist } from "handoff-contract";
import { defineHandoffTool } from "handoff-contract/tools";
import { expect, it, vi } from "vitest";
import * as z from "zod";
import { CARD, clinic, inTurn, MASK } from "./test-support/clinic";

const flow = clinic();
const hide = (value) => flow.view(value, { to: "payments" });
const open = (value) => flow.view(value, { to: "clinical" });

it.each([String.raw`C:\wards\asthma\a.txt`, String.raw`WARD\asthma`, String.raw`\\asthma`])(
  "keeps the backslashes of %s",
  (path) =>
    inTurn(flow, async () => {
      const masked = await hide({ diagnosis: "asthma", path });
      expect(masked.path).toMatch(MASK);
      expect((await open(masked)).path).toBe(path);
    }),
);

it("gives a number that JavaScript would round back as text", () =>
  inTurn(flow, async () => {
    const json = '{"icd":1234567890123456789}';
    expect(await open(await hide(json))).toBe(json);
    expect(await open(JSON.parse(await hide(json)))).toEqual({ icd: "1234567890123456789" });
  }));

it.each([Number.NaN, Number.POSITIVE_INFINITY])("gives %d back, and keeps JSON valid", (icd) =>
  inTurn(flow, async () => {
    const masked = await hide({ icd });
    expect(await open(masked)).toEqual({ icd });
    expect(JSON.parse(await open(JSON.stringify(masked)))).toEqual({ icd: `${icd}` });
  }),
);

it("keeps a reply text, even if it is only a number's mask", () =>
  inTurn(flow, async () => {
    expect(await open((await hide({ icd: 12345678 })).icd)).toBe("12345678");
  }));

it("does not run a tool on a miscopied mask that a hop has masked in its turn", () =>
  inTurn(flow, async () => {
    const { card } = await hide({ card: CARD });
    const contract = defineAllowlist({ name: "pay", fields: { card: z.string() } });
    const handoff = defineHandoffTool(contract, { hop: flow.hop({ from: "clinical", to: "payments" }) });
    const { data } = await handoff.accept({ card: `${card.slice(0, -2)}]` }, { messages: [] });
    const refund = vi.fn();
    const wrapped = flow.tool({ name: "refund", from: "payments", to: "gateway" }, refund);
    await expect(wrapped(data)).rejects.toMatchObject({ code: "unknown_mask" });
    await wrapped({ card });
    expect(refund.mock.calls).toEqual([[{ card: CARD }]]);
  }));
