// Inside a flow, the browser is one reader and each agent is another, though all share one history.
import type { UIMessageChunk } from "ai";
import type { OpenTurn, TextViewer } from "../../shared/turns";
import type { Message } from "./run-record";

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
  const shown = await view(
    written.map((members) =>
      members.map(([name, value]) => (name === "approval" ? Reflect.get(Object(value), "reason") : value)),
    ),
  );
  return parts.map((part, at) => {
    const members = (written[at] ?? []).map(([name, value], index) => {
      const seen = shown[at]?.[index];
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

/** A run's chunks as the browser may see them. */
export async function* viewChunks(
  turn: OpenTurn,
  reader: string | undefined,
  chunks: AsyncIterable<UIMessageChunk>,
): AsyncGenerator<UIMessageChunk> {
  const viewers = new Map<string, TextViewer>();
  for await (const chunk of chunks) {
    const [, kind, stage] = /^(text|reasoning)-(start|delta|end)$/.exec(chunk.type) ?? [];
    if (!kind) {
      // Arguments are shown once they are whole.
      if (chunk.type !== "tool-input-delta") yield await viewChunk(turn, reader, chunk);
      continue;
    }
    const { id, delta, providerMetadata } = chunk as Extract<UIMessageChunk, { type: "text-delta" }>;
    const key = `${kind} ${id}`;
    if (stage === "start" || !viewers.has(key)) viewers.set(key, turn.viewText(reader, "the chat"));
    const viewer = viewers.get(key) as TextViewer;
    const shown = stage === "start" ? "" : await (stage === "end" ? viewer.end() : viewer.add(delta));
    // A provider signs its reasoning in a delta that has no text.
    if (stage === "delta" && (shown || providerMetadata)) yield { ...chunk, delta: shown } as UIMessageChunk;
    if (stage === "end" && shown) yield { type: `${kind}-delta`, id, delta: shown } as UIMessageChunk;
    if (stage !== "delta") yield chunk;
  }
}

export async function viewChunk(
  turn: OpenTurn,
  reader: string | undefined,
  chunk: UIMessageChunk,
): Promise<UIMessageChunk> {
  if (!writtenIn(chunk).length) return chunk;
  return (await viewParts([chunk], (value) => turn.view(value, reader, "the chat")))[0] as UIMessageChunk;
}
