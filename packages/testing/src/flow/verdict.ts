import type { FlowTerms } from "@handoff-contract/core/internal";
import { table } from "../leak/report";
import type { Observation } from "./observations";
import { type Planted, showRule } from "./plant";

type Row = readonly [label: string, text: string];

/** What one run showed. */
export interface Trial extends FlowTerms {
  readonly observations: readonly Observation[];
  readonly seed: number;
}

const quoted = (names: Iterable<string>): string => Array.from(names, (name) => `"${name}"`).join(", ");

function failure({ seed }: Trial, heading: string, rows: readonly Row[]): Error {
  return new Error(table(heading, [...rows, ["Replay with:", `{ seed: ${seed} }`]]));
}

function barred({ readers }: FlowTerms, reader: string, labels: readonly string[]): string[] {
  return labels.filter((label) => !readers[reader]?.includes(label));
}

function routeOf({ via, labelled }: Observation, planted: Planted, earlier: readonly Observation[]): Row[] {
  const source = earlier.findLast(({ sightings }) => sightings.has(planted));
  const before: Row[] = source
    ? [["Before that:", `"${source.reader}" had it${source.via ? ` by ${source.via}` : ""}`]]
    : [];
  if (via === undefined) {
    const fix = "look for a tool without flow.tool, a reply without flow.view, or a history that agents share";
    return [["Route:", "around the flow"], ...before, ["To stop it:", fix]];
  }
  const why = labelled.includes(planted)
    ? "the flow knew the value, and did not know it again in this form"
    : "its rule had not found the value in this conversation. It must first pass with its key or its cue word";
  return [["Route:", via], ...before, ["Why:", why]];
}

/** The first value that reached a reader which is not cleared for it. */
export function findLeak(trial: Trial): Error | undefined {
  const leaks = trial.observations.flatMap((observation, index) =>
    [...observation.sightings].flatMap(([planted, sighting]) =>
      barred(trial, observation.reader, planted.labels).map((label) => {
        const summary = `"${label}" to "${observation.reader}"`;
        return { observation, index, planted, sighting, summary };
      }),
    ),
  );
  if (!leaks[0]) return undefined;
  const { observation, index, planted, sighting, summary } = leaks[0];
  const others = [...new Set(leaks.map((leak) => leak.summary))].slice(1);
  return failure(trial, `The flow leaks ${summary}`, [
    ["Value:", `${JSON.stringify(planted.value)}, planted for ${showRule(planted.rule)}`],
    ["Found at:", `${sighting.at}, ${sighting.form}`],
    ["Excerpt:", sighting.excerpt],
    ...routeOf(observation, planted, trial.observations.slice(0, index)),
    ...(others.length ? [["Also leaks:", others.join(", ")] as const] : []),
  ]);
}

/** Why a run without a leak shows nothing, if that is so. */
export function findGap(trial: Trial): Error | undefined {
  const { observations } = trial;
  const untested = (why: string, fix: string): Error =>
    failure(trial, `The flow was not tested: ${why}`, [["Fix:", fix]]);
  const labels = Object.keys(trial.labels);
  const entered = new Set(observations.flatMap(({ labelled }) => labelled.flatMap((planted) => planted.labels)));
  const absent = labels.filter((label) => !entered.has(label));
  if (absent.length) {
    const fix = "put text, or value(rule) under its key, in a turn's input or a tool's result, and use this same flow";
    return untested(`it was given no planted value of ${quoted(absent)}`, fix);
  }

  const restricted = Object.keys(trial.readers).filter((reader) => barred(trial, reader, labels).length);
  if (!restricted.length) return untested("every reader is cleared for every label", "clear each for what it needs");
  const reported = new Set(observations.flatMap(({ reader, via, isEmpty }) => (via || isEmpty ? [] : reader)));
  const fix = "call saw(reader, …) with each request that its model gets, or with its arguments if it is a tool";
  // Another test may be using the flow, and its conversations hold none of these values.
  const reached = new Set(
    observations.flatMap(({ reader, labelled, isEmpty }) => (labelled.length && !isEmpty ? reader : [])),
  );
  const unreported = restricted.filter((reader) => reached.has(reader) && !reported.has(reader));
  if (unreported.length) return untested(`saw was told nothing of ${quoted(unreported)}, which took part`, fix);
  for (const label of labels) {
    const uncleared = restricted.filter((reader) => barred(trial, reader, [label]).length);
    if (uncleared.length && !uncleared.some((reader) => reported.has(reader)))
      return untested(`no reader that must not see "${label}" took part`, `reach ${quoted(uncleared)}, and ${fix}`);
  }
  return undefined;
}
