import { createHmac, hash, randomBytes } from "node:crypto";
import {
  type Constraint,
  MAX_ADDED_LIMITS,
  MAX_LIMIT_LENGTH,
  refusal,
  type Steps,
  Vault,
} from "@handoff-contract/core/internal";
import type { CallFact, Facts, LimitFact } from "./entries";
import { Journal, lost } from "./journal";
import { sentencesOf } from "./sentences";
import type { FlowStore } from "./store";

const MAX_HEARD = 1000;
const MAX_RELAYED_LIMITS = 100;
const LISTS = ["limits", "said", "calls"] as const;

/** All that a flow knows of one conversation. What is added here reaches the store on the next `save`. */
export class Conversation {
  readonly vault: Vault = new Vault((identity, attempt) => this.lettersFor(identity, attempt));
  private readonly journal: Journal;
  /** The first is used. There are more only if several processes began the conversation at once. */
  private readonly salts = new Set<string>();
  private host: readonly string[] = [];
  /** By their text. */
  private readonly added = new Map<string, LimitFact>();
  private readonly said = new Set<string>();
  private readonly callsById = new Map<string, CallFact>();
  private unsaved: Facts = {};

  constructor(store: FlowStore, id: string, secrets: readonly string[]) {
    this.journal = new Journal(store, id, secrets, (entry) => this.apply(entry));
  }

  get limits(): Constraint[] {
    const added = [...this.added.values()].filter(({ text }) => !this.host.includes(text));
    return [
      ...this.host.map((text) => ({ text, by: "host" as const })),
      ...added.map(({ text, by }) => ({ text, by })),
    ];
  }

  /** How many more limits models may add. */
  get room(): number {
    return Math.max(0, MAX_ADDED_LIMITS - [...this.added.values()].filter(({ isRelayed }) => !isRelayed).length);
  }

  get calls(): CallFact[] {
    return [...this.callsById.values()];
  }

  get recordId(): string {
    return this.shortDigest("record", "");
  }

  checkRecord(recordId: string): void {
    if (![...this.salts].some((salt) => this.shortDigest("record", "", salt) === recordId)) throw lost();
  }

  /** Reads the record, or begins it. False if there is none, and this is not the first turn. */
  *begin(isFirst: boolean): Steps<boolean> {
    yield* this.journal.read();
    if (!this.journal.isEmpty) return true;
    if (isFirst) this.add({ salt: randomBytes(16).toString("base64url") });
    return isFirst;
  }

  refresh(): Steps<void> {
    return this.journal.read();
  }

  save(): Steps<void> {
    const take = (): Facts | undefined => {
      const values = this.vault.unsaved.splice(0);
      const facts = { ...this.unsaved, ...(values.length && { values }) };
      this.unsaved = {};
      return Object.keys(facts).length ? facts : undefined;
    };
    return this.journal.write(take, ({ values = [], ...facts }) => {
      for (const value of values) this.vault.unsaved.push(value);
      this.unsaved = joined(facts, this.unsaved);
    });
  }

  setHostLimits(texts: readonly string[]): void {
    if (JSON.stringify(texts) === JSON.stringify(this.host)) return;
    // No model could add a user's limit while the application had the same one.
    const usersToo = this.host.filter((text) => !texts.includes(text) && !this.added.has(text) && this.wasSaid(text));
    this.adoptLimits(usersToo.map((text) => ({ text, by: "user" })));
    this.add({ host: texts });
  }

  /** The allowance is asked again here, since parallel handoffs were each told what was left of it. */
  addLimits(limits: readonly Constraint[], byModel: boolean): void {
    const fresh = limits.filter(({ text }) => !this.added.has(text));
    if (!fresh.length) return;
    const relayed = [...this.added.values()].filter(({ isRelayed }) => isRelayed).length;
    if (fresh.length > (byModel ? this.room : MAX_RELAYED_LIMITS - relayed)) {
      const most = byModel
        ? `${MAX_ADDED_LIMITS} limits from models`
        : `${MAX_RELAYED_LIMITS} limits from other services`;
      throw refusal("too_large", `A conversation takes at most ${most}.`);
    }
    this.add({ limits: fresh.map(({ text, by }) => (byModel ? { text, by } : { text, by, isRelayed: true })) });
  }

  hasLimit(text: string): boolean {
    return this.added.has(text) || this.host.includes(text);
  }

  /** Takes over limits that were admitted already, and that need no allowance. */
  adoptLimits(limits: readonly Constraint[]): void {
    if (limits.length) this.add({ limits: limits.map(({ text, by }) => ({ text, by, isRelayed: true })) });
  }

  /** Only digests are kept, which is enough to know a sentence again. */
  hear(text: string): void {
    const sentences = sentencesOf(text).filter(({ length }) => length <= MAX_LIMIT_LENGTH);
    const digests = new Set(sentences.slice(0, MAX_HEARD).map((sentence) => this.shortDigest("said", sentence)));
    const said = [...digests].filter((digest) => !this.said.has(digest));
    if (said.length) this.add({ said });
  }

  wasSaid(text: string): boolean {
    const sentences = sentencesOf(text);
    const isKnown = (sentence: string): boolean =>
      [...this.salts].some((salt) => this.said.has(this.shortDigest("said", sentence, salt)));
    return sentences.length > 0 && sentences.every(isKnown);
  }

  noteCall(call: CallFact): void {
    this.add({ calls: [call] });
  }

  private add(facts: Facts): void {
    this.unsaved = joined(this.unsaved, facts);
    this.apply(facts);
  }

  private apply({ salt, values = [], host, limits = [], said = [], calls = [] }: Facts): void {
    if (salt) this.salts.add(salt);
    for (const value of values) this.vault.restore(value);
    this.host = this.unsaved.host ?? host ?? this.host;
    for (const limit of limits) if (!this.added.has(limit.text)) this.added.set(limit.text, limit);
    for (const digest of said) this.said.add(digest);
    for (const call of calls) {
      const known = this.callsById.get(call.id);
      // This process's own entry comes round again once it is stored, and must not undo how the call has ended since.
      if (known?.status !== "returned" && known?.status !== "failed")
        this.callsById.set(call.id, { ...known, ...call });
    }
  }

  private get salt(): string {
    return this.salts.values().next().value ?? "";
  }

  private shortDigest(purpose: string, text: string, salt = this.salt): string {
    return createHmac("sha256", salt).update(`${purpose} ${text}`).digest().toString("base64url", 0, 9);
  }

  /**
   * Derived and not drawn, so that two processes which meet one value at once give it one mask. A mask shows too little
   * of its digest to need an HMAC, which takes several times as long.
   */
  private lettersFor(identity: string, attempt: number): string {
    const digest = hash("sha256", `${this.salt} mask ${attempt} ${identity}`);
    let letters = "";
    for (let at = 0; at < 32; at += 4)
      letters += String.fromCharCode(97 + (Number.parseInt(digest.slice(at, at + 4), 16) % 26));
    return letters;
  }
}

function joined(earlier: Facts, later: Facts): Facts {
  const lists = LISTS.flatMap((name) =>
    earlier[name] && later[name] ? [[name, [...earlier[name], ...later[name]]]] : [],
  );
  return { ...earlier, ...later, ...Object.fromEntries(lists) };
}
