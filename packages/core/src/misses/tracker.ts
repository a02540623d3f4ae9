import { DefinitionError, refusal } from "../errors";
import { isContract, isCount, modelOf } from "../pipeline/model";
import { checkOptionNames } from "../shape/option-names";
import { isObject } from "../shape/shape";
import { isSchemaMiss, splitObservations } from "../slots/observations";
import { readState, type Tally, writeState } from "./state";
import { ThemePool } from "./theme-pool";
import { fieldNameOf, LEXICAL_SIMILARITY, type Theme, themeOf } from "./themes";
import type { MissTheme, MissTracker, MissTrackerOptions } from "./types";

const MAX_TALLIES = 200;
const MAX_THEMES = 10_000;
// A theme starts as one remark among many, and has to be remembered until it recurs.
const REMEMBERED_PER_REPORTED = 5;

type LiveTally = Omit<Tally, "themes"> & { themes: ThemePool };

function show(theme: Theme): MissTheme {
  return { field: fieldNameOf(theme), count: theme.count, examples: [...theme.examples], suggested: theme.suggested };
}

function need(isMet: boolean, message: string): void {
  if (!isMet) throw new DefinitionError(message);
}

/**
 * Counts schema misses, groups them by theme, and suggests a field for each theme that recurs.
 *
 * @example
 * const misses = createMissTracker({ onSuggestion: ({ contract, field }) => console.log(`${contract} lacks ${field}`) });
 * await misses.record(toRepair, payload);
 */
export function createMissTracker(options: MissTrackerOptions = {}): MissTracker {
  checkOptionNames(options, ["suggestAt", "onSuggestion", "embed", "similarity", "maxThemes"]);
  const {
    suggestAt = 3,
    onSuggestion,
    embed,
    similarity = embed ? 0.6 : LEXICAL_SIMILARITY,
    maxThemes = 200,
  } = options;
  need(
    isCount(suggestAt) && isCount(maxThemes) && maxThemes <= MAX_THEMES && similarity > 0 && similarity <= 1,
    "suggestAt is a whole number from 1, maxThemes one from 1 to 10000, and similarity is above 0 and at most 1",
  );
  need(
    [embed, onSuggestion].every((hook) => hook === undefined || typeof hook === "function"),
    "embed and onSuggestion must be functions",
  );
  const tallies = new Map<string, LiveTally>();
  const capacity = Math.min(maxThemes * REMEMBERED_PER_REPORTED, MAX_THEMES);
  const keyOf = ({ contract, version }: Tally): string => `${version} ${contract}`;
  let dimensions = 0;

  /** Adds the counts, all or none, and returns the tally that each went to. */
  function count(added: Tally[]): LiveTally[] {
    const unseen = new Set(added.map(keyOf).filter((key) => !tallies.has(key)));
    if (tallies.size + unseen.size > MAX_TALLIES) {
      throw refusal("too_large", `a miss tracker holds at most ${MAX_TALLIES} versions of contracts`);
    }
    return added.map((one) => {
      const tally = tallies.get(keyOf(one)) ?? { ...one, handoffs: 0, misses: 0, themes: new ThemePool(capacity) };
      tallies.set(keyOf(one), tally);
      tally.handoffs += one.handoffs;
      tally.misses += one.misses;
      return tally;
    });
  }

  function checkVectors(themes: Theme[]): number {
    const length = dimensions || (themes[0]?.vector.length ?? 0);
    need(
      themes.every(({ vector }) => vector.length === length && !length === !embed && vector.every(Number.isFinite)),
      "embeddings must be finite, not all zero, and of one length. Merge only states saved with the same embed",
    );
    return length;
  }

  /** Groups at once, then calls back. */
  function group({ contract, version, themes }: LiveTally, added: Theme[]): Promise<unknown>[] {
    // Matches are found first, so that the themes of one saved state stay apart.
    const matches = added.map((theme) => themes.closest(theme, similarity));
    const ripe = added.flatMap((theme, at) => {
      const target = themes.add(theme, matches[at]);
      if (target.suggested || target.count < suggestAt) return [];
      target.suggested = true;
      return target;
    });
    return ripe.map(async (theme) => onSuggestion?.({ contract, version, ...show(theme) }));
  }

  return {
    async record(contract, payload) {
      const { name, version } = contract ?? {};
      // Where the contract has the slot, an object without it is an envelope or a state, and no clean handoff.
      const hasSlot = isContract(contract) && [...modelOf(contract).slots.values()].some(({ isMiss }) => isMiss);
      const text = (isObject(payload) &&
        (splitObservations(payload).observations ?? (hasSlot ? undefined : ""))) as string;
      need(
        typeof name === "string" && name.length <= 100 && isCount(version) && typeof text === "string",
        "record() takes a contract and its payload",
      );
      const misses = Number(isSchemaMiss(text));
      const [tally] = count([{ contract: name, version, handoffs: 1, misses, themes: [] }]);
      if (!misses) return;
      const theme = themeOf(text, embed && Array.from(await embed(text)));
      dimensions = checkVectors([theme]);
      await Promise.all(group(tally as LiveTally, [theme]));
    },
    report: () =>
      [...tallies.values()].map(({ themes, ...counts }) => {
        const largest = [...themes].sort((a, b) => b.count - a.count).slice(0, maxThemes);
        const dropped = largest.reduce((rest, theme) => rest - theme.count, counts.misses);
        return { ...counts, rate: counts.misses / counts.handoffs, themes: largest.map(show), dropped };
      }),
    save: () => writeState([...tallies.values()].map((tally) => ({ ...tally, themes: [...tally.themes] }))),
    async merge(saved) {
      const added = readState(saved);
      const length = checkVectors(added.flatMap(({ themes }) => themes));
      const own = count(added);
      dimensions = length;
      await Promise.all(added.flatMap(({ themes }, at) => group(own[at] as LiveTally, themes)));
    },
  };
}
