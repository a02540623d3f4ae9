import type { Path } from "@handoff-contract/core/internal";
import { Dice } from "../state/dice";
import { ABSENT, type Edit } from "../state/edit";
import type { Survey } from "../state/survey";
import { varyLeaf } from "../state/vary";
import { SENDS, type Sender } from "./sender";
import { judge, type Leak } from "./trial";

const MAX_TRIES = 100;
const MAX_NEIGHBOURS = 20;

/** Drops ever smaller runs of items for as long as the rest still fails. */
async function fewest<Item>(
  items: readonly Item[],
  fails: (kept: Item[]) => Promise<boolean>,
): Promise<readonly Item[]> {
  let kept = items;
  let tries = 0;
  for (let size = kept.length; size >= 1; size = size > 1 ? Math.ceil(size / 2) : 0) {
    for (let start = 0; start < kept.length && tries++ < MAX_TRIES; ) {
      const fewer = kept.toSpliced(start, size);
      if (await fails(fewer)) kept = fewer;
      else start += size;
    }
  }
  return kept;
}

function overlap(a: Path, b: Path): boolean {
  return a.slice(0, b.length).every((key, index) => key === b[index]);
}

/** Leaves only the edits that the leak needs, then takes the withheld fields that play no part out of the state. */
export async function shrinkLeak(sender: Sender, found: Leak, { withheld, leaves }: Survey): Promise<Leak> {
  let smallest = found;
  const { base } = found.trial;
  const leaks = async (edits: readonly Edit[]): Promise<boolean> => {
    const { leak } = await judge(sender, { base, edits }, SENDS.whileShrinking);
    if (!leak || "canary" in leak !== "canary" in found) return false;
    smallest = leak;
    return true;
  };
  // A field of the user's own says more than a key that was added beside it.
  if ("canary" in found && !leaves.some(({ path }) => overlap(path, found.canary.path))) {
    const holder = found.trial.edits.find(({ canaries }) => canaries.includes(found.canary))?.path.slice(0, -1) ?? [];
    for (const leaf of leaves.filter(({ path }) => overlap(path, holder)).slice(0, MAX_NEIGHBOURS)) {
      if (await leaks([varyLeaf(leaf, new Dice(0))])) break;
    }
  }
  const needed = await fewest(smallest.trial.edits, async (edits) => edits.length > 0 && leaks(edits));

  // Removing a list's item would move the ones after it away from their paths.
  const idle = withheld.filter(
    ({ path }) => typeof path.at(-1) === "string" && !needed.some((edit) => overlap(edit.path, path)),
  );
  const removals = idle.map(({ path }): Edit => ({ path, values: [ABSENT, ABSENT], canaries: [] }));
  await fewest(removals, (spared) => {
    const stays = new Set(spared);
    return leaks([...needed, ...removals.filter((removal) => !stays.has(removal))]);
  });
  return smallest;
}
