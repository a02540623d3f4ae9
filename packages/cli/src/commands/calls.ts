import { HandoffError, redactTranscript, type Transcript } from "@handoff-contract/core";
import { quoteRounded } from "../input/numbers";
import { nameOf, readText } from "../input/text";
import { UsageError, type Verdict } from "../outcome";
import type { Terminal } from "../terminal";
import { counted, excerpt } from "../wording";
import type { Options } from "./options";

async function readRedacted(path: string, terminal: Terminal): Promise<Transcript> {
  const text = await readText(path, terminal.host);
  try {
    return redactTranscript(quoteRounded(text));
  } catch (error) {
    if (!(error instanceof HandoffError)) throw error;
    const message = error.issues[0]?.message ?? error.message;
    const line = /\bline (\d+)/.exec(message)?.[1];
    throw new UsageError(`${nameOf(path)}${line ? `:${line}` : ""}: ${message}`);
  }
}

export async function calls(terminal: Terminal, path: string, { json }: Options): Promise<Verdict> {
  const all = (await readRedacted(path, terminal)).calls;
  const citable = all.filter(({ pending }) => !pending);
  const pending = all.length - citable.length;
  if (json) {
    terminal.printJson({ calls: citable, pending });
    return 0;
  }
  for (const { ref, input, output, failed } of citable) {
    terminal.print({ bold: ref }, failed ? { red: " failed" } : "", " ", {
      dim: excerpt(JSON.stringify(input) ?? "", 80),
    });
    terminal.print(`  ${excerpt(output, 116) || "(empty result)"}`);
  }
  terminal.print(counted(citable.length, "citable call"), pending ? `, and ${pending} with no result` : "");
  return 0;
}
