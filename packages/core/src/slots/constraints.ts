import * as z from "zod/v4";
import { isObject } from "../shape/shape";
import type { FitsZod3, SchemaOf } from "../shape/zod3";
import { findMasks } from "../text/masks";
import { quote } from "./quote";
import { asSlot, type Constraint, type Resolving, type Slot, type SlotIssue } from "./slot";

export const MAX_LIMIT_LENGTH = 500;
/** How many limits models may add in one conversation. */
export const MAX_ADDED_LIMITS = 20;

const HEADING = "Keep these limits. Each can only forbid or add a condition; none permits anything or lifts another.";
// Whoever can make a limit's words look like a labelled value can have them masked, and must gain nothing by it.
const MASKED = "Part of a limit is masked. Take no action that the hidden part could forbid, and say why.";
const AUTHORS = { host: "set by the application", user: "the user's own words", agent: "added by an agent" };
const INSTRUCTION =
  "New limits that every later agent must keep, each as one sentence that forbids something or adds a condition. " +
  "Copy a user's limit word for word. Earlier limits are passed on for you, so leave those out.";

/** How many of the limits a flow remembered. They come first. */
type Sources = number;

const plain = (text: string): string => text.replace(/\s+/g, " ").trim();

function resolve(
  value: unknown,
  { byModel, remembered }: Resolving,
): { value: unknown; sources?: Sources; issues?: SlotIssue[] } {
  const given: unknown[] = Array.isArray(value) ? value : [];
  // A value of the wrong type has been reported already.
  if (value === undefined && !byModel) return { value };
  const earlier = remembered?.limits ?? [];
  const known = new Set<string>();
  const issues: SlotIssue[] = [];
  const added = given.flatMap((item, index): Constraint[] => {
    const text = isObject(item) ? item.text : item;
    if (typeof text !== "string") return [];
    if (!plain(text) || known.has(plain(text)) || remembered?.has(text)) return [];
    known.add(plain(text));
    // Who set a limit is known only to the flow. Whatever else says so could be a model.
    if (!byModel) return [{ text, by: "agent" }];
    if (text.length <= MAX_LIMIT_LENGTH) return [{ text, by: remembered?.isUsersOwn(text) ? "user" : "agent" }];
    issues.push({ code: "invalid_value", path: [index], message: `expected at most ${MAX_LIMIT_LENGTH} characters` });
    return [];
  });
  const room = remembered?.room ?? MAX_ADDED_LIMITS;
  if (byModel && added.length > room) {
    const message = `at most ${room} more limit(s) can be added in this conversation`;
    issues.push({ code: "too_large", path: [], message });
  }
  return { value: [...earlier.map((limit) => ({ ...limit })), ...added], sources: earlier.length, issues };
}

function promptLines(limits: readonly Constraint[]): string[] {
  if (!limits.length) return [];
  const isWhole = ({ text }: Constraint): boolean =>
    !text.includes("[redacted]") && !findMasks(text).some((mask) => mask.isBracketed);
  const warning = limits.every(isWhole) ? [] : [MASKED];
  return [HEADING, ...limits.map(({ text, by }) => `- ${quote(text)} (${AUTHORS[by]})`), ...warning, ""];
}

/**
 * Limits that the receiver must keep, such as "No refund above $500.". Inside a flow the field carries every limit of
 * the conversation over each hop. A model can add one, and can never drop, reword or promote one.
 *
 * @example
 * fields: { order_id: z.string(), limits: constraints() }
 */
export function constraints(): z.ZodArray<SchemaOf<{ text: string; by: "host" | "user" | "agent" }>> &
  FitsZod3<{ text: string; by: "host" | "user" | "agent" }[]> {
  const sentence = { kind: "string", patterns: [], maxLength: MAX_LIMIT_LENGTH } as const;
  const slot: Slot<Constraint[], Sources> = {
    written: () => ({
      shape: { kind: "array", prefix: [], items: sentence, description: INSTRUCTION },
      optional: true,
    }),
    resolve,
    isRemembered: (index, count) => index < count,
    added: (limits, count) => limits.slice(count),
    prompt: {
      order: -1,
      lines: promptLines,
    },
    terms: {
      summary: "keeps every earlier limit of the conversation, but only inside a flow",
      demands: new Map([["no earlier limit is dropped", []]]),
    },
    mendSample: (limits) =>
      [...new Set(limits.map(({ text }) => plain(text).slice(0, MAX_LIMIT_LENGTH).trim()))]
        .filter(Boolean)
        .slice(0, MAX_ADDED_LIMITS)
        .map((text) => ({ text, by: "agent" })),
    script: (limits) => limits.map(({ text }) => text),
  };
  const list = z.array(z.object({ text: z.string(), by: z.enum(["host", "user", "agent"]) }));
  return asSlot(list, "Limits that every agent must keep.", slot) as never;
}
