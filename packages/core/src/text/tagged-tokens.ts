// A quote may be taken from a page's source, where a tag can part a number from its sign or its other digits.
import { INLINE_TAG } from "./markup";

const TAGS = String.raw`(?:</?(?:${INLINE_TAG})(?: [\w-]+=[^<>]{0,500})? ?>){1,9}`;
const TAGS_BEFORE = new RegExp(String.raw`(?<=([^<>]{1,3})(${TAGS})([-.,\p{Sc}]?))`, "uy");
const TAGS_AFTER = new RegExp(`([-.,]?)(${TAGS})([^<>]{1,2})`, "uy");
const EMPHASIS = /^(?:<(?:[biu]|em|strong|mark)\b[^<>]*>)+$|^(?:<\/(?:[biu]|em|strong|mark)>)+$/;

// In these, `<` stands for the place in question.
const AFTER_SIGN = /(?<![\p{L}\d)\]%-])[-+]\p{Sc}?<\d/u;
const AT_JOINT = /\d(?:[-.,]<|<[-.,])\d|\p{L}(?:-<|<-)\p{L}/u;
const IN_WORD = /\d<\d|\p{Ll}<\p{Ll}/u;

function isCut(around: string, tags: string): boolean {
  // A style sheet may set two elements apart, so only emphasis is taken to stand inside a word.
  return AFTER_SIGN.test(around) || AT_JOINT.test(around) || (IN_WORD.test(around) && EMPHASIS.test(tags));
}

/** Whether the words from `start` to `end` are only part of a token, as in `-<b>5</b>` and `<b>1</b>,859`. */
export function cutsTaggedToken(text: string, start: number, end: number): boolean {
  TAGS_BEFORE.lastIndex = start;
  TAGS_AFTER.lastIndex = end;
  const [before, after] = [TAGS_BEFORE.exec(text), TAGS_AFTER.exec(text)];
  return Boolean(
    (before && isCut(`${before[1]}${before[3]}<${text[start]}`, before[2] as string)) ||
      (after && isCut(`${text[end - 1]}<${after[1]}${after[3]}`, after[2] as string)),
  );
}
