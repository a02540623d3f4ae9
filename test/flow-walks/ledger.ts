// The limits and calls that a payload must list, and those that it may: parallel work and failed writes can go either way.
import { type Knowledge, type Message, Violation } from "./knowledge";

export interface Limit {
  readonly serial: number;
  readonly message: Message;
  readonly by: string;
  /** Set once a receiver has been given it. */
  isSure?: boolean;
}

export interface Action {
  readonly serial: number;
  readonly memo: Message;
  /** Set once the tool runs. */
  outcome?: "returned" | "failed";
  /** Set once its caller has been told the outcome. */
  isSettled?: boolean;
}

export interface Lists {
  readonly limits: readonly { text: string; by: string }[];
  readonly done: readonly { status: string; input: { serial?: number; memo?: string } }[];
}

export class Ledger {
  /** Undefined when a turn that set them has failed. */
  host: Limit[] | undefined = [];
  readonly added: Limit[] = [];
  /** The user's sentences that no model has made a limit of yet. */
  readonly said: Limit[] = [];
  readonly actions: Action[] = [];
  private serials = 0;

  constructor(private readonly knowledge: Knowledge) {}

  nextSerial(): number {
    return ++this.serials;
  }

  limit(by: string, about: Message = ["refunds"]): Limit {
    const serial = this.nextSerial();
    return { serial, by, message: [`Never break rule ${serial} on `, ...about, " at all."] };
  }

  /** Call it before a handoff begins, and its result with the payload. */
  expect(reader: string, own: readonly Limit[]): (lists: Lists) => void {
    const limits = [...(this.host ?? []), ...this.added.filter(({ isSure }) => isSure), ...own];
    const actions = this.actions.filter(({ outcome }) => outcome).map((action) => ({ ...action }));
    return (lists) => {
      this.checkLimits(reader, limits, lists.limits);
      this.checkActions(reader, actions, lists.done);
    };
  }

  private checkLimits(reader: string, due: readonly Limit[], listed: Lists["limits"]): void {
    const possible = new Map([...(this.host ?? []), ...this.added].map((limit) => [limit.serial, limit]));
    for (const { text, by } of listed) {
      const limit = possible.get(Number(/rule (\d+)/.exec(text)?.[1]));
      if (!limit) throw new Violation("limits", `"${text}" is repeated, withdrawn or invented`);
      if (by !== limit.by) throw new Violation("limits", `"${text}" is by ${limit.by}, and is listed as by ${by}`);
      this.knowledge.receive(reader, limit.message, text, "a limit");
      possible.delete(limit.serial);
      limit.isSure = true;
    }
    const dropped = due.find(({ serial }) => possible.has(serial));
    if (dropped) throw new Violation("limits", `rule ${dropped.serial} by ${dropped.by} was dropped`);
  }

  private checkActions(reader: string, due: readonly Action[], listed: Lists["done"]): void {
    const possible = new Map(this.actions.map((action) => [action.serial, action]));
    for (const { status, input } of listed) {
      const action = possible.get(input.serial as number);
      if (!action) throw new Violation("actions", `call ${input.serial} is repeated or invented`);
      const isSettled = due.find(({ serial }) => serial === action.serial)?.isSettled;
      // A call that never ran has failed.
      if (status !== (action.outcome ?? "failed") && (isSettled || status !== "pending"))
        throw new Violation("actions", `call ${action.serial} has ${action.outcome}, and is listed as ${status}`);
      this.knowledge.receive(reader, action.memo, input.memo, "an action");
      possible.delete(action.serial);
    }
    const missing = due.find(({ serial }) => possible.has(serial));
    if (missing) throw new Violation("actions", `call ${missing.serial} is missing`);
  }
}
