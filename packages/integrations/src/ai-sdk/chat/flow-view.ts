// Inside a flow, the browser is one reader and each agent is another, though all share one history.
import { apart } from "@handoff-contract/core/internal";
import type { UIMessageChunk } from "ai";
import type { OpenTurn, TextViewer } from "../../shared/turns";
import { AS_WRITTEN, type Message, type Original } from "./run-record";

/** Every other member of a part or a chunk may repeat what a model, a tool or a person wrote, whatever the SDK adds. */
const STRUCTURE = /^(?:type|state|kind|id|\w+Id|toolName|mediaType|signature|finishReason)$/;
/** An agent reads its own words as it wrote them: an approved call must run as it was made, and reasoning is signed. */
const OWN = /^(?:text|input|rawInput|\w*[pP]roviderMetadata)$/;

function writtenIn(part: object): [name: string, value: unknown][] {
  // A file's content is not text.
  const isFile = /file$/.test(Reflect.get(part, "type"));
  const isKept = (name: string): boolean =>
    STRUCTURE.test(name) || (AS_WRITTEN in part && OWN.test(name)) || (isFile && name === "url");
  return Object.entries(part).filter(([name]) => !isKept(name));
}

/** One view for all, with the parts' own keys left out of it, since a label's path could be one of them. */
async function viewParts<Part extends object>(
  parts: readonly Part[],
  view: <Value>(value: Value) => Promise<Value>,
): Promise<Part[]> {
  const written = parts.map(writtenIn);
  const values = written
    .flat()
    .map(([name, value]) => (name === "approval" ? Reflect.get(Object(value), "reason") : value));
  const shown = await view(apart(values));
  let next = 1;
  return parts.map((part, at) => {
    const members = (written[at] ?? []).map(([name, value]) => {
      const seen = shown[next++];
      return [name, name === "approval" ? (seen === undefined ? value : { ...(value as object), reason: seen }) : seen];
    });
    return { ...part, ...Object.fromEntries(members) };
  });
}

/** An agent's own messages, which the browser has held as it may see them, as that agent may. */
export async function viewMessages(turn: OpenTurn, agent: string, messages: readonly Message[]): Promise<Message[]> {
  const textsOf = ({ role, parts }: Message): string[] =>
    role === "user" ? parts.flatMap(({ type, text }) => (type === "text" ? (text as string) : [])) : [];
  turn.hear(messages.flatMap(textsOf));
  const parts = await viewParts(
    messages.flatMap((message) => message.parts),
    (value) => turn.view(value, agent, "the chat"),
  );
  return messages.map((message) => ({ ...message, parts: parts.splice(0, message.parts.length) }));
}

/** The flow's turn, the reader that the browser is, and the agent whose run it is sent. */
export interface Viewing {
  readonly turn: OpenTurn;
  readonly reader: string | undefined;
  readonly agent: string;
}

const originals = new WeakMap<UIMessageChunk, Original>();

/** What the agent must read on later turns, in place of the part that this chunk completes. */
export function originalOf(chunk: UIMessageChunk): Original | undefined {
  return originals.get(chunk);
}

function keep(chunk: UIMessageChunk, name: keyof Original, written: unknown): void {
  originals.set(chunk, { ...originals.get(chunk), [name]: written });
}

/** One text of a run, as far as it has come. */
interface Text {
  readonly viewer: TextViewer;
  written: string;
  shown: string;
  /** Providers repeat the text in it piece by piece, so the browser gets only the last, which is all that it keeps. */
  providerMetadata?: unknown;
}

/** A run's chunks as the browser may see them. */
export async function* viewChunks(
  viewing: Viewing,
  chunks: AsyncIterable<UIMessageChunk>,
): AsyncGenerator<UIMessageChunk> {
  const texts = new Map<string, Text>();
  for await (const chunk of chunks) {
    const [, kind, stage] = /^(text|reasoning)-(start|delta|end)$/.exec(chunk.type) ?? [];
    if (!kind) {
      // Arguments are shown once they are whole.
      if (chunk.type !== "tool-input-delta") yield await viewChunk(viewing, chunk);
      continue;
    }
    const { type, id, delta, providerMetadata } = chunk as Extract<UIMessageChunk, { type: "text-delta" }>;
    const key = `${kind} ${id}`;
    const known = stage === "start" ? undefined : texts.get(key);
    const text: Text = known ?? { viewer: viewing.turn.viewText(viewing.reader, "the chat"), written: "", shown: "" };
    texts.set(key, text);
    text.providerMetadata = providerMetadata ?? text.providerMetadata;
    if (stage === "start") {
      yield { type, id } as UIMessageChunk;
      continue;
    }
    const shown = await (stage === "end" ? text.viewer.end() : text.viewer.add(delta));
    text.written += delta ?? "";
    text.shown += shown;
    if (shown) yield { type: `${kind}-delta`, id, delta: shown } as UIMessageChunk;
    if (stage !== "end") continue;
    const last = text.providerMetadata === undefined ? {} : { providerMetadata: text.providerMetadata };
    const end = await viewChunk(viewing, { type, id, ...last } as UIMessageChunk);
    if (text.written !== text.shown) keep(end, "text", text.written);
    yield end;
  }
}

export async function viewChunk({ turn, reader, agent }: Viewing, chunk: UIMessageChunk): Promise<UIMessageChunk> {
  if (!writtenIn(chunk).length) return chunk;
  const [shown] = (await viewParts([chunk], (value) => turn.view(value, reader, "the chat"))) as [UIMessageChunk];
  for (const name of ["input", "inputSchemaInput", "providerMetadata", "output", "errorText"] as const) {
    const [written, seen] = [Reflect.get(chunk, name), Reflect.get(shown, name)];
    if (written === seen) continue;
    // A result can be large, and is masked again for the agent. That would miss a short value away from its key.
    const isResult = name === "output" || name === "errorText";
    if (!isResult || !(await turn.readsAlike(written, seen, agent))) keep(shown, name, written);
  }
  return shown;
}
