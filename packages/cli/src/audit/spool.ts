import { randomUUID } from "node:crypto";
import { type FileHandle, open, stat, unlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileError } from "../outcome";
import type { Run } from "./runs";

/** Whether every path can be read a second time. Stdin and pipes cannot. */
export async function canReread(paths: readonly string[]): Promise<boolean> {
  for (const path of paths) {
    // A missing file is reported when it is read.
    if (path === "-" || (await stat(path).catch(() => undefined))?.isFile() === false) return false;
  }
  return true;
}

/** Keeps piped runs for the replay. Its file is unlinked before anything is written, so no end can leave it behind. */
export class Spool {
  private constructor(private readonly file: FileHandle) {}

  static async open(): Promise<Spool> {
    const path = join(tmpdir(), `handoff-audit-${randomUUID()}`);
    try {
      const file = await open(path, "wx+", 0o600);
      await unlink(path);
      return new Spool(file);
    } catch (error) {
      throw fileError(tmpdir(), error);
    }
  }

  async add(run: Run): Promise<void> {
    await this.file.appendFile(`${JSON.stringify(run)}\n`).catch((error) => {
      throw fileError(tmpdir(), error);
    });
  }

  async *read(): AsyncGenerator<Run> {
    // Some versions of readline also break a line at U+2028, which JSON leaves as it is.
    let rest = "";
    for await (const text of this.file.createReadStream({ start: 0, encoding: "utf8", autoClose: false })) {
      const lines = (text as string).split("\n");
      lines[0] = rest + lines[0];
      rest = lines.pop() as string;
      for (const line of lines) yield JSON.parse(line);
    }
  }

  close(): Promise<void> {
    return this.file.close();
  }
}
