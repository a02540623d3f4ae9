import { number } from "../wording";
import { type Finding, note } from "./change";
import { type Excess, excessOf } from "./excess";
import type { Snapshot } from "./side";

function lossInWords({ kind, accepts, other }: Excess): string {
  if (kind === "field") return "removed, and a payload that has it is refused";
  if (kind === "absence") return "now required";
  return kind === "option" ? `no longer accepts ${accepts}` : `accepted ${accepts}; now, ${other}`;
}

/** Why envelopes of the old version would not reach the new one, if they would not. */
function upgradeProblem(before: Snapshot, { version, model }: Snapshot): string | undefined {
  if (version < before.version) return `the version fell from ${before.version} to ${version}`;
  if (version === before.version) return undefined;
  if (!model) return `the version rose to ${version}, and a saved schema records no upgrades. Give the module as NEW`;
  // A contract's upgrades have no gaps, so the first one stands for the rest.
  if (model.upgrades.has(before.version)) return undefined;
  return `the version rose to ${version} with no upgrade from ${before.version}. Add upgrades[${before.version}]`;
}

function breaking(message: string, facts: readonly unknown[]): Finding {
  return { kind: "breaking", path: "", message, facts };
}

/** Why `after` would refuse a payload that `before` accepted. */
export function findBreaks(before: Snapshot, after: Snapshot | undefined): Finding[] {
  if (!after) return [breaking("the contract was removed or renamed", ["contract", before.version])];
  const problem = upgradeProblem(before, after);
  const kind = after.version > before.version && !problem ? "upgraded" : "breaking";
  const findings = excessOf(before.shape, after.shape, Boolean(before.model && after.model)).map(
    (loss): Finding => ({ kind, path: loss.path, message: lossInWords(loss), facts: [loss.kind, loss.facts] }),
  );
  const [allowed = 0, allows = Infinity] = [before.model?.maxBytes, after.model?.maxBytes];
  if (allows < allowed) {
    const message = `maxBytes fell from ${number(allowed)} to ${number(allows)}`;
    findings.push({ kind, path: "", message, facts: ["maxBytes", allowed, allows] });
  }
  if (problem) findings.push(breaking(problem, ["version", before.version, after.version]));
  else if (kind === "upgraded") {
    findings.push(note(`version ${before.version} has an upgrade to ${after.version}, which was not run`));
  } else if (findings.length) {
    findings.push(
      note(`to keep old payloads, raise version to ${after.version + 1} and add upgrades[${after.version}]`),
    );
  }
  for (const from of before.model?.upgrades.keys() ?? []) {
    if (after.model && from < after.version && !after.model.upgrades.has(from)) {
      const message = `upgrades[${from}] was dropped, so envelopes of version ${from} are refused`;
      findings.push(breaking(message, ["upgrade", from]));
    }
  }
  return findings;
}
