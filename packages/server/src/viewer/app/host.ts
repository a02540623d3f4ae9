import { App } from "@modelcontextprotocol/ext-apps/app-with-deps";

export const app = new App({ name: "handoff-viewer", version: "1" });

/** Calls `handoff_<name>` through the host. A refusal throws. */
export async function callTool<Result>(name: string, input: Record<string, unknown>): Promise<Result> {
  const result = await app.callServerTool({ name: `handoff_${name}`, arguments: input });
  if (!result.isError) return result.structuredContent as Result;
  const reason = result.content.map((block) => (block.type === "text" ? block.text : "")).join(" ");
  throw new Error(reason.replace(/^❌ /, ""));
}
