import { flag, statusFlag } from "../failure";
import type { Format, Reader, Role } from "../format";
import { isTraffic, prose, refuseStrayTraffic, unknownTraffic, wholeText } from "../unknown-shapes";
import { Unreadable } from "../unreadable";
import { contentText, fromStoredText, type Item, isItem } from "../values";

const READ = new Set(["role", "content", "parts", "tool_calls", "function_call", "tool_call_id", "name", "id", "type"]);
const USUAL_ROLES = new Set(["user", "assistant", "system", "tool"]);

function roleOf(name: string): Role {
  if (name === "assistant" || /^(?:ai|model|agent|(?:chat)?bot)$/.test(name)) return "assistant";
  return name === "system" || name === "developer" ? "system" : "user";
}

/** The calls beside a message's content, with the older `function_call`. A database keeps them as JSON text. */
function listedCalls(message: Item): Item[] {
  const { tool_calls: given, function_call: older } = message;
  if (Array.isArray(given) && given.every(isItem) && (given.length || !older)) return given;
  const calls = [fromStoredText(given) || []].flat();
  return (calls.length ? calls : [older || null]).map(fromStoredText).flatMap((call) => {
    if (call !== null && !isItem(call)) throw unknownTraffic(message, "tool_calls");
    return call ?? [];
  });
}

function readCall(call: Item, read: Reader): void {
  const inner = call.function ?? call.custom;
  const body = isItem(inner) ? inner : call;
  const source = body !== call && (call.output ?? call.result) != null ? { ...call, ...body } : body;
  read.call(source, call.id ?? call.call_id, body.name, body.arguments ?? body.args ?? body.input);
}

/** The AI SDK and others put results in the parts of a tool message. Elsewhere the content is the result. */
function holdsResults({ content, parts, tool_call_id, name }: Item): boolean {
  if (parts) return true;
  if (tool_call_id || !Array.isArray(content)) return false;
  const isResult = (part?: Item): boolean =>
    /^tool-/.test(part?.type) || part?.toolCallId || part?.tool_use_id || part?.toolResult;
  return content.length ? content.some(isResult) : !name;
}

function readResult(message: Item, read: Reader): true {
  const { content } = message;
  const error = message.error ? contentText(message.error) : undefined;
  if (content === undefined || (!content && !error && prose(message, READ))) throw unknownTraffic(message);
  const failed = error ? true : (flag(message.is_error ?? message.isError) ?? statusFlag(message.status));
  // AG-UI gives the reason for a failure beside the content.
  const text = contentText(content) as string;
  const output = !error || text.includes(error) ? text : content ? `${text}\n${error}` : error;
  return read.result(
    message,
    message.tool_call_id,
    message.name ?? message.tool_name ?? message.toolName,
    output,
    failed,
  );
}

/** What a message without content says: a refusal, or prose under a key that is not known. */
function otherContent(message: Item): string | null {
  const text = message.text ?? message.refusal;
  if (typeof text === "string") return text;
  const other = prose(message, READ);
  return other ? wholeText(other) : null;
}

/** Any message with a role, which is where most other formats end up, and the objects that hold a list of them. */
export const openAiChat: Format = {
  open(body) {
    const system =
      body.system ??
      body.systemPrompt ??
      body.instructions ??
      (body.config ?? body).systemInstruction ??
      body.system_instruction;
    return { records: body.messages ?? body.history, system };
  },
  message(message, read) {
    const name = USUAL_ROLES.has(message.role) ? message.role : message.role.trim().toLowerCase();
    const role = roleOf(name);
    const isResult =
      name === "tool" || name === "function" || name === "ipython" || (message.tool_call_id && role !== "assistant");
    if (isResult && !holdsResults(message)) return readResult(message, read);

    const parts = fromStoredText(message.parts) as Item | undefined;
    const content = parts?.length || message.content === undefined ? parts : message.content;
    const calls = message.tool_calls || message.function_call ? listedCalls(message) : [];
    // The record may be a call or result itself, under a role or type of another format.
    const isPlain = name === role && (message.type ?? "message") === "message" && content;
    const hasOwnParts = Array.isArray(content) && content.some((part) => typeof part?.text !== "string");
    if (!isPlain && !isResult && !calls.length && !hasOwnParts) {
      if (name === "observation" || isTraffic({ ...message, tool_call_id: null })) throw unknownTraffic(message);
    }
    refuseStrayTraffic(message, READ);
    if (content === undefined && role !== "assistant" && !calls.length && !message.tools) throw new Unreadable();
    const listed =
      calls.length && typeof content === "object" && content
        ? new Set(calls.map(({ id }) => id).filter(Boolean))
        : undefined;
    // Under a role that is not known, an empty content may stand beside what the message really says.
    read.content(role, content == null || (!content && name !== role) ? otherContent(message) : content, listed);
    for (const call of calls) readCall(call, read);
    return true;
  },
};
