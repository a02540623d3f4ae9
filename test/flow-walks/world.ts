import type { Detector } from "handoff-contract";
import { defineFlow, type Flow, type FlowStore } from "handoff-contract/flow";
import { pii } from "handoff-contract/pii";
import type { Random } from "./random";

/** A rule, how to make a value that it finds, and the keys under which that must stand. */
export interface Kind {
  readonly rule: string | RegExp | Detector;
  readonly keys: readonly string[];
  make(random: Random): string;
}

const lower = (random: Random, pattern: string): string => random.fill(pattern).toLowerCase();
const keyed = (rule: string, make: Kind["make"]): Kind => ({ rule, keys: rule.split("."), make });

const KINDS: readonly Kind[] = [
  keyed("diagnosis", (random) => lower(random, "??????? ????????")),
  keyed("icd", (random) => random.pick([..."GHJKMNQ"]) + random.fill("##")),
  keyed("patient.surname", (random) => `Ø${lower(random, "?????")}-Mü${lower(random, "????")}`),
  keyed("salary", (random) => random.fill("7########")),
  keyed("voucher", (random) => random.fill("$????&????+##!")),
  { rule: /ACCT-\d{8}/, keys: [], make: (random) => random.fill("ACCT-########") },
  { rule: pii.card, keys: [], make: (random) => random.card() },
  { rule: pii.email, keys: [], make: (random) => lower(random, "?????.??????@example.com") },
];

/** A store that answers late and in any order, and that can be made to fail. */
export class UnsteadyStore implements FlowStore {
  readonly lists = new Map<string, string[]>();
  /** How often each conversation's store has failed. */
  readonly failures = new Map<string, number>();
  failureRate = 0;

  constructor(private readonly random: Random) {}

  async read(id: string): Promise<string[]> {
    await this.travel(id);
    const entries = this.lists.get(id) ?? [];
    const given = this.random.chance(0.5) ? [...entries] : entries.toReversed();
    await this.travel(id);
    return given;
  }

  /** It may fail after it has written. */
  async append(id: string, entries: string[]): Promise<void> {
    await this.travel(id);
    this.lists.set(id, [...(this.lists.get(id) ?? []), ...entries]);
    await this.travel(id);
  }

  private async travel(id: string): Promise<void> {
    for (let ticks = this.random.between(0, 30); ticks > 0; ticks--) await undefined;
    if (!this.random.chance(this.failureRate)) return;
    this.failures.set(id, (this.failures.get(id) ?? 0) + 1);
    throw new Error("The store is down");
  }
}

/** Random labels, readers and clearances, and two processes that share a store. */
export class World {
  readonly labels: Record<string, Kind[]>;
  readonly readers: Record<string, string[]>;
  readonly store: UnsteadyStore;
  readonly processes: Flow[];
  private readonly secret: { secret?: string };

  constructor(random: Random) {
    // Labels may share a rule, and then a value has both.
    const names = random.some(["health", "payment", "HR", "legal-hold"], 1, 4);
    this.labels = Object.fromEntries(names.map((name) => [name, random.some(KINDS, 1, 3)]));
    const readers = random.some(["intake", "clinical", "payments", "gateway", "customer", "audit"], 3, 6);
    this.readers = Object.fromEntries(readers.map((name) => [name, random.some(names, 0, 4)]));
    this.store = new UnsteadyStore(random.fork());
    this.secret = random.chance(0.5) ? { secret: random.fill("?#".repeat(20)) } : {};
    this.processes = [this.start(), this.start()];
  }

  labelsOf(kind: Kind): string[] {
    return Object.keys(this.labels).filter((label) => this.labels[label]?.includes(kind));
  }

  /** A process that knows only what the store holds. */
  start(): Flow {
    const rules = Object.entries(this.labels).map(([label, kinds]) => [label, kinds.map(({ rule }) => rule)]);
    const labels: Record<string, Kind["rule"][]> = Object.fromEntries(rules);
    return defineFlow({ labels, readers: this.readers, store: this.store, ...this.secret });
  }
}
