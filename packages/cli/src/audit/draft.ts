// Writes the draft. Only names that `Names` allows reach it, and each is quoted unless it is a plain identifier.
import { isSecretKey } from "@handoff-contract/core/internal";
import { counted, number } from "../wording";
import type { ArgumentShape } from "./argument-shape";
import { kindOfKey } from "./kinds";
import type { Names } from "./names";
import type { ToolTally } from "./tally";
import { wordsOf } from "./vocabulary";

const MAX_IDS = 8;
const MAX_PATHS = 50;

/** The contract that is drafted for one tool. */
export interface Drafted {
  readonly exportedAs: string;
  readonly fields: readonly string[];
  /** Paths, and then detectors by their names. */
  readonly sensitive: readonly string[];
  /** Paths that the draft leaves to its reader: people's names, and keys that only labels in prose speak for. */
  readonly undecided: readonly string[];
  readonly source: string;
}

const quoted = (text: string): string => JSON.stringify(text);
const property = (key: string): string => (/^[A-Za-z_]\w*$/.test(key) ? key : quoted(key));
const pathOf = (key: string): string => `**.${key.split(".").filter(Boolean).join(".")}`;
const indented = (lines: readonly string[]): string[] => lines.map((line) => line.replace(/^/gm, "  "));
const block = (open: string, lines: readonly string[], close: string): string =>
  [open, ...indented(lines), close].join("\n");

function leftOut(count: number): string {
  return `// Rarer keys are left out: ${number(count - MAX_PATHS)} more. The audit's --json lists them.`;
}

function schemaOf(shape: ArgumentShape, names: Names): string {
  const options = ["string", "number", "boolean"]
    .filter((type) => shape.scalars.has(type))
    .map((type) => `z.${type}()`);
  if (shape.items) options.push(`z.array(${schemaOf(shape.items, names)})`);
  if (shape.objects) options.push(block("z.object({", fieldsOf(shape, names).lines, "})"));
  // An empty list, or a null, shows no type.
  const schema = options.length > 1 ? `z.union([${options.join(", ")}])` : (options[0] ?? "z.string()");
  return shape.scalars.has("null") ? `${schema}.nullable()` : schema;
}

function fieldsOf(shape: ArgumentShape, names: Names): { keys: string[]; lines: string[] } {
  const keys: string[] = [];
  const lines: string[] = [];
  let isPartial = shape.isPartial;
  for (const [key, field] of shape.fields) {
    if (!names.canShow(key)) isPartial = true;
    else if (isSecretKey(key)) lines.push(`// ${quoted(key)} is left out, because it is named like a secret.`);
    else {
      keys.push(key);
      if (kindOfKey(key)) lines.push("// This holds personal data. Remove it, or allow it with mayContain.");
      if (field.isPartial && !field.objects) lines.push("// This is nested deeper than a draft describes.");
      lines.push(`${property(key)}: ${schemaOf(field, names)}${field.count < shape.objects ? ".optional()" : ""},`);
    }
  }
  if (isPartial) lines.push("// Some logged keys are left out here. They may be data themselves, as in a map.");
  return { keys, lines };
}

function exportName(words: readonly string[], taken: Set<string>): string {
  const stem = words.map((word, index) => (index ? word.charAt(0).toUpperCase() + word.slice(1) : word)).join("");
  // The ending keeps it clear of reserved words and of the imports.
  const base = `${/^[a-z]\w*$/.test(stem) ? stem : "handoff"}Contract`;
  let name = base;
  for (let suffix = 2; taken.has(name); suffix++) name = `${base}${suffix}`;
  taken.add(name);
  return name;
}

function draftOne(tally: ToolTally, names: Names, taken: Set<string>): Drafted {
  const { tool, handoffs, ids, kinds, otherKeys } = tally.report(names);
  const words = tool === null ? [] : wordsOf(tool);
  const exportedAs = exportName(words, taken);
  const { keys, lines } = fieldsOf(tally.shape, names);
  if (!tally.shape.fields.size) {
    keys.push("summary");
    lines.push("// The logged calls have no arguments, so the receiver has relied on the history.");
    lines.push("summary: z.string().optional(),");
  }
  for (const { key, used, lost } of ids.filter((id) => id.lost && !keys.includes(id.key)).slice(0, MAX_IDS)) {
    keys.push(key);
    const one = tally.ids.get(key)?.isNumber ? "z.number()" : "z.string()";
    lines.push(`// The arguments omit this in ${number(lost)} of ${counted(used, "handoff")} that used it.`);
    lines.push(`${property(key)}: ${/ids$/i.test(key) ? `z.array(${one})` : one}.optional(),`);
  }

  const all = tally.rules(names);
  const rules = all.slice(0, MAX_PATHS).map(({ kind, key, isPossible }) => ({
    path: pathOf(key),
    isUndecided: isPossible || kind === "name",
  }));
  const paths = rules.filter(({ isUndecided }) => !isUndecided).map(({ path }) => path);
  const undecided = rules.filter(({ isUndecided }) => isUndecided).map(({ path }) => path);
  const detectors = kinds.flatMap((row) => row.detectors);
  const guarded = [...paths.map(quoted), ...detectors].map((rule) => `${rule},`);
  if (all.length > MAX_PATHS) guarded.push(leftOut(all.length));
  if (undecided.length) {
    guarded.push(
      "// Guard these too, unless the receiver needs them:",
      ...undecided.map((path) => `// ${quoted(path)},`),
    );
  }
  // An id is meant to cross, and a key that is private in some records has its rule already.
  const others = otherKeys.filter(
    ({ key }) => /[^.]/.test(key) && !tally.ids.has(key) && !rules.some(({ path }) => path === pathOf(key)),
  );
  const suggested = others.slice(0, MAX_PATHS).map(({ key, handoffs: count }) => ({ path: pathOf(key), count }));
  if (suggested.length) {
    guarded.push(
      "// Values under these keys were copied into the arguments. Guard those that are private:",
      ...suggested.map(({ path, count }) => `// ${quoted(path)}, // in ${counted(count, "handoff")}`),
    );
  }
  if (others.length > MAX_PATHS) guarded.push(leftOut(others.length));
  const definition = [
    `name: ${quoted(`${words.join("-") || "handoff"}${/\d+$/.exec(exportedAs)?.[0].replace(/^/, "-") ?? ""}`)},`,
    block("fields: {", lines, "},"),
    guarded.length ? block("sensitive: [", guarded, "],") : "sensitive: [],",
  ];
  const source = `// From ${counted(handoffs, "logged call")} of ${tool === null ? "a tool whose name may be private" : quoted(tool)}.
${block(`export const ${exportedAs} = defineAllowlist({`, definition, "});")}`;
  return { exportedAs, fields: keys, sensitive: [...paths, ...detectors], undecided, source };
}

/** A module with a contract for each tool. */
export function draftModule(tallies: readonly ToolTally[], names: Names): { source: string; contracts: Drafted[] } {
  const taken = new Set<string>();
  const contracts = tallies.map((tally) => draftOne(tally, names, taken));
  const head = [
    "// Drafted by handoff-contract audit. Logs show what was sent, not what the receiver needs, so review every line.",
    'import { defineAllowlist } from "handoff-contract";',
    ...(contracts.some(({ sensitive }) => sensitive.some((rule) => rule.startsWith("pii.")))
      ? ['import { pii } from "handoff-contract/pii";']
      : []),
    ...(contracts.some(({ fields }) => fields.length) ? ['import * as z from "zod";'] : []),
  ];
  return { source: `${[head.join("\n"), ...contracts.map(({ source }) => source)].join("\n\n")}\n`, contracts };
}
