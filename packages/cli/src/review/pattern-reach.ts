import { type AST, RegExpParser } from "@eslint-community/regexpp";

/** The most that a text which matches a pattern can hold. Where that is hard to tell, it overstates. */
export interface Reach {
  /** Letters that the writer can choose from an alphabet wide enough to spell with. */
  readonly letters: number;
  /** Those of them that can be in a script which needs no spaces, such as Chinese. */
  readonly denseLetters: number;
  readonly spaces: number;
}

/** The reach of a part of a pattern, with what its surroundings need to know. */
interface Part extends Reach {
  /** Places where a letter can stand, from however few. */
  readonly places: number;
  /** Letters that can stand there. More are not needed than it takes to spell. */
  readonly alphabet: readonly string[];
  /** Whether every way through it passes `^`. */
  readonly starts: boolean;
  /** Whether every way through it passes `$`. */
  readonly ends: boolean;
}

export const UNLIMITED: Reach = { letters: Infinity, denseLetters: Infinity, spaces: Infinity };
const EMPTY: Part = { letters: 0, denseLetters: 0, spaces: 0, places: 0, alphabet: [], starts: false, ends: false };
const COUNTS = ["letters", "denseLetters", "spaces", "places"] as const;

// Twice what hexadecimal has, and enough for most of an English text.
const LETTERS_TO_SPELL = 12;
const DENSE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

let characters: { letters: string; spaces: string } | undefined;

function knownCharacters(): { letters: string; spaces: string } {
  if (!characters) {
    const all = Array.from({ length: 0x20000 }, (_, code) => String.fromCodePoint(code)).join("");
    // The letters that flags are made of spell as well as any.
    characters = { letters: all.replace(/[^\p{L}\p{RI}]/gu, ""), spaces: all.replace(/\S/g, "") };
  }
  return characters;
}

const classes = new Map<string, Part>();

/** The engine itself says what a class holds. A schema does not record the flag `s`, so it is assumed. */
function readClass(source: string, flags: string): Part {
  const pattern = new RegExp(source, `${flags}gs`);
  const known = classes.get(`${pattern}`);
  if (known) return known;
  const { letters, spaces } = knownCharacters();
  const found: string[] = letters.match(pattern) ?? [];
  const alphabet = [...new Set(found.map((letter) => letter.toLowerCase()))].slice(0, LETTERS_TO_SPELL);
  const spells = alphabet.length === LETTERS_TO_SPELL;
  const part = {
    ...EMPTY,
    alphabet,
    places: Number(found.length > 0),
    letters: Number(spells),
    denseLetters: Number(spells && DENSE.test(found.join(""))),
    spaces: Number(spaces.search(pattern) >= 0),
  };
  classes.set(`${pattern}`, part);
  return part;
}

function readCharacter(node: AST.Character): Part {
  const isLetter = (one: AST.Node | undefined): boolean =>
    one?.type === "Character" && /\p{L}/u.test(String.fromCodePoint(one.value));
  const character = String.fromCodePoint(node.value);
  const row = node.parent.type === "Alternative" ? node.parent.elements : [];
  const at = row.indexOf(node);
  // The letters of a word that the pattern spells out are not the writer's choice.
  if (isLetter(node) && !isLetter(row[at - 1]) && !isLetter(row[at + 1]))
    return { ...EMPTY, places: 1, alphabet: [character.toLowerCase()] };
  return { ...EMPTY, spaces: Number(/\s/.test(character)) };
}

function join(parts: readonly Part[], how: "all" | "one"): Part {
  const add = how === "all" ? (a: number, b: number): number => a + b : (a: number, b: number) => Math.max(a, b);
  const passes = (anchor: "starts" | "ends"): boolean => parts[how === "all" ? "some" : "every"]((one) => one[anchor]);
  return {
    ...EMPTY,
    ...Object.fromEntries(COUNTS.map((count) => [count, parts.reduce((sum, one) => add(sum, one[count]), 0)])),
    alphabet: [...new Set(parts.flatMap(({ alphabet }) => alphabet))].slice(0, LETTERS_TO_SPELL),
    starts: passes("starts"),
    ends: passes("ends"),
  };
}

/** Narrow classes that are offered together spell as one wide class does: `([a-f]|[g-m]|[n-z])`. */
function pooled(part: Part): Part {
  if (part.alphabet.length < LETTERS_TO_SPELL || part.letters) return part;
  return { ...part, letters: part.places, denseLetters: DENSE.test(part.alphabet.join("")) ? part.places : 0 };
}

function repeat(once: Part, { min, max }: AST.Quantifier): Part {
  const part = max > 1 ? pooled(once) : once;
  return {
    ...part,
    ...Object.fromEntries(COUNTS.map((count) => [count, part[count] && max && part[count] * max])),
    starts: part.starts && min > 0,
    ends: part.ends && min > 0,
  };
}

function read(root: AST.Pattern, flags: string): Part {
  const groups = new Map<AST.Node, Part>();

  function visitGroup(group: AST.Pattern | AST.Group | AST.CapturingGroup): Part {
    if (!groups.has(group)) {
      // A reference to a group from inside it matches nothing.
      groups.set(group, EMPTY);
      const branches = group.alternatives.map(({ elements }) => join(elements.map(visit), "all"));
      const part = join(branches, "one");
      const isByLine = group.type === "Group" && group.modifiers?.add.multiline;
      groups.set(group, {
        ...(branches.length > 1 ? pooled(part) : part),
        ...(isByLine && { starts: false, ends: false }),
      });
    }
    return groups.get(group) as Part;
  }

  function visit(node: AST.Element): Part {
    switch (node.type) {
      case "Assertion":
        // A lookaround only narrows, so it is safe to pass over.
        return { ...EMPTY, starts: node.kind === "start", ends: node.kind === "end" };
      case "Quantifier":
        return repeat(visit(node.element), node);
      case "Group":
      case "CapturingGroup":
        return visitGroup(node);
      case "Backreference":
        return { ...join([node.resolved].flat().map(visitGroup), "one"), starts: false, ends: false };
      case "Character":
        return readCharacter(node);
      default:
        return readClass(node.raw, flags);
    }
  }

  return visitGroup(root);
}

/** Reads a pattern's structure. One that is not tied to both ends of the text, or cannot be read, limits nothing. */
export function reachOf(source: string): Reach {
  // A schema does not record which syntax a pattern has, and some compile under one only.
  for (const flags of ["u", "v", ""]) {
    try {
      const syntax = { unicode: flags === "u", unicodeSets: flags === "v" };
      const whole = read(new RegExpParser().parsePattern(source, 0, source.length, syntax), flags);
      return whole.starts && whole.ends ? whole : UNLIMITED;
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
    }
  }
  return UNLIMITED;
}
