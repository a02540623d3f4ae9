// Adds up the handoffs of one tool, in bounded memory.
import { ArgumentShape } from "./argument-shape";
import { type Examined, payloadOf } from "./examine";
import { type Origin, scalarsIn } from "./finds";
import { KINDS, type Kind } from "./kinds";
import { MAX_NAME, type Names } from "./names";

const MAX_KEYS = 1000;
const MAX_PLACES = 5;

/** In how many handoffs something was found. `possible` counts the others in which it may have been. */
export interface Count {
  found: number;
  possible: number;
}

/** What the handoffs of one tool expose. Every count is of handoffs. */
export interface ToolReport {
  /** Null when the name may be private. */
  readonly tool: string | null;
  readonly firstCall: string;
  readonly handoffs: number;
  readonly meanHistoryBytes: number;
  readonly meanArgumentCharacters: number;
  /** Of any kind. */
  readonly history: Count;
  readonly arguments: Count;
  /** Where the first few runs start whose arguments hold private data. */
  readonly firstCrossed: readonly string[];
  readonly kinds: readonly { kind: Kind; history: Count; arguments: Count; keys: string[]; detectors: string[] }[];
  /** Keys of no known kind whose values are in the arguments. */
  readonly otherKeys: readonly { key: string; handoffs: number }[];
  /** The handoffs that copy a value from under a key that may be data, and where the first one's run starts. */
  readonly unnamed: { handoffs: number; first: string | null };
  readonly ids: readonly { key: string; used: number; lost: number }[];
  /** Whether any key is left out, for being data itself or beyond the limit. */
  readonly hasHiddenKeys: boolean;
}

/** A rule that a contract could have for what was found. */
export interface Rule {
  readonly kind: Kind;
  readonly key: string;
  /** Whether only a label in prose, or a bare `name`, speaks for it. */
  isPossible: boolean;
  uses: number;
}

const noCounts = (): { history: Count; arguments: Count } => ({
  history: { found: 0, possible: 0 },
  arguments: { found: 0, possible: 0 },
});

function count(counts: Count, origins: readonly Origin[]): void {
  if (origins.length) counts[origins.every(({ isPossible }) => isPossible) ? "possible" : "found"]++;
}

/** What is known of one tool's handoffs. Its keys are input, and leave it only through `Names`. */
export class ToolTally {
  readonly shape = new ArgumentShape();
  readonly ids = new Map<string, { used: number; lost: number; isNumber: boolean }>();
  private handoffs = 0;
  private historyBytes = 0;
  private argumentCharacters = 0;
  private readonly all = noCounts();
  private readonly kinds = new Map(
    KINDS.map((kind) => [kind, { ...noCounts(), keys: new Set<string>(), detectors: new Set<string>() }]),
  );
  private readonly keyRules = new Map<string, Rule>();
  private readonly otherKeys = new Map<string, number>();
  private readonly firstCrossed: string[] = [];
  private readonly unnamed: ToolReport["unnamed"] = { handoffs: 0, first: null };
  private hasDropped = false;

  constructor(
    readonly tool: string,
    private readonly firstCall: string,
  ) {}

  add({ call, historyBytes, held, crossed, ids }: Examined, place: string): void {
    const payload = payloadOf(call);
    this.handoffs++;
    this.historyBytes += historyBytes;
    for (const text of scalarsIn(payload)) this.argumentCharacters += text.length;
    this.shape.add(payload);
    const leaked = crossed.filter(({ kind }) => kind);
    this.addPrivate("history", held);
    this.addPrivate("arguments", leaked);
    if (leaked.length && this.firstCrossed.length < MAX_PLACES && !this.firstCrossed.includes(place))
      this.firstCrossed.push(place);
    if (crossed.some(({ kind, key }) => !kind && key === "")) {
      this.unnamed.handoffs++;
      this.unnamed.first ??= place;
    }
    const named = new Set(leaked.map(({ key }) => key));
    for (const key of new Set(crossed.map((origin) => origin.key)))
      if (!named.has(key) && this.hasRoom(this.otherKeys, key))
        this.otherKeys.set(key, (this.otherKeys.get(key) ?? 0) + 1);
    for (const { key, sample, isKept } of ids) {
      if (!this.hasRoom(this.ids, key)) continue;
      const { used = 0, lost = 0, isNumber = true } = this.ids.get(key) ?? {};
      this.ids.set(key, {
        used: used + 1,
        lost: lost + Number(!isKept),
        isNumber: isNumber && typeof sample === "number",
      });
    }
  }

  /** The keys that say what their values are, the commonest first. */
  rules(names: Names): Rule[] {
    return [...this.keyRules.values()].filter(({ key }) => names.canShow(key)).sort((a, b) => b.uses - a.uses);
  }

  report(names: Names): ToolReport {
    let hasHiddenKeys = this.hasDropped;
    const isShown = (key: string): boolean => {
      const canShow = names.canShow(key);
      hasHiddenKeys ||= !canShow;
      return canShow;
    };
    const kinds = Array.from(this.kinds, ([kind, { keys, detectors, ...counts }]) => ({
      kind,
      ...counts,
      keys: [...keys].filter(isShown).sort(),
      detectors: [...detectors].sort(),
    })).filter((row) => row.history.found + row.history.possible + row.arguments.found + row.arguments.possible);
    const ids = Array.from(this.ids, ([key, { used, lost }]) => ({ key, used, lost })).filter(({ key }) =>
      isShown(key),
    );
    const otherKeys = Array.from(this.otherKeys, ([key, handoffs]) => ({ key, handoffs })).filter(({ key }) =>
      isShown(key),
    );
    return {
      tool: names.canShow(this.tool) ? this.tool : null,
      firstCall: this.firstCall,
      handoffs: this.handoffs,
      meanHistoryBytes: Math.round(this.historyBytes / this.handoffs),
      meanArgumentCharacters: Math.round(this.argumentCharacters / this.handoffs),
      ...this.all,
      firstCrossed: this.firstCrossed,
      kinds,
      otherKeys: otherKeys.sort((a, b) => b.handoffs - a.handoffs),
      unnamed: this.unnamed,
      ids: ids.sort((a, b) => b.lost - a.lost),
      hasHiddenKeys,
    };
  }

  private addPrivate(where: "history" | "arguments", origins: readonly Origin[]): void {
    count(this.all[where], origins);
    for (const [kind, tally] of this.kinds) {
      const own = origins.filter((origin) => origin.kind === kind);
      count(tally[where], own);
      for (const { key, detector, isPossible = false } of own) {
        if (detector) tally.detectors.add(`pii.${detector}`);
        if (!this.hasRoom(tally.keys, key)) continue;
        tally.keys.add(key);
        if (detector) continue;
        const rule = this.keyRules.get(key) ?? { kind, key, isPossible, uses: 0 };
        rule.isPossible &&= isPossible;
        rule.uses++;
        this.keyRules.set(key, rule);
      }
    }
  }

  private hasRoom(keys: ReadonlySet<string> | ReadonlyMap<string, unknown>, key: string | undefined): key is string {
    if (key === undefined) return false;
    const fits = key !== "" && key.length <= MAX_NAME && (keys.size < MAX_KEYS || keys.has(key));
    this.hasDropped ||= !fits;
    return fits;
  }
}
