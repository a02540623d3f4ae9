import { type Rewritten, rewrite } from "./rewritten";

// Colours and other controls of the screen, then links and titles, then changes of character set.
// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal codes are made of them
const TERMINAL_CODE = /\x1b(?:\[[0-?]{0,64}[ -/]?([@-~])|\][^\x07\x1b]{0,2048}(?:\x07|\x1b\\)|[()][0-B])/g;

const ENTITY = /&(?:amp;){0,3}(?:#(\d{1,7})|#[xX]([\da-fA-F]{1,6})|([A-Za-z][A-Za-z\d]{1,7}));/g;
const NAMED = new Map(
  (
    'amp& AMP& lt< LT< gt> GT> quot" QUOT" apos\' nbsp\xa0 ensp\u2002 emsp\u2003 thinsp\u2009 shy\xad zwj\u200d ' +
    "zwnj\u200c lrm\u200e rlm\u200f ndash– mdash— minus− hellip… lsquo‘ rsquo’ sbquo‚ ldquo“ rdquo” bdquo„ laquo« " +
    "raquo» bull• middot· copy© reg® trade™ euro€ pound£ yen¥ cent¢ sect§ para¶ deg° plusmn± times× divide÷ le≤ ge≥ " +
    "ne≠ asymp≈ infin∞ permil‰ microµ sup2² sup3³ frac12½ frac14¼ frac34¾ larr← rarr→ uarr↑ darr↓ check✓ iexcl¡ " +
    "iquest¿ ordfª ordmº szligß aeligæ AEligÆ oeligœ OEligŒ oslashø OslashØ ethð thornþ alphaα betaβ muμ DeltaΔ OmegaΩ"
  )
    .split(" ")
    .map((entry) => [entry.slice(0, -1), entry.slice(-1)]),
);
// `&eacute;` and its kind are a letter and the name of an accent.
const ACCENTS = new Map(
  Object.entries({ grave: 0, acute: 1, circ: 2, tilde: 3, uml: 8, ring: 10, caron: 12, cedil: 39 }).map(
    ([name, offset]) => [name, String.fromCharCode(0x300 + offset)],
  ),
);

export const INLINE_TAG = "a|b|i|u|em|strong|span|code|mark|small|font";
const BLOCK_TAG = "p|br|div|li|[ou]l|t[dhr]|h[1-6]|pre";
// What hides or strikes out text, and raises or lowers digits, changes its meaning, so those tags stay.
const TAG_OR_LINK = new RegExp(
  String.raw`</?(?:${INLINE_TAG}|(${BLOCK_TAG}))(?: [\w-]+=[^<>]{0,500})? ?/?>|\]\((?:https?:|[/#])[^\s()]{0,500}\)`,
  "g",
);

export function stripTerminalCodes(source: Rewritten): Rewritten {
  if (!source.text.includes("\x1b")) return source;
  // Moving the cursor parts two words, where a colour does not.
  return rewrite(source, TERMINAL_CODE, ([, command]) => (command && /[A-Hf]/.test(command) ? " " : ""));
}

/** Decodes HTML's numeric entities and its common named ones, also where they were encoded twice. */
export function decodeEntities(source: Rewritten): Rewritten {
  if (!source.text.includes("&")) return source;
  return rewrite(source, ENTITY, ([entity, decimal, hex, name]) => {
    if (!name) {
      const point = Number(decimal ?? `0x${hex}`);
      return point > 0x10ffff ? entity : String.fromCodePoint(point);
    }
    const accent = ACCENTS.get(name.slice(1));
    return NAMED.get(name) ?? (accent ? name[0] + accent : entity.replace(/(?:amp;)+/, ""));
  });
}

/** The text of a page: without HTML's layout tags, and without the targets of Markdown's links. */
export function stripTags(source: Rewritten): Rewritten {
  if (!source.text.includes("<") && !source.text.includes("](")) return source;
  return rewrite(source, TAG_OR_LINK, ([match, block]) => (block ? "\n" : match[0] === "]" ? "]" : ""));
}
