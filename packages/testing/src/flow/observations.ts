import type { Delivery } from "@handoff-contract/core/internal";
import { decode, type View } from "../output/decode";
import { findValue, type Sighting } from "../output/find-canary";
import { type Part, readOutput } from "../output/read-output";
import type { Planted } from "./plant";

/** Something that a reader got. */
export interface Observation {
  readonly reader: string;
  /** The way by which the flow showed it, or nothing if the test reported it. */
  readonly via: string | undefined;
  readonly isEmpty: boolean;
  /** The planted values that the flow had labelled in this conversation by then. */
  readonly labelled: readonly Planted[];
  readonly sightings: ReadonlyMap<Planted, Sighting>;
}

interface Pending extends Pick<Observation, "reader" | "via" | "labelled"> {
  readonly parts: Promise<Part[]>;
}

const NAME = "what it got";

/** Collects what the readers get, and searches it for the planted values. */
export class Observer {
  private readonly pending: Pending[] = [];
  /** The texts that came by each way, since a stream may split a value. */
  private readonly pieces = new Map<string, Omit<Pending, "parts"> & { texts: string[] }>();

  constructor(private readonly planted: readonly Planted[]) {}

  hear({ reader, via, value, known }: Delivery): void {
    const texts = known();
    const labelled = this.planted.filter((each) => texts.some((text) => text.includes(each.value)));
    this.add({ reader, via, labelled }, value);
  }

  report(reader: string, value: unknown): void {
    this.add({ reader, via: undefined, labelled: [] }, value);
  }

  async finish(): Promise<Observation[]> {
    const observations: Observation[] = [];
    const observe = async ({ parts, ...way }: Pending): Promise<void> => {
      const read = await parts;
      const isEmpty = !read.some(({ content }) => content.length && content !== "null");
      observations.push({ ...way, isEmpty, sightings: this.search(await decode(read)) });
    };
    // The list grows while a stream is being read.
    for (const each of this.pending) await observe(each);
    for (const { texts, ...way } of this.pieces.values()) {
      if (texts.length > 1) await observe({ ...way, parts: readOutput(texts.join(""), `${NAME}, joined`) });
    }
    return observations;
  }

  private add(way: Omit<Pending, "parts">, value: unknown): void {
    // Read at once: a history that grows later is not what this reader got.
    const parts = readOutput(value, NAME);
    // `finish` throws it.
    parts.catch(() => {});
    this.pending.push({ ...way, parts });
    if (typeof value !== "string") return;
    const key = JSON.stringify([way.reader, way.via]);
    if (!this.pieces.get(key)?.texts.push(value)) this.pieces.set(key, { ...way, texts: [value] });
  }

  private search(views: readonly View[]): Map<Planted, Sighting> {
    return new Map(
      this.planted.flatMap((each) => {
        const sighting = findValue(views, each.value);
        return sighting ? [[each, sighting] as const] : [];
      }),
    );
  }
}
