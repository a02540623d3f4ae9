import { DefinitionError } from "@handoff-contract/core";
import {
  apart,
  Lens,
  type Passage,
  type Remembered,
  runAwaiting,
  type Spares,
  type Steps,
  TextView,
  userWords,
} from "@handoff-contract/core/internal";
import { type OpenTurn, type TextViewer, turns } from "../shared/turns";
import { Callers } from "./callers";
import type { Conversation } from "./conversation";
import { clearanceOf, type FlowModel } from "./definition";
import { jsonOf } from "./json";
import { plainSentence } from "./sentences";
import type { ServedRequest } from "./served-request";

/** One turn of one conversation. It is open until its callback, and every tool and stream that holds it, has ended. */
export class Turn implements OpenTurn {
  readonly callers: Callers;
  private holds = 0;
  /** The texts of transcripts that have been searched. */
  private readonly seen = new Set<string>();

  constructor(
    readonly flow: FlowModel,
    readonly conversation: Conversation,
    /** Set while another service is being answered. */
    readonly request?: ServedRequest,
  ) {
    this.callers = new Callers(flow);
  }

  get isOpen(): boolean {
    return this.holds > 0;
  }

  hold(): () => void {
    let isHeld = true;
    this.holds++;
    return () => {
      if (isHeld) this.holds--;
      isHeld = false;
    };
  }

  checkReader(reader: unknown): void {
    clearanceOf(this.flow, reader);
  }

  get recordId(): string {
    return this.conversation.recordId;
  }

  checkRecord(recordId: string): void {
    this.conversation.checkRecord(recordId);
  }

  hear(texts: readonly string[]): void {
    const messages = texts.map((text) => ({ role: "user" as const, text }));
    for (const words of userWords({ messages, calls: [] })) this.conversation.hear(this.unmasked(words));
  }

  lensOf(reader: string | undefined): Lens {
    return new Lens(
      this.flow.rules,
      this.conversation.vault,
      reader === undefined ? [] : clearanceOf(this.flow, reader),
    );
  }

  *refresh(): Steps<void> {
    yield* this.conversation.refresh();
    if (this.request?.conversation === this.conversation) this.request.gather();
  }

  /** A view by what this process knows already. Nothing is shown before the store holds its masks. */
  *show<Value>(
    value: Value,
    reader: string | undefined,
    via: string,
    keepsTypes = true,
    spares?: Spares,
  ): Steps<Value> {
    const shown = yield* this.lensOf(reader).view(value, keepsTypes, undefined, spares);
    yield* this.conversation.save();
    this.tell(reader, via, shown);
    return shown;
  }

  async view<Value>(value: Value, reader: string | undefined, via: string): Promise<Value> {
    if (reader !== undefined) this.callers.admit(reader);
    await runAwaiting(this.refresh());
    return runAwaiting(this.show(value, reader, via));
  }

  async readsAlike(one: unknown, other: unknown, reader: string): Promise<boolean> {
    const [, first, second] = await runAwaiting(this.lensOf(reader).view(apart([one, other]), true));
    return jsonOf(first) === jsonOf(second);
  }

  viewText(reader: string | undefined, via: string): TextViewer {
    const text = new TextView(this.lensOf(reader));
    let isFresh = false;
    const take = async (isLast: boolean): Promise<string> => {
      // Reading the store for every few words would cost more than the model does.
      if (!isFresh || text.holdsStrangeMask) await runAwaiting(this.refresh());
      isFresh = true;
      const shown = await runAwaiting(text.take(isLast));
      await runAwaiting(this.conversation.save());
      if (shown) this.tell(reader, via, shown);
      return shown;
    };
    return {
      async add(piece) {
        if (typeof piece !== "string")
          throw new DefinitionError("viewStream takes text. Put a TextDecoderStream before it, or use the text stream");
        text.add(piece);
        return text.isDue ? take(false) : "";
      },
      end: () => take(true),
    };
  }

  /** The way of one payload from `from` to `to`. */
  *passage({ from, to }: { from: string; to: string }, via: string, isBlind = false): Steps<Passage> {
    yield* this.refresh();
    const { callers, conversation, seen } = this;
    const lens = this.lensOf(isBlind ? undefined : to);
    const tell = (shown: unknown): void => this.tell(to, via, shown);
    return {
      to,
      lens,
      remembered: this.remembered(from, lens),
      *learn({ state, transcript, claimed = {} }) {
        for (const [label, texts] of Object.entries(claimed)) {
          for (const text of texts) conversation.vault.note({ text, labels: [label], key: "", isSought: true });
        }
        yield* lens.learn(state, transcript, seen);
        // Even if this handoff is refused: the history may be trimmed before the next.
        yield* conversation.save();
      },
      *save(shown, limits) {
        if (limits) conversation.addLimits(limits.added, limits.byModel);
        yield* conversation.save();
        callers.admit(to);
        if (shown !== undefined) tell(shown);
      },
    };
  }

  private remembered(from: string, lens: Lens): Remembered {
    const { conversation, flow } = this;
    const plain = (text: string): string => plainSentence(this.unmasked(text));
    return {
      get limits() {
        return conversation.limits;
      },
      get room() {
        return conversation.room;
      },
      get calls() {
        return conversation.calls.map(({ tool = "", input, status }) => ({
          tool,
          input,
          failed: status === "failed",
          ...((status === "pending" || status === "paused") && { pending: true as const }),
        }));
      },
      has: (text) => conversation.limits.some((limit) => plain(limit.text) === plain(text)),
      isUsersOwn: (text) => conversation.wasSaid(this.unmasked(text)),
      records: (tool) =>
        flow.wrapped.get(tool)?.has(from) ||
        conversation.calls.some((call) => call.tool === tool && call.from === from),
      open: (value, keepsTypes) => lens.open(value, keepsTypes),
      unmasked: (value) => this.unmasked(value),
    };
  }

  /** For comparing values, and never for showing one. */
  private unmasked<Value>(value: Value): Value {
    return new Lens(this.flow.rules, this.conversation.vault, Object.keys(this.flow.labels)).open(value);
  }

  private tell(reader: string | undefined, via: string, value: unknown): void {
    if (reader === undefined) return;
    const known = (): string[] => this.conversation.vault.all().map(({ text }) => text);
    for (const watch of this.flow.watchers) watch({ reader, via, value, known });
  }
}

/** The running turn of this flow. `what` names the call that needs one. */
export function turnOf(flow: FlowModel, what: string): Turn {
  const turn = turns.getStore() as Partial<Turn> | undefined;
  if (turn?.isOpen && turn.flow === flow) return turn as Turn;
  if (turn?.isOpen) throw new DefinitionError(`${what} belongs to one flow, and runs in the turn of another`);
  const fix = turn?.flow
    ? "after its turn has ended. Await the work or return its stream from flow.turn. A background job calls flow.turn itself"
    : "outside a turn. Run the agent inside flow.turn({ conversation, first }, …)";
  throw new DefinitionError(`${what} was used ${fix}`);
}
