import type { JsonSchemaObject, SchemaTarget } from "@handoff-contract/core";
import { refusal } from "@handoff-contract/core/internal";

/** What a model asks for. It never holds a transcript's ref. */
export interface AppealRequest {
  readonly call: string;
  readonly page: number;
}

/** The value of `call` that asks for the messages, when the scope is "all". */
export const CONVERSATION = "conversation";

export function requestSchema(target: SchemaTarget, offersConversation: boolean): JsonSchemaObject {
  const conversation = offersConversation ? ` Or "${CONVERSATION}", for the messages and the refs of all calls.` : "";
  // OpenAI's strict mode has no optional properties; null stands in for an absent one.
  const isStrict = target === "openai";
  return {
    type: "object",
    properties: {
      call: {
        type: "string",
        description: `The call to read, as the evidence cites it, such as "read_log#7".${conversation}`,
      },
      page: {
        ...(isStrict ? { anyOf: [{ type: "integer" }, { type: "null" }] } : { type: "integer" }),
        description: "Which page of a long record to read. The first is 1, the default.",
      },
    },
    required: isStrict ? ["call", "page"] : ["call"],
    additionalProperties: false,
  };
}

/** Checks a model's arguments, given as an object or as JSON text. Throws a HandoffError. */
export function readRequest(args: unknown): AppealRequest {
  const value = typeof args === "string" ? parseArguments(args) : args;
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw refusal("invalid_type", 'Expected an object such as {"call": "read_log#7"}.');
  }
  const { call, page: givenPage, ...others } = value as Record<string, unknown>;
  if (Object.keys(others).length) throw refusal("unlisted_field", 'Only "call" and "page" are accepted.');
  if (typeof call !== "string") {
    throw refusal(call === undefined ? "missing_field" : "invalid_type", "Expected the ref of a call.", ["call"]);
  }
  const page = typeof givenPage === "string" ? Number(givenPage) : (givenPage ?? 1);
  if (typeof page !== "number" || !Number.isInteger(page) || page < 1) {
    throw refusal("invalid_value", "Expected a whole number, from 1.", ["page"]);
  }
  return { call: call.trim(), page };
}

function parseArguments(text: string): unknown {
  try {
    return JSON.parse(text.trim().replace(/^```(?:json)?|```$/gi, ""));
  } catch {
    throw refusal("invalid_json", "The arguments are not valid JSON.");
  }
}
