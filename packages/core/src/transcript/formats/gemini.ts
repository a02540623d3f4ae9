import type { TranscriptBuilder } from "../transcript-builder";
import { type Item, valueText } from "../values";

/** Gemini parts, in the JavaScript SDK's spelling or the Python SDK's. */
export function readGeminiPart(part: Item, out: TranscriptBuilder): boolean {
  const call = part.functionCall ?? part.function_call;
  const result = part.functionResponse ?? part.function_response;
  const code = part.executableCode ?? part.executable_code;
  const run = part.codeExecutionResult ?? part.code_execution_result;
  if (call) out.call(call.id, call.name, call.args);
  else if (result) out.result(result.id, result.name, valueText(result.response), Boolean(result.response?.error));
  else if (code) out.call(code.id, "code_execution", code);
  else if (run) out.result(run.id, "code_execution", valueText(run.output), run.outcome !== "OUTCOME_OK");
  else return false;
  return true;
}
