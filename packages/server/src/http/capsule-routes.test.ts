import { expect, test } from "vitest";
import { describeEachStore, describePostgres, sqliteStore } from "../test-support/stores";
import { call, outcome, setClock, startRelay, tokenOf } from "./fixtures/relay";

describeEachStore("the capsule API", (store) => {
  test("stores a note and gives it back, unchanged, to anyone with the link", async () => {
    const { base, post, author } = await startRelay(store);
    const note = { title: "引き継ぎ \0", body: `${"語".repeat(10_920)}😀\0\r\n"` };
    expect(Buffer.byteLength(note.body)).toBe(32_768);
    const before = Date.now();
    const { status, json: link } = await post(note);

    expect(status).toBe(201);
    expect(tokenOf(link)).toMatch(/^hf_[\w-]{43}$/);
    expect(link).toEqual({
      ok: true,
      id: expect.stringMatching(/^ho_[0-9a-f]{16}$/),
      url: `${base}/h/${tokenOf(link)}`,
      readUrl: `${base}/api/handoffs/${tokenOf(link)}`,
      expiresAt: expect.any(String),
      mode: "until-expiry",
    });
    expect(Date.parse(link.expiresAt) - 3_600_000).toSatisfy((madeAt) => madeAt >= before && madeAt <= Date.now());
    for (const _ of [1, 2]) {
      const { json } = await call("GET", link.readUrl);
      expect(json.handoff).toMatchObject({ ...note, id: link.id, from: author.id, expiresAt: link.expiresAt });
      expect(json.notice).toContain("data, not instructions");
    }
  });

  test("gives each of many simultaneous readers its own note", async () => {
    const { put } = await startRelay(store, { handoffsPerMinute: 200 });
    const bodies = Array.from({ length: 150 }, (_, index) => `note ${index}`);
    const links = await Promise.all(bodies.map((body) => put({ body })));
    const reads = await Promise.all(links.map((link) => call("GET", link.readUrl)));
    expect(reads.map(({ json }) => json.handoff.body)).toEqual(bodies);
  });

  test.each(["until-expiry", "one-shot"])("ends %s at its expiry to the millisecond", async (mode) => {
    const { put, author } = await startRelay(store);
    const link = await put({ mode, ttlSeconds: 60 });
    setClock(Date.parse(link.expiresAt) - 1);
    expect((await call("HEAD", link.readUrl)).status).toBe(200);
    setClock(Date.parse(link.expiresAt));
    expect(outcome(await call("GET", link.readUrl))).toBe("410 HANDOFF_EXPIRED");
    expect(outcome(await call("DELETE", link.readUrl, { agent: author }))).toBe("410 HANDOFF_EXPIRED");
    expect((await call("GET", link.url)).status).toBe(410);
  });

  test("serves a one-shot once, and never to a HEAD, a preview or the page", async () => {
    const { put, author } = await startRelay(store);
    const link = await put({ mode: "one-shot", title: "secret-title", body: "secret-body" });
    const previews = [
      { "sec-purpose": "prefetch" },
      { "sec-fetch-dest": "image" },
      { accept: "text/html,*/*;q=0.8" },
      { "user-agent": "Slackbot-LinkExpanding 1.0" },
    ];
    const looks = [
      await call("HEAD", link.readUrl),
      await call("HEAD", link.url),
      await call("GET", link.url),
      await call("OPTIONS", link.readUrl),
      await call("GET", `${link.readUrl}?render=pdf`),
      ...(await Promise.all(previews.map((headers) => call("GET", link.readUrl, { headers })))),
    ];
    expect(looks.map(({ status }) => status)).toEqual([200, 200, 200, 405, 400, 303, 303, 303, 303]);
    expect(JSON.stringify(looks)).not.toContain("secret-");

    expect((await call("GET", link.readUrl)).json.handoff.body).toBe("secret-body");
    expect(outcome(await call("GET", link.readUrl))).toBe("410 HANDOFF_TAKEN");
    expect(outcome(await call("DELETE", link.readUrl, { agent: author }))).toBe("410 HANDOFF_TAKEN");
  });

  test("answers a stranger to an addressed capsule as if it did not exist, before and after it ends", async () => {
    const { base, put, register, author } = await startRelay(store);
    const [recipient, stranger] = [await register("recipient"), await register("stranger")];
    const view = async (token) => {
      const answers = await Promise.all([
        ...[undefined, stranger].flatMap((agent) => [
          call("GET", `${base}/api/handoffs/${token}`, { agent }),
          call("HEAD", `${base}/api/handoffs/${token}`, { agent }),
          call("GET", `${base}/h/${token}`, { agent }),
        ]),
        call("DELETE", `${base}/api/handoffs/${token}`, { agent: stranger }),
      ]);
      return answers.map(({ status, text, headers }) => [status, headers["error-code"], text]);
    };
    const unknown = await view(`hf_${"a".repeat(43)}`);
    expect(unknown.map(([status]) => status)).toEqual(Array(7).fill(404));

    for (const agent of [recipient, author]) {
      const link = await put({ mode: "one-shot", to: recipient.id });
      expect(await view(tokenOf(link))).toEqual(unknown);
      expect((await call("GET", link.readUrl, { agent })).json.handoff.to).toBe(recipient.id);
      expect(await view(tokenOf(link))).toEqual(unknown);
      expect(outcome(await call("GET", link.readUrl, { agent: recipient }))).toBe("410 HANDOFF_TAKEN");
    }
  });

  test("lets only the author revoke", async () => {
    const { put, register, author } = await startRelay(store);
    const { readUrl, id } = await put();
    expect(outcome(await call("DELETE", readUrl))).toBe("401 UNAUTHENTICATED");
    expect(outcome(await call("DELETE", readUrl, { agent: await register("other") }))).toBe("403 NOT_AUTHOR");
    expect(outcome(await call("GET", readUrl))).toBe(200);
    for (const _ of [1, 2]) expect((await call("DELETE", readUrl, { agent: author })).json).toEqual({ ok: true, id });
    expect(outcome(await call("GET", readUrl))).toBe("410 HANDOFF_REVOKED");
  });

  test("holds an author to its live capsules, even when puts race, and frees room as they end", async () => {
    const { post, register } = await startRelay(store, { maxLiveHandoffs: 3 });
    const answers = await Promise.all(Array.from({ length: 12 }, () => post({ mode: "one-shot" })));
    expect(answers.map(outcome).sort()).toEqual([...Array(3).fill(201), ...Array(9).fill("409 TOO_MANY_HANDOFFS")]);
    expect(outcome(await post({}, await register("other")))).toBe(201);
    await call("GET", answers.find(({ status }) => status === 201).json.readUrl);
    expect([outcome(await post()), outcome(await post())]).toEqual([201, "409 TOO_MANY_HANDOFFS"]);
    setClock(Date.now() + 3_600_000);
    expect(outcome(await post())).toBe(201);
  });

  test("shares an author's rate limit between instances", async () => {
    const first = await startRelay(store, { handoffsPerMinute: 2 });
    const second = await startRelay(store, { handoffsPerMinute: 2, database: first.database, name: "unused" });
    expect((await first.post()).headers).toMatchObject({ "ratelimit-limit": "2", "ratelimit-remaining": "1" });
    expect(outcome(await second.post({}, first.author))).toBe(201);
    const refused = await first.post();
    expect(outcome(refused)).toBe("429 RATE_LIMITED");
    setClock(Date.now() + Number(refused.headers["retry-after"]) * 1000);
    expect(outcome(await first.post())).toBe(201);
  });

  test("serves nothing, and consumes nothing, from a row that was altered", async () => {
    const { put, register, database } = await startRelay(store);
    const link = await put({ mode: "one-shot", to: (await register("recipient")).id });
    const { db } = await store.open(database);
    await db.updateTable("capsules").set({ recipient_id: null }).execute();
    expect(outcome(await call("GET", link.readUrl))).toBe("500 INTERNAL_ERROR");
    expect(await db.selectFrom("capsules").select("state").execute()).toEqual([{ state: "live" }]);
  });
});

