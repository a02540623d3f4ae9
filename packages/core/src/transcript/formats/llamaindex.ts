import { flag } from "../failure";
import type { Format, Reader } from "../format";
import { refuseStrayTraffic, unknownTraffic } from "../unknown-shapes";
import { contentText, type Item, isItem } from "../values";

const READ_KWARGS = new Set(["tool_calls", "function_call", "tool_call_id", "name"]);

/** A block as the part that other formats have for it. */
function asPart(block: unknown): unknown {
  if (!isItem(block) || !block.block_type) return block;
  const { block_type: type, ...rest } = block;
  if (type !== "tool_call") return { type, ...rest };
  const { tool_call_id: id, tool_name: name, tool_kwargs: args, ...others } = rest;
  return { type, id, name, args, ...others };
}

function readBlocks(message: Item, read: Reader): true {
  const { blocks, additional_kwargs, ...rest } = message;
  const kwargs: Item = isItem(additional_kwargs) ? additional_kwargs : {};
  const content = blocks.filter((block: Item) => block?.block_type !== "cache").map(asPart);
  const { function_call, tool_call_id, name } = kwargs;
  // Some providers' calls are both blocks and listed, and not all have ids to tell that by.
  const callCount = content.filter((part: Item) => part?.type === "tool_call").length;
  const tool_calls = callCount === kwargs.tool_calls?.length ? undefined : kwargs.tool_calls;
  refuseStrayTraffic(kwargs, READ_KWARGS);
  return read.record({
    tool_calls,
    function_call,
    tool_call_id,
    name,
    ...rest,
    content: content.length ? content : "",
  });
}

function readOptions(message: Item, read: Reader): boolean {
  const { toolCall, toolResult, ...options } = message.options as Item;
  if (Object.values(options).some((other) => other?.id && flag(other.isError) !== undefined))
    throw unknownTraffic(message, "options");
  if (toolCall) return !toolResult && !message.tool_calls && read.record({ ...message, options, tool_calls: toolCall });
  if (!isItem(toolResult)) return false;
  const output = contentText(toolResult.result);
  read.result(toolResult, toolResult.id, undefined, output, flag(toolResult.isError));
  // The message has the user's role, but its content is the tool's, and mostly repeats the result.
  return read.record({
    ...message,
    options,
    role: "system",
    content: message.content === output ? "" : message.content,
  });
}

/** LlamaIndex's messages. Python keeps their content in `blocks`, and TypeScript their calls and results in `options`. */
export const llamaIndex: Format = {
  message(message, read) {
    if (Array.isArray(message.blocks) && message.content == null && !message.parts) return readBlocks(message, read);
    return isItem(message.options) && readOptions(message, read);
  },
};
