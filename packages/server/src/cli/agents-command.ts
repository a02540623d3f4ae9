import { Command } from "commander";
import { disableAgent, enableAgent, listAllAgents, registerAgent, resetAgent } from "../identity/agents";
import { parseInput, registration } from "../identity/schemas";
import { type Database, openDatabase } from "../store/database";
import { databaseOption } from "./options";

type Action = (database: Database, argument: string) => Promise<object | object[]>;

function subcommand(usage: string, description: string, action: Action): Command {
  const [name, argument] = usage.split(" ");
  const command = new Command(name).description(description).addOption(databaseOption());
  if (argument) command.argument(argument);
  return command.action(async () => {
    const database = await openDatabase(command.opts().database);
    try {
      for (const line of [await action(database, command.args[0] ?? "")].flat()) console.log(JSON.stringify(line));
    } finally {
      await database.close();
    }
  });
}

const addAgent: Action = (database, name) => registerAgent(database, parseInput(registration, { name }));

/** These work on the database itself, so a change holds at once on every instance. */
export function agentsCommand(): Command {
  return new Command("agents")
    .description("manage the identities that serve accepts; prints JSON lines")
    .addCommand(subcommand("list", "list every agent", listAllAgents))
    .addCommand(subcommand("add <name>", "register an agent and print its access token", addAgent))
    .addCommand(subcommand("disable <id-or-name>", "shut an agent out and revoke its live capsules", disableAgent))
    .addCommand(subcommand("enable <id-or-name>", "let a disabled agent back in", enableAgent))
    .addCommand(subcommand("reset <id-or-name>", "print a new token, and drop the old token and key", resetAgent));
}
