import { expect, test } from "vitest";
import { apiAt, call, outcome, tokenOf } from "../../packages/server/src/http/fixtures/relay";
import { describeEachStore } from "../../packages/server/src/test-support/stores";
import { spawnServer } from "./fixtures/capsule-process";

const FATES = [
  { mode: "until-expiry" },
  { mode: "one-shot" },
  { mode: "one-shot", method: "GET", ending: "410 HANDOFF_TAKEN" },
  { mode: "until-expiry", method: "DELETE", ending: "410 HANDOFF_REVOKED" },
];

/** Puts, takes and revokes until the server dies. Each ledger entry lists what a later read may give. */
async function work(base, agent, ledger, onAcknowledged) {
  const send = (...request) => call(...request).catch(() => undefined);
  for (let turn = 0; ; turn++) {
    const { mode, method, ending } = FATES[turn % FATES.length];
    const body = `note ${ledger.length} of turn ${turn} `.repeat(100);
    const made = await send("POST", `${base}/api/handoffs`, { agent, json: { title: "Title", body, mode } });
    if (!made) return;
    expect(made.status).toBe(201);
    const entry = { token: tokenOf(made.json), allowed: [body] };
    ledger.push(entry);
    onAcknowledged();
    if (!method) continue;

    // A request that the kill cut off may or may not have taken effect.
    entry.allowed = [body, ending];
    const ended = await send(method, made.json.readUrl, { agent });
    if (!ended) return;
    expect(ended.status).toBe(200);
    entry.allowed = [ending];
  }
}

describeEachStore("SIGKILL under load", (store) => {
  test("loses no acknowledged capsule and revives none", async () => {
    const database = await store.createUrl();
    let server = await spawnServer(database);
    const { author } = await apiAt(server.base);
    const ledger = [];

    for (const killAfter of [137, 61, 202]) {
      const target = ledger.length + killAfter;
      const killWhenDue = () => ledger.length === target && server.stop("SIGKILL");
      await Promise.all(Array.from({ length: 12 }, () => work(server.base, author, ledger, killWhenDue)));
      server = await spawnServer(database);
    }

    expect(ledger.length).toBeGreaterThanOrEqual(400);
    expect(ledger.filter(({ allowed }) => allowed[0].startsWith("410")).length).toBeGreaterThan(100);
    for (const { token, allowed } of ledger) {
      const answer = await call("GET", `${server.base}/api/handoffs/${token}`);
      expect(allowed).toContain(answer.json.handoff?.body ?? outcome(answer));
    }
  });
});
