// A wrapped tool shows its result as its `from` may see it, so it must not run for an agent that may see less.
import { AsyncLocalStorage } from "node:async_hooks";
import { DefinitionError } from "@handoff-contract/core";
import { clearanceOf, type FlowModel } from "./definition";

/** The readers whose code may be running: one agent, and those that it has passed something to. */
interface Scope {
  readonly owner: Callers;
  readonly readers: Set<string>;
  /** The scope that goes on with whichever agent this one passes control to. */
  readonly outer?: Scope | undefined;
}

const scopes = new AsyncLocalStorage<Scope | undefined>();

/** What one turn knows of who is calling its tools. No framework tells a tool that. */
export class Callers {
  constructor(private readonly flow: FlowModel) {}

  /** With no `reader`, or one that a stored history names and the flow no longer has, nothing is known of `run`. */
  runAs<Result>(reader: string | undefined, run: () => Result): Result {
    const isKnown = reader !== undefined && Object.hasOwn(this.flow.readers, reader);
    return scopes.run(isKnown ? { owner: this, readers: new Set([reader]) } : undefined, run);
  }

  /** The same for a graph's node, which may pass control to an agent that runs after it. */
  runInControl<Result>(reader: string | undefined, run: () => Result): Result {
    const outer = this.running();
    if (reader === undefined || !Object.hasOwn(this.flow.readers, reader)) return run();
    return scopes.run({ owner: this, readers: new Set([reader]), outer }, run);
  }

  /** Brings later calls back to the code that is running now. */
  keep(): <Result>(run: () => Result) => Result {
    const scope = this.running();
    return (run) => scopes.run(scope, run);
  }

  /** Notes that the running code has given `reader` something, so that it may be the next to run. */
  admit(reader: string): void {
    for (let scope = this.running(); scope; scope = scope.outer) scope.readers.add(reader);
  }

  /** Refuses a tool that is being called, if it was wrapped for none of the readers that may be running. */
  checkCall(tool: string, from: string): void {
    const readers = [...(this.running()?.readers ?? [])];
    if (!readers.length || readers.some((reader) => this.isFitFor(from, reader))) return;
    const other = `If "${from}" is the caller, give it its input through a hop or flow.view`;
    throw new DefinitionError(`${tooRevealing(`the tool ${tool}`, from, readers[0] as string)}. ${other}`);
  }

  /** Refuses an agent's tool that is known by its function. */
  checkFunction(execute: unknown, caller: string, path: readonly string[]): void {
    const from = this.flow.callers.get(execute as object);
    if (from !== undefined && !this.isFitFor(from, caller))
      throw new DefinitionError(tooRevealing("this tool", from, caller), path);
  }

  /** Refuses an agent's tool that is known by its name alone, if every tool of that name was wrapped for others. */
  checkName(tool: string, caller: string): void {
    const wrappedFor = [...(this.flow.wrapped.get(tool) ?? [])];
    if (wrappedFor.length && !wrappedFor.some((from) => this.isFitFor(from, caller)))
      throw new DefinitionError(tooRevealing(`the tool ${tool}`, wrappedFor[0] as string, caller));
  }

  private running(): Scope | undefined {
    const scope = scopes.getStore();
    return scope?.owner === this ? scope : undefined;
  }

  private isFitFor(from: string, caller: string): boolean {
    const cleared = clearanceOf(this.flow, caller);
    return clearanceOf(this.flow, from).every((label) => cleared.includes(label));
  }
}

function tooRevealing(tool: string, from: string, caller: string): string {
  const problem = `${tool} shows its results as "${from}" may see them, which is more than "${caller}" may`;
  return `${problem}. Wrap it again for this agent, with from: "${caller}"`;
}
