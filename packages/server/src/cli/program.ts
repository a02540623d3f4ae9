import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { agentsCommand } from "./agents-command";
import { mcpCommand } from "./mcp-command";
import { serveCommand } from "./serve-command";
import { exportCommand, importCommand } from "./transfer-commands";

export function createProgram(): Command {
  const program = new Command(manifest.name).description(manifest.description).version(manifest.version);
  for (const command of [mcpCommand, serveCommand, agentsCommand, exportCommand, importCommand]) {
    program.addCommand(command());
  }
  return program;
}
