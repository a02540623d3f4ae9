import { chmodSync, closeSync, existsSync, mkdirSync, openSync, statSync } from "node:fs";
import { open } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { assertKnownVersion, MIGRATIONS_TABLE } from "./migrate";
import { damaged, diskFull, StoreError, unavailable } from "./store-error";

// SQLite's own wait for a lock blocks the event loop, so it is brief, and `whenUnlocked` does the rest.
const BLOCKING_WAIT_MS = 10;
const LOCK_TIMEOUT_MS = 15_000;
const FLUSH_DELAY_MS = 100;
// A checkpoint waits for the disk twice. At SQLite's default of 1,000 pages, that is every hundred saves or so.
const CHECKPOINT_PAGES = 4_000;
// A check reads every page. Beyond this size it would delay each start, so it waits for `checkEveryPage`.
const CHECKED_AT_START_BYTES = 64 * 1024 * 1024;

/** Turns a fault of the file or the disk into a `StoreError`, and leaves a fault of the query as it is. */
function translate(error: unknown): unknown {
  const { code = "", syscall } = error as NodeJS.ErrnoException;
  if (/^(SQLITE_FULL|ENOSPC|EDQUOT)/.test(code)) return diskFull(error);
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) return damaged(error);
  if (/^SQLITE_IOERR/.test(code)) return unavailable(`${code}: the disk may be full or failing`, error);
  if (syscall || /^SQLITE_(BUSY|LOCKED|CANTOPEN|READONLY|PERM|PROTOCOL|NOMEM)/.test(code)) {
    return unavailable(code, error);
  }
  return error;
}

/** Runs `work` again while another connection holds the lock it needs. The wait is counted from `waitingSince`. */
export async function whenUnlocked<T>(work: () => T | Promise<T>, waitingSince = performance.now()): Promise<T> {
  const deadline = waitingSince + LOCK_TIMEOUT_MS;
  for (;;) {
    try {
      return await work();
    } catch (error) {
      const busy = String((error as NodeJS.ErrnoException).code).startsWith("SQLITE_BUSY");
      if (!busy || performance.now() > deadline) throw translate(error);
      await sleep(1 + Math.random() * 4);
    }
  }
}

/** Reads only, so that a refused file stays as it was: closing a writable connection would checkpoint it. */
function inspect(path: string, thorough: boolean): void {
  const file = new Sqlite(path, { readonly: true, timeout: BLOCKING_WAIT_MS });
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
  const file = new Sqlite(path, { fileMustExist: true, timeout: BLOCKING_WAIT_MS });
  try {
    file.pragma("journal_mode = wal");
    file.pragma("synchronous = full");
    file.pragma(`wal_autocheckpoint = ${CHECKPOINT_PAGES}`);
    file.pragma("secure_delete = on");
    file.pragma("foreign_keys = on");
    return file;
  } catch (error) {
    file.close();
    throw error;
  }
}

/** Opens the file, which must be new or ours. On a reopen it must still exist. */
export function openSqliteFile(path: string, occasion: "start" | "reopen"): Promise<Sqlite.Database> {
  return whenUnlocked(() => {
    if (occasion === "start" && !existsSync(path)) createPrivately(path);
    if (statSync(path).isDirectory()) throw new StoreError("unsuitable", "This is a folder. Name a file in it.");
    inspect(path, occasion === "start" && statSync(path).size <= CHECKED_AT_START_BYTES);
    restrictToOwner(path);
    return connect(path);
  });
}

/** Returns a function that has the write-ahead log flushed to disk shortly, off the main thread. */
export function logFlusher(path: string): () => void {
  let scheduled = false;
  async function flush(): Promise<void> {
    scheduled = false;
    try {
      // SQLite holds no lock on the log, so closing this descriptor drops none.
      const log = await open(`${path}-wal`, "r+");
      await log.datasync().finally(() => log.close());
    } catch {
      // The last connection has closed, which flushes and removes the log; or the next write meets the same fault.
    }
  }
  return () => {
    if (!scheduled) setTimeout(flush, FLUSH_DELAY_MS);
    scheduled = true;
  };
}
