import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { describe, onTestFinished } from "vitest";
import { type Database, openDatabase } from "../store/database";
import type { DialectName } from "../store/engine";

/** Call its functions inside a test or `beforeEach`: what they make is removed when the test ends. */
export interface TestStore {
  readonly dialect: DialectName;
  /** The URL of a new, empty database. */
  createUrl(): Promise<string>;
  /** Opens `url`, or a new database. */
  open(url?: string): Promise<Database>;
}

/** A PostgreSQL URL whose user may create databases. */
const postgresAdminUrl: string | undefined = process.env.HANDOFF_TEST_POSTGRES_URL || undefined;

if (!postgresAdminUrl && process.env.HANDOFF_REQUIRE_SERVICES === "1") {
  throw new Error("HANDOFF_REQUIRE_SERVICES=1, but HANDOFF_TEST_POSTGRES_URL is not set.");
}

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "handoff-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function runAsPostgresAdmin(statement: string): Promise<void> {
  const client = new pg.Client(postgresAdminUrl);
  await client.connect();
  try {
    await client.query(statement);
  } finally {
    await client.end();
  }
}

async function createPostgresUrl(): Promise<string> {
  const name = `handoff_test_${randomBytes(8).toString("hex")}`;
  await runAsPostgresAdmin(`create database ${name} template template0 encoding 'UTF8'`);
  onTestFinished(() => runAsPostgresAdmin(`drop database ${name} with (force)`));
  const url = new URL(postgresAdminUrl ?? "");
  url.pathname = `/${name}`;
  return url.href;
}

function testStore(dialect: DialectName, createUrl: () => Promise<string>): TestStore {
  async function open(url?: string): Promise<Database> {
    const database = await openDatabase(url ?? (await createUrl()));
    onTestFinished(() => database.close());
    return database;
  }
  return { dialect, createUrl, open };
}

export const sqliteStore: TestStore = testStore("sqlite", async () => `file:${join(temporaryFolder(), "handoffs.db")}`);
const postgresStore = testStore("postgres", createPostgresUrl);

export function describePostgres(title: string, suite: (store: TestStore) => void): void {
  const note = postgresAdminUrl ? "" : " (skipped: set HANDOFF_TEST_POSTGRES_URL)";
  describe.skipIf(!postgresAdminUrl)(`${title} on PostgreSQL${note}`, () => suite(postgresStore));
}

/** Runs one suite on SQLite, and on PostgreSQL when there is one. */
export function describeEachStore(title: string, suite: (store: TestStore) => void): void {
  describe(`${title} on SQLite`, () => suite(sqliteStore));
  describePostgres(title, suite);
}
