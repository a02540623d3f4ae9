import { DefinitionError, type Detector } from "@handoff-contract/core";
import { didYouMean, type FlowTerms, isDetector, isObject, pathRules, ruleId } from "@handoff-contract/core/internal";
import * as fc from "fast-check";
import { stringArbitrary } from "../payload/strings";
import { Dice } from "../state/dice";
import { PERSONAL_DATA } from "./personal-data";

export type Rule = string | RegExp | Detector;
export type Samples = Readonly<Record<string, readonly string[]>>;

/** A made-up value for one rule. */
export interface Planted {
  readonly rule: Rule;
  /** Every label that has the rule. */
  readonly labels: readonly string[];
  readonly value: string;
  /** The value with the key or the words by which the rule finds it. An anchored pattern finds none in a longer text. */
  readonly line: string | undefined;
}

const DRAWS = 40;

export function showRule(rule: Rule): string {
  return isDetector(rule) ? rule.name : ruleId(rule);
}

/** Two detectors may share a name, so each is only itself. */
export function isSameRule(a: Rule, b: Rule): boolean {
  return isDetector(a) || isDetector(b) ? a === b : ruleId(a) === ruleId(b);
}

async function foundBy(rule: RegExp | Detector, text: string): Promise<string | undefined> {
  const found = isDetector(rule)
    ? (await rule.find(text)).map(({ start, end }) => text.slice(start, end))
    : text.match(new RegExp(rule.source, `${rule.flags.replace(/[gy]/g, "")}g`));
  return found?.find((value) => /[\p{L}\p{N}]/u.test(value))?.trim();
}

function madeUpFor(rule: RegExp | Detector, dice: Dice): string[] {
  if (isDetector(rule)) return [PERSONAL_DATA.get(rule.name)?.(dice) ?? ""];
  const texts = stringArbitrary({ kind: "string", patterns: [rule.source] });
  // The more letters and digits, the less likely a value is to turn up by chance.
  const variety = (text: string): number => new Set(text.match(/[a-z\d]/gi)).size;
  return fc
    .sample(texts, { seed: dice.below(2 ** 31), numRuns: DRAWS, unbiased: true })
    .filter((text) => !/["\\\p{Cc}]/u.test(text))
    .sort((a, b) => variety(b) - variety(a));
}

function plantPath(path: string, dice: Dice): Pick<Planted, "value" | "line"> {
  const value = dice.textCanary();
  const keys = pathRules([path]).flatMap((each) => each.keys);
  const nest = (inner: unknown, key: string): unknown => ({ [key === "*" ? "any" : key]: inner });
  return { value, line: JSON.stringify(keys.reduceRight(nest, value)) };
}

async function plantFinder(
  rule: RegExp | Detector,
  texts: readonly string[],
): Promise<Pick<Planted, "value" | "line"> | undefined> {
  for (const text of texts) {
    const value = await foundBy(rule, text);
    if (value) return { value, line: (await foundBy(rule, `;\n${text};\n`)) === value ? text : undefined };
  }
  return undefined;
}

async function checkSamples({ labels }: FlowTerms, samples: Samples): Promise<void> {
  if (!isObject(samples)) throw new DefinitionError('expected texts by label: { member: ["M-20417735"] }', ["samples"]);
  for (const [label, texts] of Object.entries(samples)) {
    const path = ["samples", label];
    if (!Object.hasOwn(labels, label))
      throw new DefinitionError(`not a label of this flow${didYouMean(label, Object.keys(labels))}`, path);
    if (!Array.isArray(texts) || !texts.every((text) => typeof text === "string"))
      throw new DefinitionError("expected a list of texts", path);
    const finders = (labels[label] ?? []).filter((rule) => typeof rule !== "string");
    for (const [index, text] of texts.entries()) {
      if (!(await Promise.all(finders.map((rule) => foundBy(rule, text)))).some(Boolean))
        throw new DefinitionError("no pattern or detector of this label finds anything in it", [...path, index]);
    }
  }
}

/** One value for each rule of the flow. A sample comes before what could be made up. */
export async function plant(terms: FlowTerms, samples: Samples, seed: number): Promise<Planted[]> {
  await checkSamples(terms, samples);
  const entries = Object.entries(terms.labels);
  const planted: Planted[] = [];
  for (const rule of entries.flatMap(([, rules]) => rules)) {
    if (planted.some((each) => isSameRule(each.rule, rule))) continue;
    const labels = entries.filter(([, rules]) => rules.some((each) => isSameRule(each, rule))).map(([label]) => label);
    const dice = new Dice(seed).for(ruleId(rule));
    const given = Object.entries(samples).flatMap(([label, texts]) => (labels.includes(label) ? texts : []));
    const made =
      typeof rule === "string" ? plantPath(rule, dice) : await plantFinder(rule, [...given, ...madeUpFor(rule, dice)]);
    if (!made) {
      const fix = `Give a text in which it finds one: { samples: { ${JSON.stringify(labels[0])}: ["…"] } }`;
      throw new DefinitionError(`cannot make up a value for ${showRule(rule)}. ${fix}`);
    }
    planted.push({ rule, labels, ...made });
  }
  return planted;
}
