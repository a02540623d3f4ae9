// Runs the rules that read a text itself, which are patterns and detectors.
import type { Steps } from "../steps";
import type { Span } from "../text/rewritten";
import type { Reading } from "./decode";
import { type Detector, detect, readsLabels } from "./detectors";

/** For each text, the key that it stood under, if any. */
export type Labels = (index: number) => string | undefined;

/** Hears of a match, by its place in a reading. */
type MatchListener = (reading: Reading, span: Span) => void;

export function searchPattern(rule: RegExp, all: readonly Reading[], hear: MatchListener): void {
  const pattern = new RegExp(rule.source, `${rule.flags.replace(/[gy]/g, "")}g`);
  for (const reading of all) {
    // `matchAll` copies the pattern, which costs more than most searches.
    if (reading.text.search(pattern) < 0) continue;
    for (const { 0: match, index } of reading.text.matchAll(pattern)) {
      if (match) hear(reading, { start: index, end: index + match.length });
    }
  }
}

export function* askDetector(
  detector: Detector,
  all: readonly Reading[],
  labels: Labels | undefined,
  hear: MatchListener,
): Steps<void> {
  const goesByCues = readsLabels(detector);
  const asked = all.map(({ text, owner, run }) => {
    const label = goesByCues && !run && labels?.(owner);
    return label ? `${label}: ${text}` : text;
  });
  const spans = yield* detect(detector, asked);
  all.forEach((reading, index) => {
    const text = asked[index] as string;
    const shift = text.length - reading.text.length;
    for (const { start, end } of spans.get(text) ?? []) {
      if (end > shift) hear(reading, { start: Math.max(0, start - shift), end: end - shift });
    }
  });
}
