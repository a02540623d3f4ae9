import { actionsTaken, constraints, defineAllowlist } from "handoff-contract";
import { defineFlow } from "handoff-contract/flow";
import { defineHandoffTool } from "handoff-contract/tools";
import { describe, expect, it, vi } from "vitest";
import * as z from "zod";
import { CARD, DIAGNOSIS, inTurn, MASK } from "./test-support/clinic";

const flow = defineFlow({
  labels: { health: ["diagnosis", "medications", "vitals", "risk"], payment: ["payment", "card", "paid_by"] },
  readers: { clinical: ["health", "payment"], payments: [] },
});
const hop = flow.hop({ from: "clinical", to: "payments" });
const send = (fields, args) =>
  defineHandoffTool(defineAllowlist({ name: "c", fields }), { hop }).accept(args, { messages: [] });
const hidden = (value) => flow.view(value, { to: "payments" });
const shown = (value) => flow.view(value, { to: "clinical" });

describe("a labelled value that reads like a key", () => {
  it.each(["story", "card", "visit", "text", "limits", "by"])("masks every field when %s is a diagnosis", (word) =>
    inTurn(flow, async () => {
      await shown([{ diagnosis: word }, { diagnosis: DIAGNOSIS }]);
      const fields = {
        story: z.string(),
        card: z.string(),
        visit: z.object({ story: z.string().optional() }),
        limits: constraints(),
      };
      const { data } = await send(fields, {
        story: DIAGNOSIS,
        card: CARD,
        visit: { story: DIAGNOSIS },
        limits: ["Ask first."],
      });
      expect(data).toEqual({
        story: expect.stringMatching(MASK),
        card: expect.stringMatching(MASK),
        visit: { story: expect.stringMatching(MASK) },
        limits: [{ text: "Ask first.", by: "agent" }],
      });
    }),
  );

  it("gives a tool its parameters under their names", () =>
    inTurn(flow, async () => {
      await shown({ diagnosis: "asthma" });
      const log = vi.fn();
      await flow.tool({ name: "log", from: "clinical", to: "payments" }, log)({ asthma: "asthma" });
      expect(log).toHaveBeenCalledWith({ asthma: expect.stringMatching(MASK) });
    }));

  it("keeps the names of fields in any data, and masks a key that is a copy", () =>
    inTurn(flow, async () => {
      await shown({ paid_by: "card", diagnosis: "asthma" });
      const keys = Object.keys(await hidden({ card: "", card_type: "", asthma: 3, asthma_count: 3 }));
      expect(keys.map((key) => key.replace(MASK, "*"))).toEqual(["card", "card_type", "*", "*_count"]);
    }));
});

describe("a common word under a label", () => {
  it("is masked in a labelled object, and stays a word elsewhere", () =>
    inTurn(flow, async () => {
      const payment = { type: "card", status: "REFUNDED", holder: "Cash" };
      const masked = await hidden({ payment });
      for (const value of Object.values(masked.payment)) expect(value).toMatch(MASK);
      expect(await shown(masked)).toEqual({ payment });
      expect((await hidden("Cash had the card refunded")).replace(MASK, "*")).toBe("* had the card refunded");
    }));

  it("is masked everywhere if a label names it", () =>
    inTurn(flow, async () => {
      await shown({ risk: "high" });
      expect(await hidden("It is high")).toMatch(MASK);
    }));

  it("does not refuse a choice that reads the same, unless the choice is the labelled value", () =>
    inTurn(flow, async () => {
      await shown({ risk: "high", diagnosis: "asthma" });
      const level = z.enum(["low", "high"]);
      expect((await send({ priority: level }, { priority: "high" })).data).toEqual({ priority: "high" });
      expect((await send({ risk: level }, { risk: "high" })).error.code).toBe("cannot_mask");
      const ward = z.enum(["asthma_ward", "other"]);
      expect((await send({ ward }, { ward: "asthma_ward" })).error.code).toBe("cannot_mask");
    }));

  it("does not refuse a list of actions for a word in a tool's name", () =>
    inTurn(flow, async () => {
      await flow.tool({ name: "block_card", from: "clinical", to: "clinical" }, () => ({ paid_by: "card" }))({});
      const { data } = await send({ done: actionsTaken({ tools: ["block_card", "refund"] }) }, {});
      expect(data.done).toMatchObject([{ tool: "block_card" }]);
    }));
});

describe("data in a key's place", () => {
  it("is not seen in a printed flag among other members", () =>
    inTurn(flow, async () => {
      await hidden("payment:\n  id: pi_123456\n  recurring: true\n");
      expect(await hidden("No recurring charge")).toBe("No recurring charge");
    }));

  it.each([
    ["a map", { medications: { sertraline: "50mg", lithium: { route: "oral" } } }],
    ["flags", { diagnosis: { sertraline: true, lithium: false } }],
    ["JSON", '{"medications":{"sertraline":"50mg","lithium":"300mg"}}'],
    ["YAML", "medications:\n  sertraline: 50mg\n  lithium: 300mg\nward: 4"],
    ["YAML's flags", "patient:\r\n  diagnosis:\r\n    sertraline: true\r\n    lithium: false\r\n"],
    ["a log line", "got { medications: { sertraline: '50mg', lithium: { route: 'oral' } }, ward: 4 }"],
    ["Python's output", "got {'medications': {'sertraline': '50mg', 'lithium': '300mg'}}"],
  ])("is masked in %s, opens again, and is known in later prose", (_, record) =>
    inTurn(flow, async () => {
      expect(await hidden("takes Sertraline")).toBe("takes Sertraline");
      const masked = await hidden(record);
      expect(JSON.stringify(masked)).not.toMatch(/sertraline|lithium/);
      expect(await shown(masked)).toEqual(record);
      expect(await hidden("takes Sertraline")).toMatch(MASK);
    }),
  );

  it.each([
    { medications: [{ drug: "sertraline", route: "oral" }] },
    { medications: { current: "sertraline", lastUpdated: "May" } },
    { card: { nummer: CARD, inhaber: "Ann Berg", is_default: true } },
    { card: { number: CARD, recurring: true } },
    { payment: { refund: true, partial: false } },
    { vitals: { systolic: 1200, pulse: 1700 } },
  ])("is not seen in the fields of %j", (record) =>
    inTurn(flow, async () => {
      const keysOf = (value) => JSON.stringify(value).match(/"[^"]*":/g);
      expect(keysOf(await hidden(record))).toEqual(keysOf(record));
    }),
  );
});
