import { type HandoffError, refusal } from "../errors";
import { brokenLine } from "./broken-line";
import { readRecord } from "./read-record";
import type { Transcript } from "./transcript";
import { transcriptBuilder } from "./transcript-builder";
import { type Item, isItem, parseJson } from "./values";

const made = new WeakSet<object>();

/** Where the reader is, so that any failure can be reported without quoting the input. */
interface Position {
  unit: string;
  number?: number;
  problem?: string;
}

/**
 * Reads a conversation into one form, whichever provider or framework wrote it: OpenAI (chat, Responses, Agents),
 * Anthropic, Gemini, LangChain, the AI SDK, Mastra, or a Claude Code or Codex log.
 *
 * @param input A list of messages, a request body, either as JSON or JSONL text, or a `Transcript`.
 * @throws HandoffError with the code `invalid_transcript`, naming the line or item but never its content.
 */
export function readTranscript(input: unknown): Transcript {
  if (made.has(input as object)) return input as Transcript;
  const at: Position = { unit: "input" };
  try {
    const transcript = typeof input === "string" ? readText(input, at) : readValue(input, at);
    made.add(transcript);
    return transcript;
  } catch {
    // Whatever was thrown may quote the input (a parser's message, a getter's error), so it is dropped.
    throw unreadable(at);
  }
}

function unreadable({ unit, number, problem = "is not in a known transcript format" }: Position): HandoffError {
  return refusal("invalid_transcript", `The transcript's ${unit}${number ? ` ${number}` : ""} ${problem}.`);
}

function fail(at: Position, where: Position): never {
  Object.assign(at, { number: undefined }, where);
  throw new TypeError();
}

function readText(text: string, at: Position): Transcript {
  const value = parseJson(text.trim());
  if (value !== undefined) return readValue(value, at);

  // `trim` also removes a BOM, at the start or where a file was appended.
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  const [first = "", second = ""] = lines.filter(Boolean);
  if (!first) fail(at, { unit: "text", problem: "is empty" });
  if (isItem(parseJson(first)) || (first[0] !== "[" && isItem(parseJson(second)))) return readLines(lines, at);
  fail(at, { unit: "line", number: brokenLine(lines), problem: "is not valid JSON" });
}

function readLines(lines: readonly string[], at: Position): Transcript {
  const records: [number, unknown][] = [];
  lines.forEach((line, index) => {
    if (!line) return;
    records.push([
      index,
      parseJson(line) ?? fail(at, { unit: "line", number: index + 1, problem: "is not valid JSON" }),
    ]);
  });
  return readRecords(records, "line", at);
}

function readValue(value: unknown, at: Position): Transcript {
  if (Array.isArray(value)) return readRecords(value.entries(), "item", at);
  if (!isItem(value)) throw new TypeError();
  if (isTranscriptLike(value)) return checkTranscript(value, at);
  const list = value.messages ?? value.history ?? value.contents ?? value.input ?? value.values?.messages;
  const system = value.system ?? value.instructions ?? (value.config ?? value).systemInstruction;
  const records = typeof list === "string" && value.model ? [{ role: "user", content: list }] : list;
  if (!Array.isArray(records)) {
    // A log of one line is valid JSON too.
    if (value.role || value.type) return readValue([value], at);
    throw new TypeError();
  }
  return readRecords(records.entries(), "item", at, system ?? value.system_instruction);
}

function readRecords(records: Iterable<[number, unknown]>, unit: string, at: Position, system?: Item): Transcript {
  const out = transcriptBuilder();
  if (system) readRecord(system.role ? { ...system, role: "system" } : { role: "system", content: system }, out);
  let isKnown = false;
  at.unit = unit;
  for (const [index, record] of records) {
    at.number = index + 1;
    isKnown = readRecord(record, out) || isKnown;
  }
  if (at.number && !isKnown) fail(at, { unit: `${unit}s`, problem: "hold no message in a known transcript format" });
  return out.finish();
}

/** Copies a `Transcript` that came from elsewhere, checking every field. */
function checkTranscript(value: Item, at: Position): Transcript {
  function check(isValid: boolean, unit: string, index: number): void {
    if (!isValid) fail(at, { unit, number: index + 1, problem: "does not have the fields of a Transcript" });
  }
  const calls = Array.from(value.calls as Item[], (call, index) => {
    const { ref, tool, input = null, output, failed, pending } = call ?? {};
    const hasTypes = typeof tool === "string" && typeof output === "string" && typeof failed === "boolean";
    check(hasTypes && ref === `${tool}#${index + 1}`, "call", index);
    return { ref, tool, input, output, failed, ...(pending && { pending: true }) };
  });
  const refs = new Set(calls.map((call) => call.ref));
  const messages = Array.from(value.messages as Item[], (message, index) => {
    const { role, text, calls: cited } = message ?? {};
    const hasRefs = !cited || (Array.isArray(cited) && cited.every((ref) => refs.has(ref)));
    check(["system", "user", "assistant"].includes(role) && typeof text === "string" && hasRefs, "message", index);
    return { role, text, ...(cited && { calls: [...cited] }) };
  });
  return { messages, calls };
}

// An application's state may have a `calls` list of its own beside its messages.
function isTranscriptLike({ messages, calls }: Item): boolean {
  if (!Array.isArray(messages) || !Array.isArray(calls)) return false;
  return !messages.some((message) => isItem(message) && ("content" in message || message.parts || message.type));
}
