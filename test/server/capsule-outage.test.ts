import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { apiAt, call, outcome, startRelay } from "../../packages/server/src/http/fixtures/relay";
import { describeEachStore, describePostgres, sqliteStore } from "../../packages/server/src/test-support/stores";
import { spawnServer } from "./fixtures/capsule-process";

/** A TCP proxy in front of the test database, with faults that the test can switch on. */
async function proxyFor(database) {
  const target = new URL(database);
  const sockets = new Set();
  const faults = { down: false, dropAnswerTo: undefined };
  const server = createServer((client) => {
    if (faults.down) return client.destroy();
    const upstream = connect(Number(target.port || 5432), target.hostname);
    let dropAnswer = false;
    let isClaiming = false;
    client.on("data", (chunk) => {
      isClaiming ||= chunk.includes("taken") && chunk.includes("update");
      dropAnswer ||= isClaiming && Boolean(faults.dropAnswerTo) && chunk.includes(faults.dropAnswerTo);
      upstream.write(chunk);
    });
    upstream.on("data", (chunk) => (dropAnswer ? client.destroy() : client.write(chunk)));
    for (const socket of [client, upstream]) {
      sockets.add(socket.setNoDelay());
      socket.on("error", () => {}).on("close", () => [client.destroy(), upstream.destroy()]);
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const cut = () => {
    faults.down = true;
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => {
    cut();
    server.close();
  });
  const url = new URL(database);
  url.host = `127.0.0.1:${server.address().port}`;
  return { url: url.href, faults, cut };
}

describePostgres("a database outage", (store) => {
  test("is a 503 that consumes nothing, and the server recovers by itself", async () => {
    const proxy = await proxyFor(await store.createUrl());
    const { base, lines } = await spawnServer(proxy.url);
    const { put, post, author } = await apiAt(base);
    const link = await put({ mode: "one-shot" });

    proxy.cut();
    const answers = await Promise.all([
      call("GET", link.readUrl),
      call("GET", link.readUrl, { agent: author }),
      call("DELETE", link.readUrl, { agent: author }),
      call("GET", `${base}/healthz`),
      post(),
    ]);
    expect(answers.map(outcome)).toEqual(Array(5).fill("503 STORE_UNAVAILABLE"));
    expect(answers[0].headers["retry-after"]).toBe("5");
    expect((await call("GET", link.url)).status).toBe(503);
    await vi.waitFor(() => expect(lines.join()).toContain('"during":"sweep"'), { timeout: 60_000 });

    proxy.faults.down = false;
    expect(outcome(await call("GET", `${base}/healthz`))).toBe(200);

    // The claim has run in the database by the time this connection breaks.
    proxy.faults.dropAnswerTo = "update";
    expect(outcome(await call("GET", link.readUrl))).toBe("503 STORE_UNAVAILABLE");
    proxy.faults.dropAnswerTo = undefined;
    expect((await call("GET", link.readUrl)).json.handoff.body).toBe("Body");
    expect(outcome(await call("GET", link.readUrl))).toBe("410 HANDOFF_TAKEN");
  });

  test("that swallows a commit's answer serves nothing, and does not claim to have consumed nothing", async () => {
    const proxy = await proxyFor(await store.createUrl());
    const { put } = await apiAt((await spawnServer(proxy.url)).base);
    const link = await put({ mode: "one-shot" });
    proxy.faults.dropAnswerTo = "commit";
    expect(outcome(await call("GET", link.readUrl))).toBe("500 READ_UNCONFIRMED");
    proxy.faults.dropAnswerTo = undefined;
    expect(outcome(await call("GET", link.readUrl))).toBe("410 HANDOFF_TAKEN");
  });
});

test("a SQLite file that stays locked is a 503 that consumes nothing", async () => {
  const database = await sqliteStore.createUrl();
  const { put } = await apiAt((await spawnServer(database)).base);
  const link = await put({ mode: "one-shot" });
  const whileLocked = await (await sqliteStore.open(database)).write(() => call("GET", link.readUrl));
  expect(outcome(whileLocked)).toBe("503 STORE_UNAVAILABLE");
  expect(outcome(await call("GET", link.readUrl))).toBe(200);
});

describeEachStore("a reader that gives up while the database keeps it waiting", (store) => {
  const overMcp = (base, token) => [
    `${base}/api/mcp`,
    {
      method: "POST",
      headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
      body: JSON.stringify({
        jsonrpc: "2.0",
        id: 1,
        method: "tools/call",
        params: { name: "waystation_handoff_get", arguments: { token } },
      }),
    },
  ];

  test.each([
    ["the API", (_, readUrl) => [readUrl]],
    ["MCP", overMcp],
  ])("consumes nothing over %s", async (_, requestFor) => {
    const { base, database, put } = await startRelay(store);
    const { readUrl } = await put({ mode: "one-shot" });
    const [url, init] = requestFor(base, readUrl);
    const read = async (signal) => (await fetch(url, { ...init, signal })).text();
    await (await store.open(database)).write(async (tx) => {
      await tx.updateTable("capsules").set({ state: "live" }).execute();
      await expect(read(AbortSignal.timeout(1000))).rejects.toThrow();
      await sleep(100);
    });
    await sleep(100);
    expect(await read()).toContain("Body");
    expect(await read()).toContain("HANDOFF_TAKEN");
  });
});
