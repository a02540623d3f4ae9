import type { Policy } from "@handoff-contract/core";
import { type FlowTerms, isDetector, ruleId } from "@handoff-contract/core/internal";
import type { Use } from "../input/contracts";
import { counted } from "../wording";

type Rules = NonNullable<Policy["sensitive"]>;

/** Names rules for a reader. A pattern may spell out the very thing that it guards, so it is only counted. */
export function ruleNames(rules: Rules = []): string[] {
  const patterns = new Set(rules.filter((rule) => rule instanceof RegExp).map(String)).size;
  const names = rules.flatMap((rule) => {
    if (typeof rule === "string") return rule;
    return isDetector(rule) ? `the ${rule.name} detector` : [];
  });
  return [...new Set(names), ...(patterns ? [counted(patterns, "pattern")] : [])];
}

function without(rules: Rules = [], known: Rules = []): Rules {
  const ids = known.map(ruleId);
  return rules.filter((rule) => !ids.includes(ruleId(rule)));
}

/** What a tool's or an adapter's policy has that its contract's has not. */
export function addedPolicy(contract: Policy, { policy }: Use): Policy {
  const { leaks = "reject", fragments = "default" } = policy;
  const exempt = Object.entries(policy.mayContain ?? {});
  return {
    sensitive: without(policy.sensitive, contract.sensitive),
    notSecret: policy.notSecret?.filter((key) => !contract.notSecret?.includes(key)),
    mayContain: Object.fromEntries(
      exempt.map(([field, rules]) => [field, without(rules, contract.mayContain?.[field])]),
    ),
    leaks: leaks === (contract.leaks ?? "reject") ? undefined : leaks,
    fragments: fragments === (contract.fragments ?? "default") ? undefined : fragments,
  };
}

/** The labels that a reader is not cleared for. */
export function maskedFor({ labels, readers }: FlowTerms, reader: string): string[] {
  return Object.keys(labels).filter((label) => !readers[reader]?.includes(label));
}

/** Such as `the tool transfer_to_billing`. */
export function titleOfUse({ kind, name, exportedAs, isWayBack }: Use, contract: string): string {
  // An executor has no name of its own.
  const title = `the ${kind} ${name === contract ? (exportedAs ?? name) : name}`;
  return isWayBack ? `the answer to ${title}` : title;
}
