import { DefinitionError } from "../../errors";
import type { ToolCall } from "../../transcript/transcript";
import { inputText } from "../../transcript/values";
import { occurrencesIn } from "./occurrence";

/** The most values or records that one field may have sought in a transcript. */
export const MAX_SOUGHT = 1000;

export function checkTools(helper: string, tools: unknown, mayBeEmpty = false): void {
  const isList = Array.isArray(tools) && tools.every((tool) => typeof tool === "string" && /^[^\s"*]+$/.test(tool));
  if (isList && (tools.length || mayBeEmpty)) return;
  throw new DefinitionError(`${helper}() needs tools, a list of exact names: { tools: ["get_order"] }`);
}

/** The calls of these tools that brought a result, oldest first. */
export function answered(calls: readonly ToolCall[], tools: readonly string[]): ToolCall[] {
  return calls.filter(({ tool, failed, pending }) => tools.includes(tool) && !failed && !pending);
}

/** A call as the prompt names it for a source. */
export function originOf({ ref, secondHand }: ToolCall): string {
  return secondHand ? `${ref} (second-hand: another agent's answer or record)` : ref;
}

/** A call's arguments as the model wrote them, so that a bare string gets no quotes or escapes. */
export function argumentsOf({ input = "" }: ToolCall): string {
  return typeof input === "string" ? input : inputText(input);
}

/** A test for the values that a call was given. */
export function givenTo(call: ToolCall): (value: string) => boolean {
  return occurrencesIn(argumentsOf(call));
}

/** A model can call a tool by any name, so only one is shown that looks like a name, and else the call's number. */
export function shownRef({ ref, tool }: ToolCall): string {
  return /^[a-z_][\w.:/-]{0,63}$/i.test(tool) && !/(\d\D*){4}/.test(tool) ? ref : `call ${ref.slice(tool.length)}`;
}
