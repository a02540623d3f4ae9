import { setTimeout as sleep } from "node:timers/promises";
import { type RawBuilder, sql } from "kysely";
import type { Database } from "./database";
import type { DialectName } from "./engine";
import { selectWhole } from "./note-reader";
import { searchableText, termsOf } from "./search-terms";

// Indexing many notes in one transaction is far cheaper than one at a time, so a write only marks its note.
// Search reads marked notes directly, and so is complete however far the index lags.

const BATCH_NOTES = 256;
// A batch holds locks, and PostgreSQL indexes far more slowly.
const BATCH_BYTES = { sqlite: 1024 * 1024, postgres: 128 * 1024 };
const DELAY_MS = 1_000;
const MAX_QUERY_TERMS = 64;

// A literal, so that the partial index applies.
const notIndexed = sql<boolean>`indexed = 0`;

function toTokens(terms: number[]): string {
  return terms.join(" ");
}

/** A query for the ids of the notes that may hold the folded text, or undefined if it is too short to look up. */
export function candidatesFor(dialect: DialectName, owner: string, folded: string): RawBuilder<number> | undefined {
  const terms = termsOf(folded).slice(-MAX_QUERY_TERMS);
  if (terms.length === 0) return undefined;
  const hasAll = dialect === "sqlite" ? sql`note_terms match ${toTokens(terms)}` : sql`terms @> ${terms}`;
  return sql`(select rowid from note_terms where ${hasAll}
    union all select id from notes where owner = ${owner} and ${notIndexed})`;
}

function storeTerms(dialect: DialectName, id: number, terms: number[]): RawBuilder<unknown> {
  return dialect === "sqlite"
    ? sql`insert or replace into note_terms (rowid, terms) values (${BigInt(id)}, ${toTokens(terms)})`
    : sql`insert into note_terms values (${id}, ${terms}) on conflict (rowid) do update set terms = excluded.terms`;
}

/** Returns whether the batch was full, so that more may be waiting. */
function indexBatch({ write, dialect }: Database): Promise<boolean> {
  return write(async (tx) => {
    const waiting = tx.selectFrom("notes").select(["id", "total_bytes"]).where(notIndexed).limit(BATCH_NOTES);
    const ids: number[] = [];
    let bytes = 0;
    for (const row of await (dialect === "postgres" ? waiting.forUpdate().skipLocked() : waiting).execute()) {
      if (bytes < BATCH_BYTES[dialect]) ids.push(row.id);
      bytes += row.total_bytes;
    }
    if (ids.length === 0) return false;
    for (const row of await selectWhole(tx).where("id", "in", ids).orderBy("id").execute()) {
      await storeTerms(dialect, row.id, termsOf(searchableText(row).join("\n"))).execute(tx);
    }
    await tx.updateTable("notes").set({ indexed: 1 }).where("id", "in", ids).execute();
    return ids.length === BATCH_NOTES || bytes >= BATCH_BYTES[dialect];
  });
}

/** Brings the search index up to date, leaving gaps for other writers. */
export async function updateIndex(database: Database): Promise<void> {
  while (await indexBatch(database)) await sleep(10);
}

/** Returns a function that asks for the index to be updated soon. Waiting to do so keeps no process alive. */
export function indexScheduler(database: Database): () => void {
  let scheduled = false;
  let asked = false;
  async function update(): Promise<void> {
    asked = false;
    try {
      await updateIndex(database);
    } catch {
      // The database is closed or failing. Requests report that, and the next one asks again.
    }
    scheduled = false;
    if (asked) ask();
  }
  function ask(): void {
    if (!scheduled) setTimeout(update, DELAY_MS).unref();
    scheduled = true;
    asked = true;
  }
  return ask;
}
