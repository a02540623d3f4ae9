import type { Format } from "./format";
import { adk } from "./formats/adk";
import { agUi } from "./formats/ag-ui";
import { aiSdk } from "./formats/ai-sdk";
import { anthropic } from "./formats/anthropic";
import { bedrock } from "./formats/bedrock";
import { claudeCode } from "./formats/claude-code";
import { codex } from "./formats/codex";
import { gemini } from "./formats/gemini";
import { geminiCli } from "./formats/gemini-cli";
import { geminiInteractions } from "./formats/gemini-interactions";
import { langChain } from "./formats/langchain";
import { langfuse } from "./formats/langfuse";
import { llamaIndex } from "./formats/llamaindex";
import { mastra } from "./formats/mastra";
import { openAiAgents } from "./formats/openai-agents";
import { openAiChat } from "./formats/openai-chat";
import { openAiResponses } from "./formats/openai-responses";
import { openCode } from "./formats/opencode";
import { openTelemetry } from "./formats/opentelemetry";
import { pi } from "./formats/pi";
import { strands } from "./formats/strands";

/**
 * The first format to know a record or part reads it. The commonest come first, for speed, and the last three take
 * whatever has the general look of a message or an item.
 */
export const FORMATS: readonly Format[] = [
  aiSdk,
  anthropic,
  openTelemetry,
  // Its messages have `additional_kwargs`, as LangChain's do.
  llamaIndex,
  langChain,
  openAiAgents,
  codex,
  claudeCode,
  pi,
  openCode,
  geminiCli,
  geminiInteractions,
  adk,
  langfuse,
  mastra,
  agUi,
  strands,
  bedrock,
  gemini,
  openAiChat,
  openAiResponses,
];
