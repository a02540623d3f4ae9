import { isUsersDetector } from "./rules";
import type { Side } from "./side";

/** What a comparison of these sides cannot see, or does not run, each as a phrase. */
export function notCompared(before: Side, after: Side, comparesFlows: boolean): string[] {
  const contracts = [...before.contracts, ...after.contracts];
  const flows = [...before.flows, ...after.flows];
  const uses = contracts.flatMap((contract) => contract.uses);
  const hops = uses.flatMap(({ hop }) => hop ?? []);
  const policies = [...contracts.map(({ model }) => model?.policy), ...uses.map(({ policy }) => policy)];
  const rules = [
    ...policies.flatMap((policy) => policy?.sensitive ?? []),
    ...[...flows, ...hops].flatMap(({ terms }) => Object.values(terms.labels).flat()),
  ];
  const isSaved = before.isSaved || after.isSaved;
  const gaps: [applies: unknown, phrase: string][] = [
    [isSaved, "policies, limits, tools, adapters and flows, since a saved schema has none of them"],
    [!isSaved && flows.length && !comparesFlows, "flows, since --contract leaves them out"],
    [
      after.contracts.some(({ model }) => model?.upgrades.size),
      'what the upgrades return. To run them on stored envelopes, use "handoff-contract check"',
    ],
    [contracts.length, "refinements, convert functions and the flags of a field's pattern, except a module's m"],
    [contracts.length, "rules that JSON Schema lacks, such as a URL's host, and whether those in meta are enforced"],
    [uses.some(({ kind, fills }) => fills || kind === "adapter"), "what map and fill functions return"],
    [uses.some(({ kind }) => kind === "tool"), "a tool's receiver, and its when, resume and archive options"],
    [rules.some(isUsersDetector), "what your own detectors call or refer to"],
    [
      flows.length || hops.length,
      "the readers given to flow.turn, flow.tool and flow.view, and which store and secret a flow has",
    ],
    [!isSaved, "tools, adapters and flows that are not exported, unless an exported agent lists the tool"],
    [!isSaved, "tools that a function makes or holds, and options passed to a single call"],
  ];
  return gaps.flatMap(([applies, phrase]) => (applies ? phrase : []));
}
