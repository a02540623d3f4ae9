import { Option } from "commander";

/** Gives the command `options.database`, for `openDatabase`. */
export function databaseOption(): Option {
  return new Option("--database <url>", "file:PATH or postgres://… (default: SQLite in your data folder)").env(
    "HANDOFF_DATABASE_URL",
  );
}

/** Gives the command `options.tools`, for `loadHandoffTools`. */
export function toolsOption(): Option {
  return new Option("--tools <module>", "also serve the defineHandoffTool objects that this module exports");
}
