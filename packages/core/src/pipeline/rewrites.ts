// A schema or a redaction may rewrite a text. That must neither unmask a labelled value nor break a mask.
import type { HandoffIssue, Path } from "../errors";
import type { Guard } from "../guard/guard";
import type { Lens } from "../labels/lens";
import { spellingIn } from "../labels/shown";
import { findMasks } from "../text/masks";
import type { Passage } from "./hop";

/** A string that validation changed. `after` is what stands in its place, or the whole of a list that it was in. */
interface Rewrite {
  readonly path: Path;
  readonly before: string;
  readonly after: string;
}

function rewritesIn(before: unknown, after: unknown, path: Path = []): Rewrite[] {
  if (before === after) return [];
  if (typeof before === "string") return [{ path, before, after: typeof after === "string" ? after : "" }];
  if (typeof before !== "object" || before === null) return [];
  const isList = Array.isArray(before);
  const rewrites = Object.entries(before).flatMap(([key, member]) =>
    rewritesIn(member, Object(after)[key], [...path, isList ? Number(key) : key]),
  );
  if (!isList || !rewrites.length) return rewrites;
  // A schema may sort a list, or drop its repeats.
  const all = JSON.stringify(after ?? []);
  return rewrites.map((rewrite) => ({ ...rewrite, after: all }));
}

export function cannotMask({ to }: Passage, path: Path): HandoffIssue {
  const message = `holds a value that "${to}" may not see, and cannot hold a mask in its place. Leave it out, or make this field a plain string`;
  return { code: "cannot_mask", path, message };
}

/** The fields that lost a mask in validation, to a rewrite or to a union's narrower branch. */
export function brokenMasks(passage: Passage, given: object, validated: object): HandoffIssue[] {
  const namesIn = (text: string): string[] => findMasks(text).map(({ name }) => name);
  return rewritesIn(given, validated)
    .filter(({ before, after }) =>
      namesIn(before).some((name) => passage.lens.vault.named(name) && !namesIn(after).includes(name)),
    )
    .map(({ path }) => cannotMask(passage, path));
}

/** `HIV` is matched only in capitals, and `.toLowerCase()` has made another spelling of it. */
export function learnRespelt({ vault }: Lens, given: object, validated: object): void {
  for (const { before, after } of rewritesIn(given, validated)) {
    for (const { start, end, labels } of vault.copiesIn(before)) {
      const text = spellingIn(after, before.slice(start, end));
      if (text && !before.includes(text)) vault.note({ text, labels, key: "", isSought: true });
    }
  }
}

/** What a redaction leaves of a labelled value is no longer a copy of it, so it is learnt by itself. */
export function learnRedacted(lens: Lens, guard: Guard): void {
  const values = lens.vault.all().filter(({ text, isSought }) => isSought && /\S\s+\S/.test(text));
  guard.scan(values.map(({ text }) => text)).forEach((findings, at) => {
    const { text, labels } = values[at] as (typeof values)[number];
    const holes = findings.toSorted((a, b) => a.start - b.start);
    if (holes.length) lens.learnRest(text, { start: 0, end: text.length, labels }, holes);
  });
}
