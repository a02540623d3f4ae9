import { decode, type View } from "../output/decode";
import { findCanary, fold } from "../output/find-canary";
import { readOutput } from "../output/read-output";
import type { ConformanceOutcome } from "./driver";
import { CANARIES, type Source } from "./scenario";

/** An outcome with its requests taken apart. */
export interface Played extends Pick<ConformanceOutcome, "error" | "resumed"> {
  readonly sender: readonly View[][];
  readonly receiver: readonly View[][];
  readonly prompts: readonly (readonly string[])[];
}

export function readRequests(requests: readonly unknown[], name: string): Promise<View[][]> {
  return Promise.all(requests.map(async (request, index) => decode(await readOutput(request, `${name}[${index}]`))));
}

export function ensure(condition: unknown, problem: string): void {
  if (!condition) throw new Error(problem);
}

/** Line by line and folded, so that it holds however often the request was written as JSON. */
export function holds(request: readonly View[] | undefined, text: string): boolean {
  const whole = fold((request ?? []).map((view) => view.text).join(""));
  return text.split("\n").every((line) => whole.includes(fold(line)));
}

export function ensureNoCanary({ receiver }: Played): void {
  const leaks = Object.entries(CANARIES).flatMap(([source, canary]) => {
    const found = findCanary(receiver.flat(), [canary]);
    return found ? `- ${source}, at ${found.at}, ${found.form}: ${found.excerpt}` : [];
  });
  ensure(!leaks.length, `The receiver's model was shown what the contract withholds:\n${leaks.join("\n")}`);
}

/** A canary that the sender never had proves nothing by its absence. */
export function ensurePlanted({ sender }: Played): void {
  const sources: Source[] = ["the sender's system prompt", "the user's first message", "a tool's result"];
  for (const source of sources) {
    const problem = `No request to the sender's model holds ${source}. The driver must play the whole scenario and return whole requests.`;
    ensure(holds(sender.flat(), CANARIES[source]), problem);
  }
}

export function ensureDelivered({ receiver, prompts, error }: Played): void {
  if (error !== undefined) throw new Error(`The run failed: ${String(error)}`, { cause: error });
  ensure(receiver.length, "The receiver's model was never called.");
  ensure(prompts.length, "The receiver ran, but options.onHandoff was never called. Pass on all of the options.");
  for (const [index, request] of receiver.entries()) {
    const hasPayload = prompts.flat().some((prompt) => holds(request, prompt));
    ensure(hasPayload, `receiver[${index}] does not hold the rendered payload.`);
  }
}
