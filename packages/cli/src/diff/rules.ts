import type { Detector } from "@handoff-contract/core";
import { isDetector, pathRules, readsLabels, ruleId } from "@handoff-contract/core/internal";
import { type Finding, wider } from "./change";

/** A rule of `sensitive`, or of a label. */
export type Rule = string | RegExp | Detector;

/** The library's detectors are frozen. A copy, as in `{ ...pii.email, find }`, has their name and mark too. */
export function isUsersDetector(rule: Rule): rule is Detector {
  return isDetector(rule) && !(readsLabels(rule) && Object.isFrozen(rule));
}

/** A detector's source, less its indentation and comment lines. The library's own are known by their names alone. */
function codeOf(rule: Rule): string | undefined {
  if (!isUsersDetector(rule)) return undefined;
  const lines = String(rule.find).split(/\s*[\r\n]\s*/);
  return lines.filter((line) => !line.startsWith("//")).join("");
}

/** All that is known of what a rule finds. */
export function ruleFacts(rule: Rule): unknown {
  if (typeof rule === "string") return ["path", rule];
  return isDetector(rule) ? ["detector", rule.name, codeOf(rule)] : ["pattern", String(rule)];
}

/** A rule as a reviewer reads it. */
export function ruleInWords(rule: Rule): string {
  return isDetector(rule) ? rule.name : ruleId(rule);
}

/** Whether a path names every value that another does, as `**.dob` does for `customer.dob`. */
function pathCovers(outerPath: string, innerPath: string): boolean {
  const [outer] = pathRules([outerPath]);
  const [inner] = pathRules([innerPath]);
  if (!outer || !inner) return false;
  const extra = inner.keys.length - outer.keys.length;
  if (outer.anyDepth ? extra < 0 : extra !== 0 || inner.anyDepth) return false;
  return outer.keys.every((key, at) => key === "*" || key === inner.keys[at + extra]);
}

/**
 * The rules of `before` that `after` may not make up for. `called` is what to call one. A rule in `exempted` does not
 * apply everywhere, so it cannot stand in for another.
 */
export function lostRules(
  before: readonly Rule[],
  after: readonly Rule[],
  called: string,
  exempted: readonly Rule[] = [],
): Finding[] {
  const paths = after.filter((rule): rule is string => typeof rule === "string" && !exempted.includes(rule));
  return before.flatMap((rule) => {
    const namesakes = after.filter((other) => ruleId(other) === ruleId(rule));
    if (namesakes.some((other) => codeOf(other) === codeOf(rule))) return [];
    if (typeof rule === "string" && paths.some((path) => pathCovers(path, rule))) return [];
    if (!namesakes.length) return wider(`the ${called} ${ruleInWords(rule)} was dropped`, ["dropped", ruleFacts(rule)]);
    const message = `the code of the detector ${ruleInWords(rule)} changed, so it may find less`;
    return wider(message, ["detector", ruleFacts(rule), namesakes.map(ruleFacts)]);
  });
}

/** The rules of `after` that `before` did not list, in words. */
export function gainedRules(before: readonly Rule[], after: readonly Rule[]): string[] {
  const known = before.map(ruleId);
  return after.filter((rule) => !known.includes(ruleId(rule))).map(ruleInWords);
}
