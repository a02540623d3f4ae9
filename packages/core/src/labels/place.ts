import { type PathRule, plainKey } from "../guard/rules";
import { MAX_DEPTH } from "../limits";
import { isDataKey } from "./common-words";

/** A path of some labels, and the keys of it that are still to come. */
export interface Sought {
  readonly rest: readonly string[];
  readonly labels: readonly string[];
}

/** A list of rows, or one row, and the names that each column may go by. */
interface Table {
  readonly columns: readonly (readonly string[])[];
  readonly isRow: boolean;
}

export function soughtBy({ keys }: PathRule, labels: readonly string[]): Sought[] {
  const rest = keys.map(looseKey);
  const names = rest.filter((key) => key !== "*");
  // A table flattens `customer.dob` into one name.
  return [{ rest, labels }, ...(names.length > 1 && rest.at(-1) !== "*" ? [{ rest: [names.join("")], labels }] : [])];
}

export function looseKey(key: string): string {
  return plainKey(key).replaceAll(" ", "");
}

export function joinLabels(known: readonly string[], more: readonly string[]): readonly string[] {
  return more.every((label) => known.includes(label)) ? known : [...new Set([...known, ...more])];
}

/** Where a walk over data stands. Tools' results have no common root, so a path may begin at any depth. */
export class Place {
  constructor(
    private readonly paths: readonly Sought[],
    /** The nearest key. */
    readonly key = "",
    /** The labels of the paths that lead here, or to something around this place. */
    readonly labels: readonly string[] = [],
    private readonly begun: readonly Sought[] = [],
    private readonly isItem = false,
    readonly table?: Table,
  ) {}

  into(step: string | number): Place {
    const own = this.follow(step);
    if (typeof step === "number" || !step.includes(".")) return own;
    // A flattened key, such as `patient.diagnosis`, is a path of its own.
    return own.joined(step.split(".", MAX_DEPTH).reduce<Place>((place, part) => place.follow(part), this));
  }

  /** This member of `holder`, which also goes by each of `names`. */
  alsoNamed(names: readonly string[], holder: Place): Place {
    return names.reduce<Place>((place, name) => place.joined(holder.into(name)), this);
  }

  asTable(columns: Table["columns"], isRow: boolean): Place {
    return new Place(this.paths, this.key, this.labels, this.begun, this.isItem, { columns, isRow });
  }

  private joined(other: Place): Place {
    const labels = joinLabels(this.labels, other.labels);
    const begun = other.begun.length ? [...new Set([...this.begun, ...other.begun])] : this.begun;
    return new Place(this.paths, labels === this.labels ? this.key : other.key, labels, begun, this.isItem);
  }

  private follow(step: string | number): Place {
    const isIndex = typeof step === "number";
    const name = isIndex ? `${step}` : looseKey(step);
    let { labels } = this;
    // A path may leave a list's positions out.
    const begun = isIndex ? [...this.begun] : [];
    for (const path of this.begun.length ? [...this.paths, ...this.begun] : this.paths) {
      if (path.rest[0] !== name && path.rest[0] !== "*") continue;
      if (path.rest.length === 1) labels = joinLabels(labels, path.labels);
      else begun.push({ ...path, rest: path.rest.slice(1) });
    }
    return new Place(this.paths, isIndex ? this.key : step, labels, begun, isIndex);
  }

  /** The place of an object's key. Under a label, a key that is data is part of the value. */
  ofKey(key: string, isFlag: boolean): Place {
    const isValue = this.labels.length && isDataKey(key, isFlag, this.isItem ? "" : this.key);
    return new Place(this.paths, "", isValue ? this.labels : []);
  }
}
