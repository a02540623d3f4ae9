import { type Printed, printedObjects } from "../../transcript/printed-objects";
import type { ToolCall } from "../../transcript/transcript";
import { type Item, isItem } from "../../transcript/values";

/** What the latest result that holds a key says of it. */
export type Found = { readonly call: ToolCall; readonly key: readonly string[] } & (
  | { readonly record: unknown }
  | { readonly problem: "unfit" | "twins" }
);

/** Turns a tool's object into the record that crosses, or into `undefined` if it does not fit. */
type Fit = (object: Item) => unknown;

/** An object of a result, with the key that it stands for. */
interface Holder extends Printed {
  /** The object with its key. A key that came from elsewhere is tried as text and as a number. */
  readonly forms: readonly Item[];
  /** The nearest object around it that has a key of its own. */
  readonly within: Holder | undefined;
}

interface Holders {
  readonly key: string[];
  readonly call: ToolCall;
  readonly objects: Holder[];
  /** Whether the key is the call's alone, and no object states it. */
  readonly isImplied: boolean;
  /** Whether the result is about other records too, so that its wrapping says nothing of this one. */
  isAside: boolean;
}

const MAX_ANCESTORS = 32;
const LOOKS_LIKE_ID = /\d|^[A-Z][A-Z_.-]*$/;

export function keyText(value: unknown): string | undefined {
  return typeof value === "string" || typeof value === "number" ? `${value}` : undefined;
}

function retyped(value: unknown): unknown {
  if (typeof value === "number") return `${value}`;
  return `${Number(value)}` === value ? Number(value) : value;
}

function ancestors<Node>(first: Node | undefined, next: (node: Node) => Node | undefined): Node[] {
  const all: Node[] = [];
  for (let node = first; node && all.length < MAX_ANCESTORS; node = next(node)) all.push(node);
  return all;
}

/** A test for objects such as `{ "A17": {…}, "B18": {…} }`, whose names are keys, where `{ "data": {…} }` only wraps. */
function mapTest(input: Item, parts: readonly string[]): (object: Item) => boolean {
  const asked = new Set(parts.flatMap((part) => [input[part], input[`${part}s`]].flat().map(keyText)));
  const known = new Map<Item, boolean>();
  return (object) => {
    if (!known.has(object)) {
      const names = Object.keys(object).filter((name) => isItem(object[name]));
      known.set(object, names.some((name) => asked.has(name)) || names.every((name) => LOOKS_LIKE_ID.test(name)));
    }
    return known.get(object) as boolean;
  };
}

/** The objects of one result, by their keys. A map's names, or else the call's input, supply what an object lacks. */
function holdersIn(call: ToolCall, parts: readonly string[]): Holders[] {
  const input = isItem(call.input) ? call.input : {};
  const isMap = mapTest(input, parts);
  const named = new Map<string, Holders>();
  const implied = new Map<string, Holders>();
  const claimed = new Map<Printed | undefined, Holder | undefined>();
  for (const printed of printedObjects(call.output)) {
    const { object, parent, name, isFragment } = printed;
    const states = (part: string): boolean => Object.hasOwn(object, part);
    const isEntry =
      !parts.some(states) &&
      parent !== undefined &&
      name !== undefined &&
      isMap(parent.object) &&
      isItem(parent.object[name]);
    const isNamed = isEntry || parts.some(states);
    const within = claimed.get(parent);
    if (isNamed || claimed.has(parent)) claimed.set(printed, within);
    // What lies inside a record, or may have before a cut, is a part of it, and not the thing that the call asked for.
    if (!isNamed && (claimed.has(printed) || isFragment)) continue;
    const given = isEntry && parts.length === 1 ? { [parts[0] as string]: name } : input;
    const key = parts.map((part) => keyText(states(part) ? object[part] : given[part]));
    if (!key.every((text) => text !== undefined) || (isEntry && !key.includes(name))) continue;
    const lacking = parts.filter((part) => !states(part));
    const formWith = (read: (value: unknown) => unknown): Item => ({
      ...object,
      ...Object.fromEntries(lacking.map((part) => [part, read(given[part])])),
    });
    const holder = {
      ...printed,
      within,
      forms: lacking.length ? [(one: unknown) => one, retyped].map(formWith) : [object],
    };
    if (isNamed) claimed.set(printed, holder);
    const [byKey, id] = [isNamed ? named : implied, JSON.stringify(key)];
    const holders = byKey.get(id) ?? { key, call, objects: [], isImplied: !isNamed, isAside: false };
    byKey.set(id, holders);
    holders.objects.push(holder);
  }
  const unnamed = [...implied].flatMap(([id, holders]) =>
    named.has(id) ? [] : { ...holders, isAside: named.size > 0 },
  );
  return [...named.values(), ...unnamed];
}

