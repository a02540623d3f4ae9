import { resolve } from "node:path";
import { historyWarning } from "./history-needs";
import { readTools } from "./read-tools";
import type { HandoffTool } from "./saving-tool";
import { writeTools } from "./write-tools";

const CAPSULE_TOOL = /^waystation_handoff_/;

// An appeal tool has the same methods, but no contract.
function isHandoffTool(value: unknown): value is HandoffTool {
  const tool = Object(value);
  return "contract" in tool && typeof tool.jsonSchema === "function" && typeof tool.accept === "function";
}

function assertServable(tools: HandoffTool[]): void {
  const taken = new Set([...readTools, ...writeTools].map(({ name }) => name));
  for (const tool of tools) {
    if (taken.has(tool.name) || CAPSULE_TOOL.test(tool.name)) {
      throw new Error(`The tool name ${tool.name} is taken. Give defineHandoffTool another name.`);
    }
    taken.add(tool.name);
    // A schema that cannot be written should stop the start, not each client's tools/list.
    tool.jsonSchema({ target: "draft-2020-12" });
  }
}

/** Runs the module (JavaScript or TypeScript) that `--tools` names, and returns the handoff tools it exports. */
export async function loadHandoffTools(modulePath: string, warn: (message: string) => void): Promise<HandoffTool[]> {
  const { createJiti } = await import("jiti");
  const path = resolve(modulePath);
  const exported = await createJiti(path, { tsconfigPaths: true, interopDefault: false }).import<object>(path);
  const tools = [...new Set(Object.values(exported).flat())].filter(isHandoffTool);
  if (tools.length === 0) throw new Error(`${modulePath} exports nothing made by defineHandoffTool.`);
  assertServable(tools);
  for (const message of tools.flatMap((tool) => historyWarning(tool) ?? [])) warn(message);
  return tools;
}
