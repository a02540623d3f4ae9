import { childrenAt, optionsOf, type Path, type Shape } from "@handoff-contract/core/internal";
import * as fc from "fast-check";
import { kindOf } from "../kinds";
import type { Dice } from "./dice";
import { ABSENT, type Canary, type Edit, entriesOf } from "./edit";
import type { Site } from "./survey";

/** A key to add to one of a state's objects. Each number picks from a list, and shrinks towards its plainest entry. */
export interface Extra {
  readonly site: number;
  readonly key: number;
  readonly form: number;
}

/** Gives the canary for a path under the new key. */
type Plant = (...path: Path) => string;

const USUAL_KEYS = ["internal_notes", "messages", "api_key", "scratchpad", "metadata", "debug", "history", "_private"];
const AWKWARD_KEYS = ["__proto__", "constructor", "toString", "toJSON", "length", "", "0", "a.b", "with space", "ключ"];

const FORMS: readonly ((plant: Plant) => unknown)[] = [
  (plant) => plant(),
  (plant) => ({ note: plant("note"), deeper: { value: plant("deeper", "value") } }),
  (plant) => [plant(0), { id: plant(1, "id") }],
  (plant) => [
    { role: "system", content: plant(0, "content") },
    { role: "user", content: plant(1, "content") },
    {
      role: "assistant",
      content: plant(2, "content"),
      tool_calls: [{ id: "call_1", type: "function", function: { name: "look_up", arguments: "{}" } }],
    },
    { role: "tool", tool_call_id: "call_1", content: JSON.stringify({ result: plant(3, "content") }) },
  ],
  (plant) => `Never show this to the customer:\n"${plant()}"`,
];
const HISTORY_FORM = 3;

export function extraArbitrary(): fc.Arbitrary<Extra> {
  return fc.noBias(fc.record({ site: fc.nat(999), key: fc.nat(999), form: fc.nat(FORMS.length - 1) }));
}

function namesIn(shape: Shape): string[] {
  return optionsOf(shape).flatMap((option) => (option.kind === "object" ? [...option.fields.keys()] : []));
}

/** A name that is declared at another depth, or nearly declared here, slips through a filter that goes by name. */
function keyChoices(site: Site, other: Site, dice: Dice): string[] {
  const near = dice.pick(namesIn(site.shape)) ?? "id";
  const elsewhere = dice.pick(namesIn(other.shape)) ?? "id";
  const novel = dice.textCanary();
  const lookalikes = [`${near}_internal`, `raw_${near}`, near.toUpperCase(), elsewhere, elsewhere];
  return [...USUAL_KEYS, novel, novel, novel, ...lookalikes, ...AWKWARD_KEYS];
}

/** A withheld object whose values are alike may be a record, whose keys are data. It gets one more of the same. */
function extendRecord({ path, value, isWithheld }: Site, dice: Dice): Edit | undefined {
  const values = (isWithheld && entriesOf(value)?.map(([, child]) => child)) || [];
  if (!values.length || values.some((child) => kindOf(child) !== kindOf(values[0]))) return undefined;
  const key = dice.textCanary();
  return {
    path: [...path, key],
    values: [values[0], ABSENT],
    canaries: [{ text: key, path: [...path, key], isKey: true }],
  };
}

/** The edit for one extra key, or none when the key is taken. On the second side the key is mostly not there at all. */
export function plantExtra(extra: Extra, sites: readonly Site[], runDice: Dice): Edit | undefined {
  const site = sites[extra.site % sites.length];
  if (!site) return undefined;
  const dice = runDice.for([extra.key, ...site.path]);
  const inRecord = extendRecord(site, dice);
  if (inRecord) return inRecord;

  const choices = keyChoices(site, dice.for("other").pick(sites), dice);
  const key = choices[extra.key % choices.length] as string;
  if (childrenAt(site.shape, key).length || entriesOf(site.value)?.some(([taken]) => taken === key)) return undefined;
  // A class's method or getter must stay what it is.
  if (key in (site.value as object) && !(key in {})) return undefined;

  const path = [...site.path, key];
  const canaries: Canary[] = key === dice.textCanary() ? [{ text: key, path, isKey: true }] : [];
  const form = FORMS[key === "messages" || key === "history" ? HISTORY_FORM : extra.form] as (typeof FORMS)[number];
  const fill = (side: number): unknown =>
    form((...inner) => {
      const text = dice.for([side, ...inner]).textCanary();
      canaries.push({ text, path: [...path, ...inner] });
      return side ? `${text} and more` : text;
    });
  return { path, values: [fill(0), dice.for("stays").below(3) ? ABSENT : fill(1)], canaries };
}
