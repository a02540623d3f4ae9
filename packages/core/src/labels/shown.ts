import { fold } from "../text/fold";
import { leavesOf } from "./map-leaves";
import { Place } from "./place";

/** From a label to the values of it that a reader was shown in clear. */
export type Shown = Record<string, string[]>;

export function addShown(shown: Shown, label: string, text: string): void {
  if (!Object.hasOwn(shown, label)) shown[label] = [text];
  else if (!shown[label]?.includes(text)) shown[label]?.push(text);
}

/** A value as a text spells it, in whatever case. */
export function spellingIn(text: string, value: string): string | undefined {
  if (text.includes(value)) return value;
  return [value.toLowerCase(), value.toUpperCase()].find((spelling) => text.includes(spelling));
}

/** The values among `shown` that `sent` really holds, or nothing. An upgrade or a schema may have respelt one. */
export function shownIn(shown: Shown | undefined, sent: unknown): Shown | undefined {
  if (!shown || !Object.keys(shown).length) return undefined;
  const texts = leavesOf(sent, new Place([]))
    .map(({ text }) => text)
    .join("\0");
  let folded: string | undefined;
  const heldAs = (value: string): string | [] => {
    const spelling = spellingIn(texts, value);
    if (spelling) return spelling;
    folded ??= fold(texts);
    return fold(value).length > 3 && folded.includes(fold(value)) ? value : [];
  };
  const entries = Object.entries(shown).flatMap(([label, values]) => {
    const held = [...new Set(values.filter((value) => value.trim()).flatMap(heldAs))];
    return held.length ? [[label, held] as const] : [];
  });
  return entries.length ? Object.fromEntries(entries) : undefined;
}
