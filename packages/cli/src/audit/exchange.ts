// Reads a gateway's record of one request, and adds the model's response to the request's messages.
import { isDeepStrictEqual } from "node:util";
import { holdsMessages, isObject } from "@handoff-contract/core/internal";
import { quoteRounded } from "../input/numbers";
import { textOf } from "./identity";

type Item = Record<string, unknown>;

/** A request that a record holds. */
export interface Exchange {
  /** The request's body, with the response as its last messages. */
  readonly body: Item;
  /** Whether the record has a response that was left out, such as a stream's chunks. */
  readonly hasUnreadResponse: boolean;
}

const REQUEST_KEY = /^(?:(?:raw_?)?req(?:uest)?(?:_?(?:body|json|payload|data))?|body|inputs?|inputBodyJson)$/i;
const RESPONSE_KEY = /^(?:(?:raw_?)?res(?:p|ponse)?(?:_?(?:body|json|payload|data))?|outputs?|outputBodyJson)$/i;
const MAX_DEPTH = 3;

/** A body is often logged as JSON text. */
function parsed(value: unknown): unknown {
  try {
    return typeof value === "string" && /^\s*[[{]/.test(value) ? JSON.parse(quoteRounded(value)) : value;
  } catch {
    return value;
  }
}

function membersOf(holder: Item, isWanted: (key: string) => boolean): unknown[] {
  return Object.keys(holder)
    .filter(isWanted)
    .map((key) => parsed(holder[key]));
}

function listKeyOf(body: Item): string | undefined {
  const key = ["messages", "contents", "input"].find((one) => Array.isArray(body[one]));
  return key ?? (typeof body.input === "string" && body.model ? "input" : undefined);
}

function requestIn(value: unknown, depth = 0): Item | undefined {
  if (!isObject(value) || depth > MAX_DEPTH) return undefined;
  const own = listKeyOf(value);
  if (own && (value[own] as unknown[]).length) return value;
  const inner = membersOf(value, (key) => REQUEST_KEY.test(key)).map((member) => requestIn(member, depth + 1));
  // A gateway's own `messages` may be an empty column beside the body.
  return inner.find(Boolean) ?? (own ? value : undefined);
}

/** The messages or items that a response adds: none for an error, and undefined if its form is not known. */
function producedBy(response: unknown, depth = 0): unknown[] | undefined {
  if (typeof response === "string") return /^\s*(?:data:|event:|[[{])/.test(response) ? undefined : [];
  if (typeof response !== "object" || !response) return [];
  if (Array.isArray(response))
    return response.every((item) => item?.role || (item?.type && !/delta|start|\./.test(item.type)))
      ? response
      : undefined;
  const item = response as Item;
  if (item.role) return [item];
  const choices = item.choices ?? item.candidates;
  if (Array.isArray(choices)) {
    const message = choices[0]?.message ?? (choices[0]?.content && { role: "model", ...choices[0].content });
    return choices.length === 1 && message ? [{ role: "assistant", ...message }] : choices.length ? undefined : [];
  }
  const inner = membersOf(item, (key) => RESPONSE_KEY.test(key) || /^(?:body|messages?)$/.test(key));
  if (item.error || !Object.keys(item).length) return [];
  return inner.length && depth < MAX_DEPTH ? firstOf(inner, depth + 1) : undefined;
}

/** A record may have its response twice, as a text and whole. */
function firstOf(responses: readonly unknown[], depth = 0): unknown[] | undefined {
  const all = responses.map((response) => producedBy(response, depth));
  return all.find((items) => items?.length) ?? (all.includes(undefined) ? undefined : []);
}

/** A request for embeddings or a moderation has an `input` too, and is no conversation. */
function isConversation({ model, input }: Item): boolean {
  return !input || [input].flat().some(isObject) || !/embed|moderation/i.test(textOf(model));
}

/** Null for a request that is no conversation. Undefined for no request, or a body that the reader takes whole. */
export function exchangeIn(record: Item): Exchange | null | undefined {
  // A tool's arguments may have messages too.
  if (/tool|function/i.test(textOf(record.type))) return undefined;
  const request = requestIn(record);
  if (!request) return undefined;
  if (!isConversation(request)) return null;
  const key = listKeyOf(request) as string;
  const isOwn = request === record;
  if (!listKeyOf(record) && holdsMessages({ ...record, output: undefined })) return undefined;
  // The reader takes the `output` or `outputs` beside an `input` itself.
  const isRead = (name: string): boolean =>
    isOwn && key === "input" && (name === "outputs" || (name === "output" && [record.output].flat().some(isMessage)));
  const responses = membersOf(record, (name) => RESPONSE_KEY.test(name) && !isRead(name));
  if (record.choices ?? record.candidates) responses.push({ choices: record.choices ?? record.candidates });
  if (isOwn && !responses.length) return undefined;

  const produced = firstOf(responses);
  const given = request[key];
  const asked: unknown[] = Array.isArray(given) ? given : [{ role: "user", content: given }];
  // A log of whole runs may give the last message again as the answer.
  const added = !produced || isDeepStrictEqual(asked.slice(-produced.length), produced) ? [] : produced;
  // A graph answers with its whole history.
  const messages = added.length > asked.length && isPrompt(added[0]) ? added : [...asked, ...added];
  return { body: { ...request, [key]: messages }, hasUnreadResponse: !produced };
}

function isPrompt(item: unknown): boolean {
  return isObject(item) && ["user", "human", "system"].includes((item.role ?? item.type) as string);
}

function isMessage(item: unknown): boolean {
  return isObject(item) && Boolean(item.role ?? item.type);
}
