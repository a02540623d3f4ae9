import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTracingDisabled } from "@openai/agents";
import { taskFor } from "./a2a-task";
import { beginConversations, KEEPERS } from "./conversations";
import { beginInFlows } from "./flow-histories";

/** Writes what this checkout leaves in each framework's stored history, into a new folder. */
export async function writeHistories(folder: string): Promise<void> {
  setTracingDisabled(true);
  process.env.MASTRA_TELEMETRY_DISABLED = "1";
  mkdirSync(folder);
  const write = (name: string, data: unknown): void =>
    writeFileSync(join(folder, `${name}.json`), JSON.stringify(data));
  for (const [name, keeper] of Object.entries(KEEPERS)) write(name, await beginConversations(keeper));
  write("in-flows", await beginInFlows());
  write("a2a-task", await taskFor());
}