/** The records in some calls' results. Only the latest result for a key counts, even if it does not fit. */
export class Records {
  private readonly byKey = new Map<string, Holders[]>();
  private readonly fitted = new Map<Holder, unknown>();

  constructor(
    calls: readonly ToolCall[],
    private readonly parts: readonly string[],
    private readonly fit: Fit,
  ) {
    for (const holders of calls.toReversed().flatMap((call) => holdersIn(call, parts))) {
      const id = JSON.stringify(holders.key);
      if (!this.byKey.get(id)?.push(holders)) this.byKey.set(id, [holders]);
    }
  }

  get(key: readonly unknown[]): Found | undefined {
    const results = this.byKey.get(JSON.stringify(key)) ?? [];
    const fits = (holder: Holder): boolean => this.recordOf(holder) !== undefined;
    const isInner = ({ within }: Holder): boolean => ancestors(within, (outer) => outer.within).some(fits);
    // Inside another record, what does not fit is a mention. And every table counts from 1, so there a number may be
    // a customer's as well as an order's: it counts only if no record stands alone under it.
    const isCounter = key.every((text) => /^\d+$/.test(`${text}`));
    const counts = (holder: Holder): boolean => !isInner(holder) || (!isCounter && fits(holder));
    for (const test of isCounter ? [counts, fits] : [counts]) {
      for (const holders of results) {
        const found = this.judge(holders, holders.objects.filter(test));
        if (found) return found;
      }
    }
    return undefined;
  }

  all(): Found[] {
    return [...this.byKey.values()].flatMap(([latest]) => this.get((latest as Holders).key) ?? []);
  }

  private recordOf(holder: Holder): unknown {
    if (!this.fitted.has(holder))
      this.fitted.set(
        holder,
        holder.forms.reduce<unknown>((record, form) => record ?? this.fit(form), undefined),
      );
    return this.fitted.get(holder);
  }

  /** Whether an object around this one has all the record's fields, so that it may be the one that was asked for. */
  private isShadowed(holder: Holder): boolean {
    const names = Object.keys(this.recordOf(holder) as Item).filter((name) => !this.parts.includes(name));
    const around = ancestors(holder.parent, ({ parent }) => parent);
    return around.some(({ object }) => names.every((name) => Object.hasOwn(object, name)));
  }

  private judge({ key, call, isImplied, isAside }: Holders, objects: readonly Holder[]): Found | undefined {
    const fitting = objects.filter((holder) => this.recordOf(holder) !== undefined);
    if (!fitting.length) return isAside || !objects.length ? undefined : { call, key, problem: "unfit" };
    if (isImplied && fitting.every((holder) => this.isShadowed(holder))) return { call, key, problem: "unfit" };
    // An object that does not fit only mentions the key, unless it stands in the same list as one that does.
    const lists = new Set(fitting.map(({ list }) => list));
    const rivals = objects.filter((one) => this.recordOf(one) !== undefined || (one.list && lists.has(one.list)));
    const differ = new Set(rivals.map((one) => JSON.stringify(this.recordOf(one)))).size > 1;
    return differ ? { call, key, problem: "twins" } : { call, key, record: this.recordOf(fitting[0] as Holder) };
  }
}
