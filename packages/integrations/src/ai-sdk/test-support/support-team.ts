import { memoryArchive } from "@handoff-contract/tools";
import { vi } from "vitest";
import * as z from "zod";
import { call, INVESTIGATE, type Replies } from "../../shared/test-support/calls/script";
import { outcome, REPAIR_ARGS, toRepair } from "../../shared/test-support/contracts";
import { appealTool, contractHandoff, handedOff } from "../index";
import { type ScriptedAgent, scriptedAgent, triageAgent } from "./agents";
import { openPage } from "./chat";
import type { Page } from "./page";

/** What the host fills in, which the browser must never see. */
export const OWNER = "owner-7f3a91";

export const HAND_OFF = call("to_repair", REPAIR_ARGS);
export const REFUND = call("refund", { amount: 40 });

interface Setup {
  readonly triage?: Replies;
  readonly repair?: Replies;
  /** Laid over the options of `to_repair`. */
  readonly handoff?: object;
  readonly needsApproval?: boolean;
  /** More tools for both agents. */
  readonly tools?: object;
}

interface SupportTeam {
  readonly triage: ScriptedAgent;
  readonly repair: ScriptedAgent;
  readonly refund: unknown;
  readonly onHandoff: unknown;
  readonly page: Page;
}

/** Triage, with canaries everywhere, hands off to repair, which can refund with approval, appeal and hand back. */
export function supportTeam(version: 6 | 7, setup: Setup = {}): SupportTeam {
  const archive = memoryArchive();
  const refund = vi.fn(async ({ amount }: { amount: number }) => `refunded ${amount}`);
  const onHandoff = vi.fn();
  const options = { archive, onHandoff, fill: { owner: () => OWNER }, ...setup.handoff };
  const triage = triageAgent(version, setup.triage ?? [INVESTIGATE, HAND_OFF], {
    stopWhen: handedOff("to_repair"),
    tools: {
      to_repair: { ...contractHandoff(toRepair, "repair", options), needsApproval: setup.needsApproval },
      ...setup.tools,
    },
  });
  const repair = scriptedAgent(version, setup.repair, {
    stopWhen: handedOff("hand_back"),
    tools: {
      refund: { inputSchema: z.object({ amount: z.number() }), needsApproval: true, execute: refund },
      read_record: appealTool({ archive, maxCalls: 1 }),
      hand_back: contractHandoff(outcome, "triage", { resume: true }),
      ...setup.tools,
    },
  });
  return { triage, repair, refund, onHandoff, page: openPage(version, { agents: { triage, repair } }) };
}

/** The JSON of the last request that an agent's model got. */
export function lastPrompt({ requests }: ScriptedAgent): string {
  return JSON.stringify(requests.at(-1)?.prompt);
}
