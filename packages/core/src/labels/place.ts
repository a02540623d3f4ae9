import { type PathRule, plainKey } from "../guard/rules";

/** A path of some labels, and the keys of it that are still to come. */
export interface Sought {
  readonly rest: readonly string[];
  readonly labels: readonly string[];
}

export function soughtBy({ keys }: PathRule, labels: readonly string[]): Sought {
  return { rest: keys.map(looseKey), labels };
}

function looseKey(key: string): string {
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
  ) {}

  into(step: string | number): Place {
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
    return new Place(this.paths, isIndex ? this.key : step, labels, begun);
  }

  /** The place of an object's key. Under a label, only a key that holds an id is part of the value. */
  ofKey(key: string): Place {
    return new Place(this.paths, "", key.length > 5 && /(?:\d\D*){4}/.test(key) ? this.labels : []);
  }
}
