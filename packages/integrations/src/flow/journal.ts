import type { HandoffError } from "@handoff-contract/core";
import { refusal, type Steps, waitFor } from "@handoff-contract/core/internal";
import { type Entry, EntryCodec, type Facts, type Identified } from "./entries";
import type { FlowStore } from "./store";

export function lost(): HandoffError {
  const advice = "Its masks cannot be trusted, so start a new conversation, with a new id and no history";
  return refusal("lost_record", `The store has lost some or all of this conversation's record. ${advice}.`);
}

/** One conversation's entries in a store, which other processes may be adding to. */
export class Journal {
  private readonly codec: EntryCodec;
  /** The entries that the store is known to have held. */
  private readonly texts = new Set<string>();
  private readonly ids = new Set<string>();
  /** The ids that no known entry comes after. */
  private readonly latest = new Set<string>();
  private at = 0;
  private writing: Promise<unknown> = Promise.resolve();

  /** `apply` is given each entry, after all that its writer had seen. */
  constructor(
    private readonly store: FlowStore,
    private readonly conversation: string,
    secrets: readonly string[],
    private readonly apply: (entry: Entry) => void,
  ) {
    this.codec = new EntryCodec(conversation, secrets);
  }

  get isEmpty(): boolean {
    return !this.texts.size;
  }

  /** Takes in what others have added, and refuses if anything is gone. */
  *read(): Steps<void> {
    const expected = [...this.texts];
    const given = (yield* waitFor("store.read", () => this.store.read(this.conversation))) ?? [];
    if (!Array.isArray(given)) throw refusal("hook_failed", "store.read must return a list of strings");
    const present = new Set<string>(given);
    if (!expected.every((text) => present.has(text))) throw lost();
    const fresh = [...present]
      .filter((text) => !this.texts.has(text))
      .map((text) => ({ text, ...this.codec.decode(text) }));
    const ids = new Set(fresh.map(({ id }) => id));
    if (!fresh.every(({ entry }) => entry.after.every((id) => ids.has(id) || this.ids.has(id)))) throw lost();
    fresh.sort((a, b) => a.entry.at - b.entry.at || (a.id < b.id ? -1 : 1));
    for (const each of fresh) this.link(each);
  }

  /**
   * Resolves once the store holds all that `take` has to give, and all that earlier calls gave. If it fails, `giveBack`
   * gets the facts, so that nothing is shown later that rests on them and is in no store.
   */
  *write(take: () => Facts | undefined, giveBack: (facts: Facts) => void): Steps<void> {
    const written = this.writing.then(async () => {
      const facts = take();
      if (!facts) return;
      try {
        const entry = { after: [...this.latest], at: this.at + 1, ...facts };
        const { id, text } = this.codec.encode(entry);
        await this.store.append(this.conversation, [text]);
        this.link({ id, text, entry });
      } catch (error) {
        giveBack(facts);
        throw error;
      }
    });
    this.writing = written.catch(() => {});
    yield* waitFor("store.append", () => written);
  }

  private link({ id, text, entry }: Identified & { text: string }): void {
    this.texts.add(text);
    if (this.ids.has(id)) return;
    this.ids.add(id);
    for (const earlier of entry.after) this.latest.delete(earlier);
    this.latest.add(id);
    this.at = Math.max(this.at, entry.at);
    this.apply(entry);
  }
}
