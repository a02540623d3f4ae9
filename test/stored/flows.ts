// A flow's store entries, plain and sealed, and an envelope that carries labels to another service.
import { actionsTaken, constraints, defineAllowlist } from "handoff-contract";
import { defineFlow, type Flow } from "handoff-contract/flow";
import { defineHandoffTool } from "handoff-contract/tools";
import * as z from "zod";

// Old releases' files are compared with these, so add to them and change nothing.
const SAMPLE_SECRET = "a secret that opens only the stored samples";
export const DIAGNOSIS = "Sjögren 症候群";
export const LIMITS = { host: "No refund above $500.", user: "Never call me.", agent: "Ask before a second refund." };
/** The user says this, and no model quotes it until the record is opened again. */
export const SAID = "Write to me in French.";

export const toPayments = defineAllowlist({
  name: "stored-flow",
  fields: {
    note: z.string(),
    limits: constraints(),
    done: actionsTaken({ tools: ["refund"], input: { order: z.string() } }),
  },
});

export interface StoredFlow {
  entries: string[];
  mask: string;
  envelope: string;
}

export function flowOver(entries: string[], sealed: boolean): Flow<"clinical" | "payments"> {
  return defineFlow({
    labels: { health: ["diagnosis"] },
    readers: { clinical: ["health"], payments: [] },
    store: { read: () => entries, append: (_, added) => entries.push(...added) },
    ...(sealed && { secret: SAMPLE_SECRET }),
  });
}

export async function handOff(
  flow: Flow,
  to: string,
  limits: string[],
): Promise<Parameters<typeof toPayments.render>[0]> {
  const tool = defineHandoffTool(toPayments, { hop: flow.hop({ from: "clinical", to }) });
  const result = await tool.accept({ note: `It is for ${DIAGNOSIS}.`, limits }, { messages: [] });
  if (!result.success) throw result.error;
  return result.data;
}

export async function writeFlow(sealed: boolean): Promise<StoredFlow> {
  const entries: string[] = [];
  const flow = flowOver(entries, sealed);
  const refund = flow.tool({ name: "refund", from: "clinical", to: "payments" }, (_: { order: string }) => "done");
  const input = `${LIMITS.user} ${SAID}`;
  const options = { conversation: "stored", first: true, to: "clinical", input, constraints: [LIMITS.host] } as const;
  return flow.turn(options, async () => {
    const { diagnosis: mask } = await flow.view({ diagnosis: DIAGNOSIS }, { to: "payments" });
    await refund({ order: "A17" });
    const envelope = toPayments.serialize(await handOff(flow, "clinical", [LIMITS.user, LIMITS.agent]));
    return { entries, mask, envelope };
  });
}
