import type { AnyContract, Policy } from "@handoff-contract/core";
import { extendPolicy, modelOf, POLICY_KEYS, type UseTerms, usesOf, withUses } from "@handoff-contract/core/internal";

/** The use of a contract that no model fills in through a tool's arguments. `policy` is laid over the contract's. */
export function receivingUse(contract: AnyContract, policy: Policy): UseTerms {
  const extended = extendPolicy(modelOf(contract).policy, policy, POLICY_KEYS);
  return { kind: "tool", name: contract.name, contract, policy: extended, filled: [] };
}

/** Makes a framework's tool tell the command line how its route, and the way back, are set up. */
export function withRouteUses<Target extends object>(
  target: Target,
  tool: { readonly name: string },
  options: object,
): Target {
  const { returns, notSecret, shareContext } = options as Policy & { returns?: AnyContract; shareContext?: string[] };
  const outward = usesOf(tool).map((use) => ({ ...use, sharedContext: shareContext }));
  const hop = outward[0]?.hop;
  const back = returns ? [{ ...receivingUse(returns, { notSecret }), name: tool.name, hop, isWayBack: true }] : [];
  return withUses(target, [...outward, ...back]);
}
