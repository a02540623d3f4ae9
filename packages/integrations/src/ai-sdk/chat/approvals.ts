import { hookFailure, processWide, refusal } from "@handoff-contract/core/internal";
import type { Promisable } from "type-fest";
import type { OpenCall } from "./check-parts";

const MAX_REMEMBERED = 100_000;

const claimed = processWide("ai-sdk.claimed-approvals", () => new Set<string>());

function claimInMemory(id: string): boolean {
  if (claimed.has(id)) return false;
  claimed.add(id);
  if (claimed.size > MAX_REMEMBERED) claimed.delete(claimed.values().next().value as string);
  return true;
}

/** A request that is sent twice is valid both times, so only the server can know that an approval has been used. */
export async function claimApprovals(
  calls: readonly OpenCall[],
  claim: (id: string) => Promisable<boolean> = claimInMemory,
): Promise<void> {
  for (const { answer } of calls) {
    if (!answer?.approved) continue;
    let isFirst: boolean;
    try {
      isFirst = await claim(answer.id);
    } catch (cause) {
      throw hookFailure("claimApproval", cause);
    }
    if (isFirst !== true) {
      throw refusal("approval_used", "this approval has been used, so its tool does not run again. Send a new message");
    }
  }
}
