import { defineAllowlist } from "@handoff-contract/core";
import { FLOW } from "@handoff-contract/core/internal";
import { defineHandoffTool } from "@handoff-contract/tools";
import { expect, test } from "vitest";
import * as z from "zod";
import { onlyOne } from "./contracts";
import { findExported } from "./exported";

const define = (name) => defineAllowlist({ name, sensitive: ["notes"], fields: { id: z.string(), why: z.string() } });

test("a contract comes with its tools and adapters, and their whole policy", () => {
  const billing = define("billing");
  const tool = defineHandoffTool(billing, { sensitive: [/ACCT/], fill: { id: () => "c_1" } });
  const adapt = billing.adapter({ map: (state) => state, notSecret: ["token"] });
  const { contracts } = findExported({ tools: { tool }, billing, adapt, again: [adapt] });
  expect(contracts).toMatchObject([
    {
      exportedAs: "billing",
      uses: [
        { kind: "adapter", name: "adapt", policy: { sensitive: ["notes"], notSecret: ["token"] }, fills: false },
        { name: "handoff_billing", exportedAs: "tools.tool", policy: { sensitive: ["notes", /ACCT/] }, filled: ["id"] },
      ],
    },
  ]);
});

test("a contract that only an adapter brings is found, and yields to an exported one", () => {
  const adapt = define("hidden").adapter({ map: (state) => state });
  expect(onlyOne(findExported({ adapt }).contracts, "m").contract.jsonSchema().title).toBe("hidden");
  const { contracts } = findExported({ adapt, shown: define("shown") });
  expect([contracts.length, onlyOne(contracts, "m").name]).toEqual([2, "shown"]);
});

test("flows are found, each once", () => {
  const terms = { labels: { health: ["diagnosis"] }, readers: { clinical: ["health"] } };
  const flow = { [FLOW]: terms };
  expect(findExported({ flow, default: flow, more: { other: { [FLOW]: terms } } }).flows).toEqual([
    { exportedAs: "flow", terms },
    { exportedAs: "more.other", terms },
  ]);
});
