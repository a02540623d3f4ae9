import type { UIMessageChunk } from "ai";
import type { Seat } from "../seat";
import { originalOf } from "./flow-view";
import type { NextRun } from "./read-chat";
import { callKey, type Entry, partDigest, type Result, type RunRecord, resultDigest, SPEAKER } from "./run-record";
import type { Sealer } from "./sealer";

type Chunk<Type> = Extract<UIMessageChunk, { type: Type }>;

/** What a recorder needs of the run around it. */
export interface Recording {
  readonly next: NextRun;
  readonly seat: Seat;
  readonly sealer: Sealer;
  readonly recordId: string | undefined;
  write(chunk: UIMessageChunk): void;
  traitsOf(toolName: string): { readonly runsInBrowser: boolean; readonly isPrivate: boolean };
  /** What the browser is told of a call's error. */
  errorTextOf(toolCallId: string): Promise<string>;
}

const STAND_IN = { text: "This result is for the model alone." };

/**
 * Passes one run's chunks to the browser, and keeps the record of them there up to date. A connection can end after
 * any chunk, so a part is sent before the record that demands it, and a handoff or an approval is sealed before it shows.
 */
export class Recorder {
  private readonly id = crypto.randomUUID();
  private readonly parts: (Entry | null)[] = [];
  private readonly results: Record<string, Result> = {};
  private readonly texts = new Map<string, { place: number; text: string }>();
  /** By the call's id. One from an earlier run has no place in this one. */
  private readonly calls = new Map<string, { key: string; place?: number; toolName: string; shownId: string }>();
  private readonly shownIds: Set<unknown>;
  private stepStart = 0;
  private lastSealed = "";

  constructor(private readonly recording: Recording) {
    for (const call of recording.next.open) this.calls.set(call.toolCallId, call);
    this.shownIds = new Set(recording.next.shownIds);
  }

  /** Whether a call needs the user's approval, or a result from the browser. */
  get isWaiting(): boolean {
    const { index } = this.recording.next;
    return this.parts.some(
      (entry, place) => (entry?.approval || entry?.answeredBy === "browser") && !this.results[callKey(index, place)],
    );
  }

  /** What the browser has been sent of the latest call with this id. */
  sentOf(toolCallId: string): "nothing" | "call" | "result" {
    const call = this.calls.get(toolCallId);
    if (!call || (call.place !== undefined && !this.parts[call.place])) return "nothing";
    return this.results[call.key] ? "result" : "call";
  }

  async seal({ isOver = false } = {}): Promise<void> {
    const { id, parts, results } = this;
    const { next, seat, sealer, recordId, write } = this.recording;
    const record: RunRecord = {
      id,
      previous: next.previous,
      heard: next.heard,
      parts,
      results,
      hops: seat.hops.count,
      transfer: next.transfer ? undefined : seat.transfer,
      flow: recordId,
      ended: isOver && !parts.includes(null),
    };
    const json = JSON.stringify(record);
    if (json === this.lastSealed) return;
    this.lastSealed = json;
    // A data part with a known id replaces the earlier one where it stands.
    write({ type: SPEAKER, id, data: await sealer.seal(next.agent, record) });
  }

  async pass(chunk: UIMessageChunk): Promise<void> {
    switch (chunk.type) {
      case "tool-input-available":
        await this.noteCall(chunk);
        this.write(chunk);
        return this.seal();
      case "tool-input-error":
      case "tool-output-error":
      case "tool-output-available":
      case "tool-output-denied":
        return this.passResult(chunk);
      case "tool-approval-request": {
        const entry = this.parts[this.calls.get(chunk.toolCallId)?.place ?? -1];
        if (entry) entry.asked = originalOf(chunk);
        if (entry && !Reflect.get(chunk, "isAutomatic")) entry.approval = chunk.approvalId;
        await this.seal();
        break;
      }
      case "finish-step":
        await this.seal();
        break;
      default:
        await this.note(chunk);
    }
    this.write(chunk);
  }

  private write(chunk: UIMessageChunk): void {
    const call = "toolCallId" in chunk && this.calls.get(chunk.toolCallId);
    this.recording.write(call ? ({ ...chunk, toolCallId: call.shownId } as UIMessageChunk) : chunk);
  }

