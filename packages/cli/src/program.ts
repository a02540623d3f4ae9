import { SCHEMA_TARGETS } from "@handoff-contract/core/internal";
import { Command, InvalidArgumentError, Option } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { audit } from "./commands/audit";
import { calls } from "./commands/calls";
import { check } from "./commands/check";
import { diff } from "./commands/diff";
import { misses } from "./commands/misses";
import { project } from "./commands/project";
import { report } from "./commands/report";
import { schema } from "./commands/schema";
import type { Verdict } from "./outcome";
import type { Terminal } from "./terminal";

const MODULE = "a .ts or .js file that exports contracts";
const LOGS = "logged envelopes, as JSON or JSONL; - reads stdin";

function contractOption(description = "choose one contract, by its name or its export's"): Option {
  return new Option("--contract <name>", description);
}

function suggestAtOption(): Option {
  return new Option("--suggest-at <count>", "observations on one theme that make a suggestion")
    .default(3)
    .argParser((text) => {
      if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("Expected a whole number from 1.");
      return Number(text);
    });
}

function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  handoff-contract ${line}`).join("\n")}`;
}

/** Every command and flag. With no arguments, the program can be inspected but not run. */
export function createProgram(terminal?: Terminal, onVerdict?: (verdict: Verdict) => void): Command {
  const program = new Command("handoff-contract")
    .description("See what crosses in a handoff between agents, and keep it from growing unnoticed.")
    .version(manifest.version)
    .exitOverride()
    .showHelpAfterError("Add --help for usage.")
    .configureOutput({
      writeOut: (text) => terminal?.host.stdout.write(text),
      writeErr: (text) => terminal?.host.stderr.write(text),
    })
    .addHelpText(
      "after",
      `${examples("check contracts.ts", "project contracts.ts state.json", "diff base/contracts.ts contracts.ts")}

Exit codes: 0 fine, 1 a finding, 2 a wrong call or unreadable input.
NO_COLOR turns colour off. A module is run when it is loaded, so give only code that you trust.`,
    );

  /** Commander passes the arguments, then the options. */
  function add<Args extends unknown[]>(
    name: string,
    act: (terminal: Terminal, ...args: Args) => Promise<Verdict>,
  ): Command {
    return program.command(name).action(async (...args) => {
      const verdict = await act(terminal as Terminal, ...(args as Args));
      onVerdict?.(verdict);
    });
  }

  add("audit", audit)
    .description("see what the handoffs in your logs expose, and draft a contract")
    .argument("<files...>", "logged conversations, as JSON or JSONL; - reads stdin")
    .option("--at <tool>", "a tool that hands off; may be repeated", (tool, all: string[] = []) => [...all, tool])
    .option("--draft <file>", "write a draft contract to a new .ts or .js file, and replay the handoffs against it")
    .addHelpText("after", examples("audit logs/*.jsonl", "audit runs.json --at escalate --draft contract.draft.ts"));

  add("project", project)
    .description("print the payload that a state would send, and what is withheld")
    .argument("<module>", MODULE)
    .argument("<state>", "the sender's state, as JSON; - reads stdin")
    .addOption(contractOption())
    .addHelpText("after", examples("project contracts.ts state.json --contract support-to-billing > payload.json"));

  add("check", check)
    .description("validate payloads or envelopes; with no file, review the contracts")
    .argument("<module>", MODULE)
    .argument("[files...]", "payloads or envelopes, as JSON or JSONL; - reads stdin")
    .addOption(contractOption())
    .addHelpText(
      "after",
      examples("check contracts.ts", "check contracts.ts handoffs.jsonl", "check contracts.ts - < payload.json"),
    );

  add("schema", schema)
    .description("print a contract's JSON Schema")
    .argument("<module>", MODULE)
    .addOption(new Option("--target <target>", "who will read it").choices(SCHEMA_TARGETS).default("draft-2020-12"))
    .addOption(contractOption())
    .addHelpText(
      "after",
      examples("schema contracts.ts --target openai", "schema contracts.ts > released.schema.json"),
    );

  add("calls", calls)
    .description("list the tool calls that evidence can cite")
    .argument("<transcript>", "a conversation or session log, as JSON or JSONL; - reads stdin")
    .addHelpText("after", examples("calls messages.json", "calls session.jsonl --json"));

  add("diff", diff)
    .description("fail when more can cross, or when old payloads would no longer parse")
    .argument("<old>", "a module, or a file of saved schemas")
    .argument("<new>", "a module, or a file of saved schemas")
    .addOption(contractOption())
    .option("--approvals <file>", "let the changes pass that this file approves")
    .option("--approve <reason>", "add every failing change to the approvals file")
    .option("--old-approvals <file>", "the old side's approvals file, if it is not in the same place there")
    .addHelpText(
      "after",
      examples(
        "diff base/contracts.ts contracts.ts",
        'diff base/contracts.ts contracts.ts --approvals approvals.json --approve "Billing needs the order"',
        "diff released.schema.json contracts.ts",
      ),
    );

  add("misses", misses)
    .description("find miss rates, themes and missing fields in logged envelopes")
    .argument("<files...>", LOGS)
    .addOption(contractOption("read only this contract's envelopes"))
    .addOption(suggestAtOption())
    .addHelpText("after", examples("misses logs/*.jsonl", "misses - --suggest-at 10 < handoffs.jsonl"));

  add("report", report)
    .description("write one HTML page for a reviewer")
    .argument("<module>", MODULE)
    .argument("[files...]", LOGS)
    .requiredOption("--out <file>", "the page to write, ending in .html")
    .addOption(contractOption())
    .addOption(suggestAtOption())
    .addHelpText("after", examples("report contracts.ts logs/*.jsonl --out report.html"));

  for (const command of program.commands) command.option("--json", "print the result as JSON");
  return program;
}
