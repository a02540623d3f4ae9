import { findCredentials } from "@handoff-contract/core/credentials";
import { sql } from "kysely";
import { agentDisabled } from "../identity/authenticate";
import { type Allowance, RelayError, rateLimited } from "../identity/relay-error";
import { hashToken, newId, newToken } from "../identity/tokens";
import type { CapsulesTable } from "../store/capsule-tables";
import type { Database } from "../store/database";
import { precompiled, type Scope } from "../store/precompiled";
import { type CapsuleLink, MAX_BODY_BYTES, type NewCapsule } from "./schemas";
import { seal } from "./seal";

export interface PutSettings {
  publicUrl: string;
  handoffsPerMinute: number;
  maxLiveHandoffs: number;
  operatorToken?: string;
}

function checkContent(capsule: NewCapsule, { operatorToken }: PutSettings): void {
  const bytes = Buffer.byteLength(capsule.body);
  if (bytes > MAX_BODY_BYTES) {
    throw new RelayError("TOO_LARGE", `The body is ${bytes} UTF-8 bytes, and the limit is ${MAX_BODY_BYTES}.`);
  }
  for (const field of ["title", "body"] as const) {
    const text = capsule[field];
    const rule = operatorToken && text.includes(operatorToken) ? "operator token" : findCredentials(text)[0]?.rule;
    if (rule) {
      const message = `The ${field} holds a credential (${rule}), so nothing was stored. Say where to find it instead.`;
      throw new RelayError("CREDENTIAL_DETECTED", message);
    }
  }
}

// This also locks the author's row, which makes the count of live capsules exact across instances.
const countPut = precompiled((db, { author, now, endsAt }: { author: string; now: number; endsAt: number }) =>
  db
    .updateTable("agents")
    .set({
      puts_in_window: sql`case when put_window_ends_at <= ${now} then 1 else puts_in_window + 1 end`,
      put_window_ends_at: sql`case when put_window_ends_at <= ${now} then ${endsAt} else put_window_ends_at end`,
    })
    .where("id", "=", author)
    .where("disabled_at", "is", null)
    .returning(["puts_in_window", "put_window_ends_at"]),
);
const countLive = precompiled((db, { author, now }: { author: string; now: number }) =>
  db
    .selectFrom("capsules")
    .select(sql<number>`count(*)`.as("live"))
    .where("author_id", "=", author)
    .where("state", "=", "live")
    .where("expires_at", ">", now),
);
const insertCapsule = precompiled((db, row: CapsulesTable) => db.insertInto("capsules").values(row));

async function spendAllowance(tx: Scope, author: string, limit: number, now: number): Promise<Allowance> {
  const [window] = await countPut(tx, { author, now, endsAt: now + 60_000 });
  if (!window) throw agentDisabled();
  const resetSeconds = Math.ceil((window.put_window_ends_at - now) / 1000);
  if (window.puts_in_window > limit) throw rateLimited({ limit, remaining: 0, resetSeconds });
  return { limit, remaining: limit - window.puts_in_window, resetSeconds };
}

async function checkRoom(tx: Scope, author: string, limit: number, now: number): Promise<void> {
  const [{ live }] = (await countLive(tx, { author, now })) as [{ live: number }];
  if (live < limit) return;
  const message = `You have ${limit} live handoffs, which is the limit. Revoke one, or wait for one to end.`;
  throw new RelayError("TOO_MANY_HANDOFFS", message);
}

async function checkRecipient(tx: Database["db"], id: string): Promise<void> {
  const query = tx.selectFrom("agents").select("id").where("id", "=", id).where("disabled_at", "is", null);
  if (await query.executeTakeFirst()) return;
  throw new RelayError("UNKNOWN_RECIPIENT", "to: No such agent. GET /api/agents lists those you can address.");
}

/** Stores a capsule. It is on disk when this resolves, and the link holds the only copy of its token. */
export async function putCapsule(
  database: Database,
  settings: PutSettings,
  author: string,
  capsule: NewCapsule,
): Promise<{ link: CapsuleLink; allowance: Allowance }> {
  checkContent(capsule, settings);
  const now = Date.now();
  const token = newToken("hf");
  const id = newId("ho");
  const { mode, to = null } = capsule;
  const expiresAt = now + capsule.ttlSeconds * 1000;
  const sealed = seal(token, { id, from: author, to, mode, expiresAt }, capsule);

  const allowance = await database.writeBriefly(async (db) => {
    const tx = { db, dialect: database.dialect };
    const left = await spendAllowance(tx, author, settings.handoffsPerMinute, now);
    await checkRoom(tx, author, settings.maxLiveHandoffs, now);
    if (to) await checkRecipient(db, to);
    await insertCapsule(tx, {
      token_hash: hashToken(token),
      id,
      author_id: author,
      recipient_id: to,
      mode,
      state: "live",
      sealed,
      created_at: now,
      expires_at: expiresAt,
    });
    return left;
  });

  const url = `${settings.publicUrl}/h/${token}`;
  const readUrl = `${settings.publicUrl}/api/handoffs/${token}`;
  return { link: { ok: true, id, url, readUrl, expiresAt: new Date(expiresAt).toISOString(), mode }, allowance };
}
