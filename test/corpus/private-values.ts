// The judge of what crossed. It imports nothing, so that it cannot share a mistake with the library.

export const KINDS = ["birth dates", "emails", "payment ids"] as const;
export type Counts = Record<(typeof KINDS)[number], number>;

const FINDERS: Record<keyof Counts, RegExp> = {
  "birth dates": /(?<=dob\\*": ?\\*")\d{4}-\d\d-\d\d/g,
  emails: /(?<!\\)\b[\w.+-]{1,64}@[a-z\d-]+(?:\.[a-z\d-]+)+/gi,
  "payment ids": /(?:credit_card|gift_card|certificate|paypal)_\d+/g,
};

const squash = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, "");

function spellings(kind: keyof Counts, value: string): string[] {
  if (kind !== "birth dates") return [value];
  const date = new Date(value);
  return [
    value,
    ...["en-US", "en-GB"].map((locale) => date.toLocaleDateString(locale, { dateStyle: "long", timeZone: "UTC" })),
  ];
}

/** How many of a record's distinct private values `text` holds, in any case or spacing. */
export function countPrivate(record: unknown, text: string): Counts {
  const source = JSON.stringify(record);
  const squashed = squash(text);
  const counts = KINDS.map((kind) => {
    const values = [...new Set(source.match(FINDERS[kind]))];
    return [
      kind,
      values.filter((value) => spellings(kind, value).some((form) => squashed.includes(squash(form)))).length,
    ];
  });
  return Object.fromEntries(counts);
}

export function total(counts: Counts): number {
  return KINDS.reduce((sum, kind) => sum + counts[kind], 0);
}
