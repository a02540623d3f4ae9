// Inside a flow, the browser is one reader and each agent is another, though all share one history.
import { apart } from "@handoff-contract/core/internal";
import type { UIMessageChunk } from "ai";
import type { OpenTurn, TextViewer } from "../../shared/turns";
import type { Message, Original } from "./run-record";

/** The members of a part or a chunk that a model, a tool or a person wrote. */
const WRITTEN = ["text", "input", "rawInput", "output", "errorText", "approval", "reason", "title", "filename", "url"];

function writtenIn(part: object): [name: string, value: unknown][] {
  // A file's content is not text.
  const isFile = /file$/.test(Reflect.get(part, "type"));
  return Object.entries(part).filter(([name]) => WRITTEN.includes(name) && !(isFile && name === "url"));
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

/** A short value that is opened for the browser, away from its key, would not be found and masked again. */
async function keepOriginal(
  { turn, agent }: Viewing,
  chunk: UIMessageChunk,
  name: keyof Original,
  [written, shown]: readonly unknown[],
): Promise<void> {
  if (written === shown || (await turn.readsAlike(written, shown, agent))) return;
  originals.set(chunk, { ...originals.get(chunk), [name]: written });
}

/** A run's chunks as the browser may see them. */
export async function* viewChunks(
  viewing: Viewing,
  chunks: AsyncIterable<UIMessageChunk>,
): AsyncGenerator<UIMessageChunk> {
  const texts = new Map<string, { viewer: TextViewer; written: string; shown: string }>();
  for await (const chunk of chunks) {
    const [, kind, stage] = /^(text|reasoning)-(start|delta|end)$/.exec(chunk.type) ?? [];
    if (!kind) {
      // Arguments are shown once they are whole.
      if (chunk.type !== "tool-input-delta") yield await viewChunk(viewing, chunk);
      continue;
    }
    const { id, delta, providerMetadata } = chunk as Extract<UIMessageChunk, { type: "text-delta" }>;
    const key = `${kind} ${id}`;
    const known = stage === "start" ? undefined : texts.get(key);
    const text = known ?? { viewer: viewing.turn.viewText(viewing.reader, "the chat"), written: "", shown: "" };
    texts.set(key, text);
    const shown = stage === "start" ? "" : await (stage === "end" ? text.viewer.end() : text.viewer.add(delta));
    if (stage === "delta") text.written += delta;
    text.shown += shown;
    // A provider signs its reasoning in a delta that has no text.
    if (stage === "delta" && (shown || providerMetadata)) yield { ...chunk, delta: shown } as UIMessageChunk;
    if (stage === "end" && shown) yield { type: `${kind}-delta`, id, delta: shown } as UIMessageChunk;
    if (stage === "end") await keepOriginal(viewing, chunk, "text", [text.written, text.shown]);
    if (stage !== "delta") yield chunk;
  }
}

export async function viewChunk(viewing: Viewing, chunk: UIMessageChunk): Promise<UIMessageChunk> {
  if (!writtenIn(chunk).length) return chunk;
  const view = <Value>(value: Value): Promise<Value> => viewing.turn.view(value, viewing.reader, "the chat");
  const [shown] = (await viewParts([chunk], view)) as [UIMessageChunk];
  for (const name of ["input", "output", "errorText"] as const)
    await keepOriginal(viewing, shown, name, [Reflect.get(chunk, name), Reflect.get(shown, name)]);
  return shown;
}
