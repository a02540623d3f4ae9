import { CommanderError } from "commander";
import { messageOf } from "./outcome";
import { createProgram } from "./program";
import { type Host, Terminal } from "./terminal";

/** Runs one command line, and returns its exit code. */
export async function run(args: readonly string[], host: Host): Promise<number> {
  const terminal = new Terminal(host);
  let code = 0;
  try {
    await createProgram(terminal, (verdict) => {
      code = verdict;
    }).parseAsync(args, { from: "user" });
    return code;
  } catch (error) {
    // Commander has already printed its help or its complaint.
    if (error instanceof CommanderError) return error.exitCode ? 2 : 0;
    const [first, ...rest] = messageOf(error).split("\n");
    terminal.tell({ red: "error:" }, ` ${first}`);
    for (const line of rest) terminal.tell(line);
    return 2;
  }
}
