import { execFileSync } from "node:child_process";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { sweep } from "../../packages/server/src/capsules/sweeper";
import { call, setClock, startRelay, tokenOf } from "../../packages/server/src/http/fixtures/relay";
import { describeEachStore, sqliteStore } from "../../packages/server/src/test-support/stores";

// In another process, because closing a SQLite file here would drop the locks that this one holds on it.
function sqliteFiles(url) {
  const script = "for (const name of fs.readdirSync('.')) process.stdout.write(fs.readFileSync(name))";
  return execFileSync(process.execPath, ["-e", script], {
    cwd: dirname(url.slice("file:".length)),
    maxBuffer: 2 ** 28,
  });
}

async function query(database, sql) {
  return (await database.db.executeQuery({ sql, parameters: [], query: { kind: "RawNode" } })).rows;
}

/** Starts watching the database's files and its write-ahead log. On PostgreSQL this needs a superuser. */
async function watchFiles(store, url) {
  if (store.dialect === "sqlite") return async () => [sqliteFiles(url)];
  const database = await store.open(url);
  const currentSegment = "pg_walfile_name(pg_current_wal_insert_lsn())";
  const [{ first }] = await query(database, `select ${currentSegment} as first`);
  const read = async (paths) => {
    const rows = await query(
      database,
      `select pg_read_binary_file(path, 0, 16777216, true) as bytes from (${paths}) p`,
    );
    return Buffer.concat(rows.flatMap(({ bytes }) => bytes ?? []));
  };
  return async () => {
    const log = await read(
      `select 'pg_wal/' || name as path from pg_ls_waldir() where name between '${first}' and ${currentSegment}`,
    );
    await query(database, "checkpoint");
    const tables = await read(
      "select pg_relation_filepath(oid) as path from pg_class where oid >= 16384 and relfilenode <> 0",
    );
    return [log, tables];
  };
}

describeEachStore("the database's files", (store) => {
  test("hold no title, body or token", async () => {
    const database = await store.createUrl();
    const { put, register, author } = await startRelay(store, { database });
    const readFiles = await watchFiles(store, database);
    const control = await register("stored-in-the-clear");
    // Repeats of an 11-byte word cover every alignment that base64 can give it.
    const [title, body] = ["title-91f3a", "body-7c02be"];
    const links = [];
    for (const mode of ["until-expiry", "one-shot", "one-shot", "until-expiry"]) {
      links.push(await put({ title: title.repeat(4), body: body.repeat(20), mode }));
    }
    await call("GET", links[2].readUrl);
    await call("DELETE", links[3].readUrl, { agent: author });

    const tokens = [...links.map(tokenOf), author.accessToken, control.accessToken].map((token) => token.slice(-43));
    const secrets = [title, body, ...tokens, ...tokens.map((token) => Buffer.from(token, "base64url"))];
    const forms = secrets.flatMap((secret) => {
      const bytes = Buffer.from(secret);
      return [bytes, bytes.toString("hex"), bytes.subarray(0, 9).toString("base64")];
    });
    for (const bytes of await readFiles()) {
      expect([control.name, links[0].id].filter((text) => !bytes.includes(text))).toEqual([]);
      expect(forms.filter((form) => bytes.includes(form))).toEqual([]);
    }
  });
});

test("after a sweep, SQLite's files hold not even the ciphertext of an ended capsule", async () => {
  const relay = await startRelay(sqliteStore);
  const body = "text ".repeat(2000);
  const taken = await relay.put({ body, mode: "one-shot" });
  const revoked = await relay.put({ body });
  const expired = await relay.put({ body, ttlSeconds: 60 });
  const live = await relay.put({ body });
  const database = await sqliteStore.open(relay.database);
  const rows = await database.db.selectFrom("capsules").select(["id", "sealed"]).execute();
  const inFiles = () => {
    const bytes = sqliteFiles(relay.database);
    return rows.filter(({ sealed }) => sealed.match(/.{32}/g).some((part) => bytes.includes(part))).map(({ id }) => id);
  };
  expect(inFiles()).toHaveLength(4);

  await call("GET", taken.readUrl);
  await call("DELETE", revoked.readUrl, { agent: relay.author });
  setClock(Date.parse(expired.expiresAt));
  await sweep(database);
  expect(inFiles()).toEqual([live.id]);
});
