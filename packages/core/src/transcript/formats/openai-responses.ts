import type { TranscriptBuilder } from "../transcript-builder";
import { contentText, type Item } from "../values";

const RESULT_SUFFIX = /(_call)?_(output|result)$/;

/**
 * Items of the Responses API, which the OpenAI Agents SDK and Codex also use. They are told apart by the ending of
 * their type, so a kind of tool added later is read too.
 */
export function readResponsesItem(item: Item, out: TranscriptBuilder): boolean {
  const { type, status } = item;
  const id = item.call_id ?? item.callId ?? item.tool_call_id ?? item.tool_use_id;
  const failed = item.error || item.output?.success === false || /failed|incomplete/.test(status) ? true : undefined;

  if (type === "hosted_tool_call") {
    // The Agents SDK files tool listings and approvals under this type too.
    if (/^mcp_(list|approval)/.test(item.name)) return true;
    const name = item.providerData?.name ?? item.name.replace(/_call$/, "");
    return readResponsesItem({ ...item, ...item.providerData, type: "hosted_call", name }, out);
  }
  if (RESULT_SUFFIX.test(type)) {
    const output = contentText(item.output ?? item.tools ?? item.result ?? item.content);
    const key = id ?? (type === "local_shell_call_output" ? item.id : undefined);
    out.result(
      key,
      item.name ?? type.replace(RESULT_SUFFIX, "").replace(/^(function|custom_tool)$/, ""),
      output,
      failed,
    );
    return true;
  }
  if (!/_call$|^program$/.test(type)) return type === "reasoning";

  const tool = item.name ?? type.replace(/_call$/, "");
  const input = item.arguments ?? item.input ?? item.action ?? item.actions ?? item.operation ?? item.code;
  // A tool that the provider ran has no call id, and holds its own result.
  const isHosted = !id && !/^(function|custom_tool|tool_search)_call$/.test(type);
  out.call(isHosted ? item : id, tool, input ?? item.queries);
  const output = item.error ?? item.output ?? item.outputs ?? item.results ?? item.result ?? item.action?.sources;
  if (isHosted && (output != null || /^(completed|failed)$/.test(status))) {
    out.result(item, tool, tool === "image_generation" ? "[binary]" : contentText(output ?? ""), failed);
  }
  return true;
}
