// After these a full stop ends no sentence. Splitting there would make "Smith about it." the user's own words.
const SHORTENED = String.raw`(?<!(?:^|[\s(.])(?:\p{L}|mrs?|ms|dr|prof|st|no|nr|vs|etc|approx|inc|ltd|jr|sr)\.)`;
const SENTENCE_END = new RegExp(String.raw`(?<=[.!?।۔؟]["'”’)]?)${SHORTENED}(?<!\.\.)\s+|(?<=[。！？])(?!\0)`, "iu");
// A line that goes on in lower case was only wrapped, and one that ends in a colon governs those below it.
const LINE_END = /(?<![:：\s])[ \t]*\r?\n\s*(?=[^\p{Ll}\s])|(?<![:：\s])[ \t]*\r?\n\s*\n/u;
const BULLET = /^(?:[-*•]|\d{1,2}[.)])\s+/;
// "Never do this:" governs every item of its list.
const GOVERNED_LIST = /[:：](?:[ \t\r]*\n\s*(?:[-*•]|\d{1,2}[.)])[ \t].*)+/g;
const GLUE = "\0";

/** A text as it is compared: its spacing, case and closing full stop do not count. A question mark does. */
export function plainSentence(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[’‘]/g, "'")
    .replace(/(?<![.!。！।۔])[.!。！।۔]+$/, "")
    .toLowerCase();
}

/** The whole sentences of a text. Where it is in doubt, two stay one, which costs only a limit's attribution. */
export function sentencesOf(text: string): string[] {
  return text
    .replace(GOVERNED_LIST, (list) => list.replace(/\s+|(?<=[。！？])(?=\S)/g, GLUE))
    .split(LINE_END)
    .flatMap((line) => line.trim().replace(BULLET, "").split(SENTENCE_END))
    .map((sentence) => plainSentence(sentence.replaceAll(GLUE, " ")))
    .filter(Boolean);
}
