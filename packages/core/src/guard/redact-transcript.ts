import { refusal } from "../errors";
import { MAX_DEPTH } from "../limits";
import { checkOptionNames } from "../shape/option-names";
import { runNow, type Steps } from "../steps";
import { readTranscript } from "../transcript/read-transcript";
import type { Transcript } from "../transcript/transcript";
import { inputText } from "../transcript/values";
import { createGuard, type Guard, redactText } from "./guard";
import { checkKeyNames, type SensitiveRule } from "./rules";
import { REDACTED } from "./values";
import { isObject } from "./walk";

export interface RedactionPolicy {
  /** Paths, which match at any depth of what tools printed, patterns and synchronous detectors. Default: none. */
  sensitive?: readonly SensitiveRule[];
  /** Keys, spelt exactly, that are named like secrets and hold none. Default: none. */
  notSecret?: readonly string[];
  /** `"strict"` takes any 16 characters of a value as a copy. Default: `"default"`. */
  fragments?: "default" | "strict";
  /** The sender's state. Its sensitive and secret-named values are redacted too. */
  state?: unknown;
}

/**
 * The whole history less its secrets. Credentials, secret-named values and `sensitive` values become `[redacted]`
 * wherever they appear: in messages, tool results, tool inputs and their keys. Refs and tool names stay as they are.
 * Takes whatever `readTranscript` does, and never changes it.
 */
export function redactTranscript(transcript: unknown, policy: RedactionPolicy = {}): Transcript {
  checkOptionNames(policy, ["sensitive", "notSecret", "fragments", "state"]);
  checkKeyNames(policy.notSecret);
  const read = readTranscript(transcript);
  const steps = redactWith(createGuard({ ...policy, transcript: read }), read);
  return runNow(steps, "redactTranscript cannot wait for it, but a handoff tool's archive does");
}

/** Redacts with a guard that was made from this transcript. */
export function* redactWith(guard: Guard, read: Transcript): Steps<Transcript> {
  // First by place, which also removes what is too short to know by value.
  const blank = (text: string): string => {
    const places = guard.places.get(text) ?? [];
    return redactText(
      text,
      places.map(({ start, end, quote }) => ({ start, end, replacement: quote + REDACTED + quote })),
    );
  };
  const inputs = read.calls.map(({ input }) => inputText(input));
  const blanked = {
    messages: read.messages.map((message) => ({ ...message, text: blank(message.text) })),
    calls: read.calls.map((call, index) => ({
      ...call,
      input: parseBlanked(blank(inputs[index] as string)),
      output: blank(call.output),
    })),
  };

  // Then by value. The first pass only lists the texts, so that one scan serves them all.
  const rewrite = (change: Change): Transcript => ({
    messages: blanked.messages.map((message) => ({ ...message, text: change(message.text) })),
    calls: blanked.calls.map((call) => ({ ...call, input: mapTexts(call.input, change), output: change(call.output) })),
  });
  const texts: string[] = [];
  const labels: (string | undefined)[] = [];
  rewrite((text, label) => {
    texts.push(text);
    labels.push(label);
    return text;
  });
  const findings = yield* guard.inspectTranscript(texts, (index) => labels[index], inputs);
  let next = 0;
  return rewrite((text) => redactText(text, findings[next++] ?? []));
}

/** `label` is the key that the text stands under. */
type Change = (text: string, label?: string) => string;

/** Broken JSON inside one of an input's strings can take the closing quote with it. Then the input stays text. */
function parseBlanked(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** A copy of JSON data with every string, number and key passed through `change`. */
function mapTexts(value: unknown, change: Change, depth = 0, label?: string): unknown {
  if (typeof value === "string" || typeof value === "number") {
    const changed = change(String(value), label);
    return changed === String(value) ? value : changed;
  }
  if (!isObject(value)) return value;
  if (depth >= MAX_DEPTH) throw refusal("too_deep", `A tool call's input is nested deeper than ${MAX_DEPTH} levels.`);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change, depth + 1, label));
  const members = new Map<string, unknown>();
  for (const [key, member] of Object.entries(value)) {
    const name = change(key);
    // Redacted keys would otherwise overwrite each other.
    members.set(members.has(name) ? `${name} ${members.size + 1}` : name, mapTexts(member, change, depth + 1, key));
  }
  return Object.fromEntries(members);
}
