// The stored format of a chat, version 1. Browsers and databases hold it, so every later release must read it.
import { Buffer } from "node:buffer";
import type { HandoffError } from "@handoff-contract/core";
import { isObject, refusal } from "@handoff-contract/core/internal";
import type { Transfer } from "../seat";

/** The type of the data part that opens each run of an agent, and holds that run's sealed record. */
export const SPEAKER = "data-speaker";

/** The data parts that `createTeamUIStream` writes, for `UIMessage<Metadata, TeamDataParts>`. */
export type TeamDataParts = {
  /** Comes before the parts that an agent writes. Store it, and send it back unchanged. */
  speaker: {
    readonly version: number;
    /** The agent's key in `agents`. */
    readonly agent: string;
    readonly sealed: string;
  };
};

/** A part of a UI message, in either version of the SDK. */
export interface Part {
  readonly type: string;
  readonly [member: string]: unknown;
}

export interface Message {
  readonly id?: unknown;
  readonly role: "user" | "assistant";
  readonly parts: readonly Part[];
}

/** The members of a part as they were written, where a flow showed the browser something else. */
export interface Original {
  readonly text?: string;
  readonly input?: unknown;
  readonly output?: unknown;
  readonly errorText?: string;
  readonly providerMetadata?: unknown;
  readonly inputSchemaInput?: unknown;
}

/** Marks a part whose text or input is exactly what its agent wrote. No JSON from a browser can. */
export const AS_WRITTEN: unique symbol = Symbol("as written");

/** One part that an agent wrote. */
export interface Entry {
  readonly digest: string;
  readonly original?: (Original & { readonly callProviderMetadata?: unknown }) | undefined;
  /** Applications leave out reasoning and blank text, and nothing depends on them. */
  readonly optional?: true | undefined;
  /** For a tool call that the server does not run. */
  readonly answeredBy?: "browser" | "provider" | undefined;
  /** The model's id for a call that the browser knows by another, because the model had used it before. */
  readonly callId?: string | undefined;
  /** The id of the approval that a person was asked for. */
  approval?: string;
  /** The members of that request as they were written. */
  asked?: Original | undefined;
}

/** How a tool call ended. */
export interface Result {
  readonly digest: string;
  /** The members of the part that the model read, where the browser was given stand-ins. */
  readonly kept?: (Pick<Original, "output" | "errorText"> & { readonly resultProviderMetadata?: unknown }) | undefined;
}

/** What the server knows of one run of one agent. It is sealed again each time that it grows. */
export interface RunRecord {
  readonly id: string;
  /** The digest of the run before this one, as it was last sealed. */
  readonly previous: string | null;
  /** The user's messages since that run: for each, the digests of its id and of its words. */
  readonly heard: readonly (readonly [id: string, words: string])[];
  /** In the order of the message's parts. Null stands for one that is still being written. */
  readonly parts: readonly (Entry | null)[];
  /** By `callKey`. An approved call ends in a later run than it was made in. */
  readonly results: Readonly<Record<string, Result>>;
  /** The handoffs made so far in the user's turn. */
  readonly hops: number;
  readonly transfer?: Transfer | undefined;
  /** Inside a flow: the `recordId` of the record that knows this run's values. */
  readonly flow?: string | undefined;
  /** Whether `parts` is all that the run wrote. It is not when the run was cut off. */
  readonly ended: boolean;
}

/** Models reuse the ids of calls, so a call is known by its run's place in the chat and its own place in the run. */
export function callKey(run: number, entry: number): string {
  return `${run}.${entry}`;
}

/** The same for any two values with the same JSON, whatever a database did to the order of their keys. */
export async function digest(value: unknown): Promise<string> {
  const sorted = (_: string, member: unknown): unknown =>
    isObject(member) ? Object.fromEntries(Object.entries(member).sort(([a], [b]) => (a < b ? -1 : 1))) : member;
  const json = JSON.stringify(JSON.parse(JSON.stringify(value)), sorted);
  return Buffer.from(await crypto.subtle.digest("SHA-256", Buffer.from(json)), 0, 18).toString("base64url");
}

export function isCall({ type }: Part): boolean {
  return type === "dynamic-tool" || type.startsWith("tool-");
}

export function toolNameOf({ type, toolName }: Part): string {
  return type === "dynamic-tool" ? (toolName as string) : type.slice("tool-".length);
}

/** Covers what a part says, and none of the bookkeeping that differs between versions of the SDK. */
export function partDigest(part: Part): Promise<string> {
  if (!isCall(part)) return digest([part.type, part.text ?? part.mediaType ?? part.kind]);
  return digest(["call", toolNameOf(part), part.toolCallId, part.input ?? part.rawInput]);
}

export function resultDigest({ state, output }: { readonly [member: string]: unknown }): Promise<string> {
  return digest([state, state === "output-available" ? output : null]);
}

export function heardDigests({ id, parts }: Message): Promise<[id: string, words: string]> {
  return Promise.all([digest([id]), digest(parts.map(({ text, mediaType }) => text ?? mediaType))]);
}

/** `message` is the place in `uiMessages`, where there is one. */
export function invalidHistory(problem: string, message?: number): HandoffError {
  return refusal("invalid_history", problem, message === undefined ? ["uiMessages"] : ["uiMessages", message]);
}
