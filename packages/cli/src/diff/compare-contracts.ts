import { findBreaks } from "./breaks";
import type { Change } from "./change";
import { compareUses } from "./compare-uses";
import { findGains, newContract, withShields } from "./gains";
import { counterpartOf, type Snapshot } from "./side";

const ORDER: readonly Change["kind"][] = ["wider", "breaking", "upgraded", "note"];

/** Each new contract, tool and adapter must let no more cross than its old self, and old payloads must still fit. */
export function compareSides(before: readonly Snapshot[], after: readonly Snapshot[]): Change[] {
  const gains = after.flatMap((current) => {
    const old = counterpartOf(current, before);
    const findings = old ? findGains(old, current) : [newContract(current)];
    const contract = current.name;
    return findings.map((finding) => ({
      own: { contract, ...finding },
      shown: { contract, ...(old ? withShields(finding, old, current) : finding) },
    }));
  });
  const byUses = compareUses(
    before,
    after,
    gains.map(({ own }) => own),
  );
  const breaks = before.flatMap((old) =>
    findBreaks(old, counterpartOf(old, after)).map((finding) => ({ contract: old.name, ...finding })),
  );
  const all = [...gains.map(({ shown }) => shown), ...byUses, ...breaks];
  const distinct = new Map(all.map((change) => [JSON.stringify(change), change]));
  return [...distinct.values()].sort(
    (a, b) => a.contract.localeCompare(b.contract, "en") || ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind),
  );
}