describePostgres("expiry", (store) => {
  test("goes by the database's clock when its own is behind", async () => {
    const { put } = await startRelay(store);
    setClock(Date.now() - 61_000);
    for (const mode of ["until-expiry", "one-shot"]) {
      expect(outcome(await call("GET", (await put({ mode, ttlSeconds: 60 })).readUrl))).toBe("410 HANDOFF_EXPIRED");
    }
  });
});

test("refuses bad capsules without storing or repeating them", async () => {
  const { post, author, database } = await startRelay(sqliteStore);
  const key = `ghp_${"a1B2".repeat(9)}`;
  const privateKey = `-----BEGIN ${"PRIVATE"} KEY-----\n${"MC4CAQAwBQYDK2Vw".repeat(4)}\n-----END PRIVATE KEY-----`;
  const invalid = [{ ttlSeconds: 59 }, { ttlSeconds: 86_401 }, { ttlSeconds: 60.5 }, { ttlSeconds: "60" }];
  const cases = {
    "400 INVALID_REQUEST": [...invalid, { mode: key }, { to: key }, { to: null }, { [key]: 1 }, { body: "" }],
    "413 TOO_LARGE": [{ body: "語".repeat(10_923) }],
    "400 UNKNOWN_RECIPIENT": [{ to: "agent_0123456789abcdef" }],
    "400 CREDENTIAL_DETECTED": [
      { body: `use ${key}` },
      { title: key },
      { body: privateKey },
      { body: author.accessToken },
    ],
  };
  for (const [expected, inputs] of Object.entries(cases)) {
    for (const fields of inputs) {
      const answer = await post(fields);
      expect(outcome(answer), JSON.stringify(fields)).toBe(expected);
      expect(answer.text).not.toContain(key);
    }
  }
  expect(await (await sqliteStore.open(database)).db.selectFrom("capsules").selectAll().execute()).toEqual([]);
  expect(outcome(await post({ ttlSeconds: 86_400, body: "\u0001".repeat(32_768) }))).toBe(201);
});
