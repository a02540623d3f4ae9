import { chmodSync, closeSync, existsSync, mkdirSync, openSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { assertKnownVersion, MIGRATIONS_TABLE } from "./migrate";
import { damaged, diskFull, StoreError, unavailable } from "./store-error";

const BUSY_TIMEOUT_MS = 10_000;
// A check reads every page. Beyond this size it would delay each start, so it waits for a reopen.
const CHECKED_AT_START_BYTES = 64 * 1024 * 1024;

/** Turns a fault of the file or the disk into a `StoreError`, and leaves a fault of the query as it is. */
export function translateSqliteError(error: unknown): unknown {
  const { code = "", syscall } = error as NodeJS.ErrnoException;
  if (/^(SQLITE_FULL|ENOSPC|EDQUOT)/.test(code)) return diskFull(error);
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) return damaged(error);
  if (/^SQLITE_IOERR/.test(code)) return unavailable(`${code}: the disk may be full or failing`, error);
  if (syscall || /^SQLITE_(BUSY|LOCKED|CANTOPEN|READONLY|PERM|PROTOCOL|NOMEM)/.test(code)) {
    return unavailable(code, error);
  }
  return error;
}

/** Reads only, so that a refused file stays as it was: closing a writable connection would checkpoint it. */
function inspect(path: string, thorough: boolean): void {
  const file = new Sqlite(path, { readonly: true, timeout: BUSY_TIMEOUT_MS });
  try {
    const tables = file.prepare("select name from sqlite_schema where type = 'table'").pluck().all();
    if (tables.length === 0) return;
    if (!tables.includes(MIGRATIONS_TABLE)) {
      throw new StoreError("unsuitable", "The file is another program's SQLite database and was left untouched.");
    }
    assertKnownVersion(Number(file.prepare(`select max(version) from ${MIGRATIONS_TABLE}`).pluck().get()));
    if (thorough && file.pragma("quick_check(1)", { simple: true }) !== "ok") throw damaged();
  } finally {
    file.close();
  }
}

function createPrivately(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    // Exclusive, since closing any descriptor of a database drops the locks this process holds on it.
    closeSync(openSync(path, "wx", 0o600));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
}

function restrictToOwner(path: string): void {
  // SQLite gives new side files the mode of the main one.
  for (const file of [path, `${path}-wal`, `${path}-shm`]) {
    if ((statSync(file, { throwIfNoEntry: false })?.mode ?? 0) & 0o077) chmodSync(file, 0o600);
  }
}

function connect(path: string): Sqlite.Database {
  const file = new Sqlite(path, { fileMustExist: true, timeout: BUSY_TIMEOUT_MS });
  try {
    file.pragma("journal_mode = wal");
    file.pragma("synchronous = full");
    file.pragma("secure_delete = on");
    file.pragma("foreign_keys = on");
    return file;
  } catch (error) {
    file.close();
    throw error;
  }
}

/** Opens the file, which must be new or ours. On a reopen it must still exist, and is checked whatever its size. */
export async function openSqliteFile(path: string, occasion: "start" | "reopen"): Promise<Sqlite.Database> {
  const deadline = Date.now() + BUSY_TIMEOUT_MS;
  for (;;) {
    try {
      if (occasion === "start" && !existsSync(path)) createPrivately(path);
      inspect(path, occasion === "reopen" || statSync(path).size <= CHECKED_AT_START_BYTES);
      restrictToOwner(path);
      return connect(path);
    } catch (error) {
      // When processes switch a new file to WAL together, SQLite fails one at once instead of making it wait.
      const busy = String((error as NodeJS.ErrnoException).code).startsWith("SQLITE_BUSY");
      if (!busy || Date.now() > deadline) throw translateSqliteError(error);
      await sleep(5 + Math.random() * 20);
    }
  }
}
