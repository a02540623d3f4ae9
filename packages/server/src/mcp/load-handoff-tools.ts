import { resolve } from "node:path";

export type Acceptance = { success: true; data: unknown; prompt: string } | { success: false; feedback: string };

/** What `defineHandoffTool` returns. The library is the user's copy, so it is known by shape alone. */
export interface HandoffTool {
  readonly name: string;
  readonly description: string;
  jsonSchema(options: { target: "draft-2020-12" }): object;
  accept(args: unknown, context: { messages: unknown[]; state: unknown }): Promise<Acceptance>;
}

function isHandoffTool(value: unknown): value is HandoffTool {
  const tool = Object(value) as Partial<HandoffTool>;
  return typeof tool.name === "string" && typeof tool.jsonSchema === "function" && typeof tool.accept === "function";
}

/** Runs the module (JavaScript or TypeScript) that `--tools` names, and returns the handoff tools it exports. */
export async function loadHandoffTools(modulePath: string): Promise<HandoffTool[]> {
  const { createJiti } = await import("jiti");
  const exported = await createJiti(import.meta.url).import<object>(resolve(modulePath));
  const tools = [...new Set(Object.values(exported).flat())].filter(isHandoffTool);
  if (tools.length === 0) throw new Error(`${modulePath} exports nothing made by defineHandoffTool.`);
  return tools;
}
