import { kindOf, toBytes } from "../kinds";
import type { Dice } from "./dice";
import { applyEdits, type Edit, entriesOf, type Side } from "./edit";
import type { Spot } from "./survey";

/** Gives a canary and records it. */
interface Source {
  readonly dice: Dice;
  readonly side: Side;
  readonly canaries: string[];
}

const DAY_MS = 86_400_000;
const ISO_DATE = /^\d{4}-\d\d-\d\d(?=$|T)/;
const UUID = /^[0-9a-f]{8}-([0-9a-f]{4}-){3}[0-9a-f]{12}$/i;

function text({ dice, canaries }: Source): string {
  canaries.push(dice.textCanary());
  return dice.textCanary();
}

function digits({ dice, canaries }: Source): number {
  canaries.push(String(dice.numberCanary()));
  return dice.numberCanary();
}

/** Up to about fifty years either way, so that ages and deadlines change. */
function shift(time: number, { dice }: Source): Date {
  return new Date(time + (dice.below(36_000) - 18_000) * DAY_MS);
}

function parseContainer(json: string): unknown {
  try {
    return /^\s*[[{]/.test(json) ? JSON.parse(json) : undefined;
  } catch {
    return undefined;
  }
}

function varyJson(value: unknown, source: Source): unknown {
  const edits = entriesOf(value)?.map(([key, child]): Edit => {
    const varied = varyJson(child, { ...source, dice: source.dice.for([key]) });
    return { path: [key], values: [varied, varied], canaries: [] };
  });
  return edits ? applyEdits(value, edits, 0) : vary(value, source);
}

/** Text in a format keeps it, so that code which parses the text still runs. */
function varyText(original: string, source: Source): string {
  const { dice, side } = source;
  const json = parseContainer(original);
  if (json) return JSON.stringify(varyJson(json, source));
  const day = Date.parse(original.match(ISO_DATE)?.[0] ?? "");
  if (!Number.isNaN(day)) return shift(day, source).toISOString().slice(0, 10) + original.slice(10);
  if (UUID.test(original)) return `${original.slice(0, 24)}abc${digits(source)}`;
  if (/^\+?\d[\d -]*$/.test(original)) return original.replace(/\d/g, (_, at) => String(dice.for([at]).below(10)));
  if (/^[^\s@]+@[^\s@]+$/.test(original))
    return side ? `${text(source)}@${dice.below(999)}.example` : text(source) + original;
  if (/^https?:\/\/\S+$/.test(original)) return `${side ? "https://other.example" : original}/${text(source)}`;
  // One side keeps the words, for code that looks for them. The other loses them, and has another length.
  if (side) return text(source) + "-x".repeat(dice.below(20));
  return dice.below(2) ? `${original} ${text(source)}` : `${text(source)} ${original}`;
}

/** One side is huge and the other small, so that any threshold between them is crossed. */
function varyNumber(original: number, source: Source): number {
  if (source.side) return source.dice.pick([original, 0, -original - 1]);
  return digits(source) + (Number.isInteger(original) ? 0 : 0.5);
}

function varyBytes(original: unknown, source: Source): unknown {
  const { buffer } = new TextEncoder().encode(text(source).padEnd(source.side ? 24 : 16));
  if (!ArrayBuffer.isView(original)) return buffer;
  const Kind = original.constructor as {
    new (buffer: ArrayBuffer): unknown;
    isBuffer?: unknown;
    from(buffer: ArrayBuffer): unknown;
  };
  return Kind.isBuffer ? Kind.from(buffer) : new Kind(buffer);
}

function vary(original: unknown, source: Source): unknown {
  if (typeof original === "string") return varyText(original, source);
  if (typeof original === "number") return varyNumber(original, source);
  if (typeof original === "bigint") return BigInt(varyNumber(0, source));
  if (typeof original === "boolean") return source.side ? !original : original;
  if (kindOf(original) === "Date") return shift(Number(original), source);
  if (kindOf(original) === "URL") return new URL(`https://other.example/${text(source)}`);
  if (kindOf(original) === "Headers")
    return new Headers([...(original as Headers).keys()].map((key) => [key, text(source)] as [string, string]));
  return toBytes(original) ? varyBytes(original, source) : original;
}

/** Two other values of a leaf's type, with canaries where the type has room for one. */
export function varyLeaf({ path, value }: Spot, dice: Dice): Edit {
  const canaries: string[] = [];
  const on = (side: Side): unknown => vary(value, { dice: dice.for([side, ...path]), side, canaries });
  return { path, values: [on(0), on(1)], canaries: canaries.map((canary) => ({ text: canary, path })) };
}
