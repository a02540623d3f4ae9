#!/usr/bin/env node
import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { agentsCommand } from "./agents-command";
import { mcpCommand } from "./mcp-command";
import { serveCommand } from "./serve-command";
import { exportCommand, importCommand } from "./transfer-commands";

const program = new Command(manifest.name).description(manifest.description).version(manifest.version);
for (const command of [mcpCommand, serveCommand, agentsCommand, exportCommand, importCommand]) {
  program.addCommand(command());
}

try {
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
}
