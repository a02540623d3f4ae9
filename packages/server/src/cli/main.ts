#!/usr/bin/env node
import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };

const program = new Command(manifest.name).description(manifest.description).version(manifest.version);
// Each *-command.ts exports a function that returns its Command: program.addCommand(serveCommand()).

try {
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
}
