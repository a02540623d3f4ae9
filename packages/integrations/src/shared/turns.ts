import { AsyncLocalStorage } from "node:async_hooks";
import { processWide, TURNS } from "@handoff-contract/core/internal";

/** A text on its way to a reader, piece by piece. Each call gives what can be shown so far. */
export interface TextViewer {
  add(piece: string): Promise<string>;
  end(): Promise<string>;
}

/** A flow's turn, as the integrations use it. */
export interface OpenTurn {
  readonly isOpen: boolean;
  /** Keeps the turn open until the result is called. */
  hold(): () => void;
  /** Throws a DefinitionError unless the flow has this reader. */
  checkReader(reader: unknown): void;
  /** Keeps a tool that was wrapped for one reader from an agent that may see less. Each check throws a DefinitionError. */
  readonly callers: {
    runAs<Result>(reader: string | undefined, run: () => Result): Result;
    runInControl<Result>(reader: string | undefined, run: () => Result): Result;
    checkFunction(execute: unknown, caller: string, path: readonly string[]): void;
    checkName(tool: string, caller: string): void;
  };
  /** Tells this conversation's record from one that was begun again under the same id. */
  readonly recordId: string;
  /** Refuses unless the record is the one that had this id. */
  checkRecord(recordId: string): void;
  /** Notes what the user wrote. */
  hear(texts: readonly string[]): void;
  /** With no `reader`, every label is masked. `via` names the way, for tests. */
  view<Value>(value: Value, reader: string | undefined, via: string): Promise<Value>;
  /** Whether `reader` would be shown the same JSON of both values. Neither is shown. */
  readsAlike(one: unknown, other: unknown, reader: string): Promise<boolean>;
  viewText(reader: string | undefined, via: string): TextViewer;
}

/** What runs a remote request with no `hop`, whose answer nothing would mask. */
interface Unmasked {
  readonly isOpen: false;
  isServing: boolean;
}

export const turns: AsyncLocalStorage<OpenTurn | Unmasked> = processWide(TURNS, () => new AsyncLocalStorage());

/** The turn that the calling code runs in. A worker that a turn started keeps its store, and is in none once it ends. */
export function openTurn(): OpenTurn | undefined {
  const turn = turns.getStore();
  return turn?.isOpen ? turn : undefined;
}

/** Runs an agent, which is this reader if there is a turn. */
export function runAs<Result>(reader: string | undefined, run: () => Result): Result {
  const turn = openTurn();
  return turn ? turn.callers.runAs(reader, run) : run();
}

export async function serveUnmasked<Result>(run: () => Result): Promise<Awaited<Result>> {
  const scope: Unmasked = { isOpen: false, isServing: true };
  try {
    return await turns.run(scope, run);
  } finally {
    scope.isServing = false;
  }
}

export function isServingUnmasked(): boolean {
  return (turns.getStore() as Partial<Unmasked> | undefined)?.isServing === true;
}
