import type { Payload } from "@handoff-contract/core";
import { expectTypeOf, it } from "vitest";
import { toRepair } from "../../../core/src/test-support/triage";
import { defineHandoffTool } from "../index";

interface State {
  table: string;
  notes: string;
}

it("infers the state from fill, and then requires it", async () => {
  const tool = defineHandoffTool(toRepair, {
    fill: { affected_table: ({ state }: { state: State }) => state.table },
    sensitive: ["notes"],
    onHandoff: (payload, { state }) =>
      expectTypeOf([payload, state] as const).toEqualTypeOf<readonly [Payload<typeof toRepair>, State]>(),
  });
  const result = await tool.accept({}, { messages: [], state: { table: "", notes: "" } });
  if (result.success) toRepair.render(result.data);
  // @ts-expect-error no state
  tool.accept({}, { messages: [] });
});

it("checks fill against the contract", () => {
  defineHandoffTool(toRepair, { fill: { affected_table: ({ transcript }) => transcript.calls[0]?.tool ?? "" } });
  // @ts-expect-error the wrong type
  defineHandoffTool(toRepair, { fill: { affected_table: () => 1 } });
});

it("takes an enum's literal from fill, and the state's type from onHandoff", () => {
  defineHandoffTool(toRepair, {
    fill: { finding: () => "truncated_extract", ruled_out: () => ["source_schema_change"] },
  });
  defineHandoffTool(toRepair, { onHandoff: (_, { state }: { state: State }) => state.table, sensitive: ["notes"] });
});