  private async note(chunk: UIMessageChunk): Promise<void> {
    const [, type = "", stage] = /^(text|reasoning)-(start|delta|end)$/.exec(chunk.type) ?? [];
    const id = `${type} ${Reflect.get(chunk, "id")}`;
    const open = this.texts.get(id);
    if (stage === "start") this.texts.set(id, { place: this.parts.push(null) - 1, text: "" });
    else if (stage === "delta" && open) open.text += (chunk as Chunk<"text-delta">).delta;
    else if (stage === "end" && open) {
      const optional = type === "reasoning" || !open.text.trim() || undefined;
      this.parts[open.place] = {
        digest: await partDigest({ type, text: open.text }),
        optional,
        original: originalOf(chunk),
      };
    } else if (chunk.type === "start-step") this.stepStart = this.parts.length;
    else if (chunk.type === "tool-input-start") this.openCall(chunk);
    else if (/^(file|reasoning-file|custom)$/.test(chunk.type))
      this.parts.push({ digest: await partDigest(chunk), original: originalOf(chunk) });
  }

  /** The first chunk of a call within a step adds its part. */
  private openCall({ toolCallId, toolName }: { toolCallId: string; toolName: string }): {
    place: number;
    shownId: string;
  } {
    const known = this.calls.get(toolCallId);
    if (known?.place !== undefined && known.place >= this.stepStart) return { ...known, place: known.place };
    const place = this.parts.push(null) - 1;
    const key = callKey(this.recording.next.index, place);
    // An older client would write a second call with one id over the first.
    const shownId = this.shownIds.has(toolCallId) ? `${toolCallId}#${key}` : toolCallId;
    this.shownIds.add(shownId);
    this.calls.set(toolCallId, { key, place, toolName, shownId });
    return { place, shownId };
  }

  private async noteCall(chunk: Chunk<"tool-input-available" | "tool-input-error">): Promise<void> {
    const runsInBrowser =
      chunk.type === "tool-input-available" && this.recording.traitsOf(chunk.toolName).runsInBrowser;
    const answeredBy = chunk.providerExecuted ? "provider" : runsInBrowser ? "browser" : undefined;
    const { place, shownId } = this.openCall(chunk);
    const digest = await partDigest({ ...chunk, type: "dynamic-tool", toolCallId: shownId });
    const callId = shownId === chunk.toolCallId ? undefined : chunk.toolCallId;
    const { input, providerMetadata } = originalOf(chunk) ?? {};
    const original = {
      ...(input !== undefined && { input }),
      ...(providerMetadata !== undefined && { callProviderMetadata: providerMetadata }),
    };
    this.parts[place] = { digest, answeredBy, callId, original: Object.keys(original).length ? original : undefined };
  }

  private async passResult(
    chunk: Chunk<"tool-input-error" | "tool-output-error" | "tool-output-available" | "tool-output-denied">,
  ): Promise<void> {
    const { errorTextOf, traitsOf } = this.recording;
    const { toolCallId } = chunk;
    await this.seal();
    if (chunk.type === "tool-input-error") await this.noteCall(chunk);
    const call = this.calls.get(toolCallId);
    const original = originalOf(chunk);
    const metadata = original?.providerMetadata !== undefined && { resultProviderMetadata: original.providerMetadata };
    let result: Result;
    if (chunk.type === "tool-output-denied") {
      this.write(chunk);
      result = { digest: await resultDigest({ state: "output-denied" }) };
    } else if (chunk.type === "tool-output-available") {
      const { isPrivate } = traitsOf(call?.toolName ?? "");
      const output = isPrivate ? STAND_IN : (chunk.output ?? null);
      this.write({ ...chunk, output });
      if (chunk.preliminary) return;
      const kept = isPrivate || original ? { output: original?.output ?? chunk.output, ...metadata } : undefined;
      result = { digest: await resultDigest({ state: "output-available", output }), kept };
    } else {
      this.write({ ...chunk, errorText: await errorTextOf(toolCallId) });
      const errorText = original?.errorText ?? chunk.errorText;
      result = { digest: await resultDigest({ state: "output-error" }), kept: { errorText, ...metadata } };
    }
    if (call) this.results[call.key] = result;
    await this.seal();
  }
}
