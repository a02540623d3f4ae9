import * as fc from "fast-check";
import { kindOf } from "../kinds";
import { patternOf } from "../paths";
import { Dice } from "./dice";
import { ABSENT, type Edit, UNCHANGED } from "./edit";
import { type Extra, extraArbitrary, plantExtra } from "./extras";
import type { Survey } from "./survey";
import { varyLeaf } from "./vary";

/** The random part of what is planted in one state. */
export interface Planting {
  readonly salt: number;
  readonly extras: readonly Extra[];
  /** Whether every object gets an extra key. */
  readonly everywhere: boolean;
}

export function plantingArbitrary(): fc.Arbitrary<Planting> {
  return fc.record({
    everywhere: fc.nat(3).map((quarter) => quarter === 3),
    extras: fc.array(extraArbitrary(), { maxLength: 4 }),
    salt: fc.noShrink(fc.noBias(fc.integer())),
  });
}

/**
 * Changing `role` or `type` can hide the leak of the text beside it, or stop the handoff altogether. So runs differ:
 * one kind of field changes, or a share of the kinds, or all.
 */
function varyOwnFields({ leaves, withheld }: Survey, dice: Dice): Edit[] {
  const share = dice.for("share").pick([0, 0, 1, 2, 2, 4]);
  const always = dice.for("always").pick([...new Set(leaves.map(({ path }) => patternOf(path)))]);
  const isChosen = (pattern: string): boolean => pattern === always || dice.for(pattern).below(4) < share;
  const edits = leaves.filter(({ path }) => isChosen(patternOf(path))).map((leaf) => varyLeaf(leaf, dice));
  for (const { path, value } of withheld) {
    const length = ["Array", "Set"].includes(kindOf(value)) ? [...(value as unknown[])].length : 0;
    if (!length || dice.for(["shorten", ...path]).below(8) >= share) continue;
    edits.push({ path: [...path, length - 1], values: [UNCHANGED, ABSENT], canaries: [] });
  }
  return edits;
}

/** What to change in a state. There is always something, unless the state has no withheld field and no room for one. */
export function planEdits(survey: Survey, { salt, extras, everywhere }: Planting): Edit[] {
  const dice = new Dice(salt);
  const { sites } = survey;
  const own = varyOwnFields(survey, dice);
  // Code that is strict about its state refuses any new key, so a state with fields of its own often gets none.
  if (own.length && dice.for("no extras").below(2)) return own;

  const atEverySite = sites.map((_, site) => ({ site, key: dice.for([site]).below(999), form: 0 }));
  const added = new Map<string, Edit>();
  const add = (extra: Extra): void => {
    const edit = plantExtra(extra, sites, dice);
    if (edit) added.set(JSON.stringify(edit.path), edit);
  };
  [...(everywhere ? atEverySite : []), ...extras].forEach(add);
  for (let key = 0; !own.length && !added.size && key < 20; key++) add({ site: 0, key, form: 0 });
  return [...own, ...added.values()];
}
