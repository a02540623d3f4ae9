import type { TranscriptBuilder } from "../transcript-builder";
import type { Item } from "../values";
import { readInvocation } from "./ai-sdk";

/** The parts of a Mastra message, or of an AI SDK 4 UI message. Older ones keep text and calls beside the parts. */
export function invocationParts({ parts, content, toolInvocations }: Item): Item[] {
  const listed: Item[] = parts?.length ? parts : typeof content === "string" ? [{ text: content }] : [];
  if (!toolInvocations || listed.some((part) => part.toolInvocation)) return listed;
  return [...listed, ...toolInvocations.map((toolInvocation: Item) => ({ toolInvocation }))];
}

export function readMastraPart(part: Item, out: TranscriptBuilder): boolean {
  if (part.toolInvocation) readInvocation(part.toolInvocation, out);
  return Boolean(part.toolInvocation);
}
