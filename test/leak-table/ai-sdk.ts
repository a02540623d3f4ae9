import { type ModelMessage, pruneMessages, tool } from "ai";
import { contractHandoff } from "handoff-contract/ai-sdk";
import * as z from "zod";
import {
  play,
  type ScriptedAgent,
  scriptedAgent,
  triageAgent,
} from "../../packages/integrations/src/ai-sdk/test-support/agents";
import { call, INVESTIGATE } from "../../packages/integrations/src/shared/test-support/calls/script";
import { USER_MESSAGE } from "../../packages/integrations/src/shared/test-support/canaries";
import { REPAIR_ARGS, toRepair } from "../../packages/integrations/src/shared/test-support/contracts";
import type { Row } from "./row";

function row(kind: Row["kind"], mechanism: string, connect: (repair: ScriptedAgent) => unknown): Row {
  async function received(): Promise<unknown> {
    const repair = scriptedAgent(7);
    const tools = { to_repair: connect(repair) };
    await play(triageAgent(7, [INVESTIGATE, call("to_repair", REPAIR_ARGS)], { tools }), USER_MESSAGE);
    return repair.requests[0]?.prompt;
  }
  return { framework: "AI SDK", kind, mechanism, received };
}

function forwarding(filter: (messages: ModelMessage[]) => ModelMessage[]): (repair: ScriptedAgent) => unknown {
  return (repair) =>
    tool({
      inputSchema: z.object({}),
      execute: async (_input, { messages }) => (await repair.generate({ messages: filter(messages) })).text,
    });
}

export const rows: Row[] = [
  row(
    "default",
    "a tool that forwards `messages`",
    forwarding((messages) => messages),
  ),
  row(
    "best stock filter",
    "`pruneMessages`",
    forwarding((messages) => pruneMessages({ messages, reasoning: "all", toolCalls: "all" })),
  ),
  row("contract", "`contractHandoff`", (repair) => contractHandoff(toRepair, repair)),
];
