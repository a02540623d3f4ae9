import { readFileSync } from "node:fs";
import * as z from "zod";

const message = z.looseObject({
  role: z.string(),
  content: z.string().nullish(),
  tool_calls: z
    .array(z.looseObject({ function: z.object({ name: z.string().min(1), arguments: z.string() }) }))
    .nullish(),
});

const run = z.looseObject({
  task_id: z.union([z.number(), z.string()]),
  // A run that crashed has an error here in place of its task.
  info: z.looseObject({ task: z.looseObject({ user_id: z.string() }).optional() }),
  traj: z.array(message),
});

/** One record of a tau-bench results file. */
export type Run = z.infer<typeof run>;
export type Message = z.infer<typeof message>;

/** The file is at fault, not the library. */
export class InputError extends Error {}

function readText(file: string): string {
  try {
    const bytes = readFileSync(file);
    const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    throw new InputError(`cannot be read: ${(error as Error).message}`);
  }
}

function parseRecords(text: string): unknown[] {
  try {
    return [JSON.parse(text)].flat();
  } catch (error) {
    try {
      return text.split(/[\r\n]+/).flatMap((line) => (line.trim() ? JSON.parse(line) : []));
    } catch {
      throw new InputError(`is neither JSON nor JSON Lines: ${(error as Error).message.replace(/\s+/g, " ")}`);
    }
  }
}

/** Reads a results file: a JSON array of runs, or one run a line. */
export function readRuns(file: string): Run[] {
  const records = parseRecords(readText(file));
  if (!records.length) throw new InputError("holds no runs");
  return records.map((record, index) => {
    const issue = run.safeParse(record).error?.issues[0];
    if (!issue) return record as Run;
    const place = [`record ${index + 1}`, z.core.toDotPath(issue.path)].filter(Boolean).join(", ");
    throw new InputError(`is not a tau-bench results file (${place}: ${issue.message})`);
  });
}

/** Each call's ref and result, paired by position alone: in these runs the results follow their calls in order. */
export function resultsOf({ traj }: Run): { ref: string; output: string }[] {
  const names = traj.flatMap(({ tool_calls }) => tool_calls ?? []).map((call) => call.function.name);
  return traj
    .filter(({ role }) => role === "tool")
    .map(({ content }, index) => ({ ref: `${names[index]}#${index + 1}`, output: content ?? "" }));
}

/** Every object in a tool result; none when it is not JSON. */
export function objectsIn(output: string): Record<string, unknown>[] {
  const objects: Record<string, unknown>[] = [];
  try {
    JSON.parse(output, (_, value) => {
      if (value?.constructor === Object) objects.push(value);
      return value;
    });
  } catch {
    return [];
  }
  return objects;
}
