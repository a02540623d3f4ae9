import { randomBytes, randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { clinic, connect } from "./fixtures/clinic";
import { openPostgres, openRedis, POSTGRES, REDIS, relayTo, startWriters } from "./fixtures/servers";

const [SECRET, NEXT_SECRET] = ["a".repeat(32), "b".repeat(32)];
const MASK = /^\[health_[a-z]{8}\]$/;
const NO_RECORD = "the store has no record of this conversation";
const PREFIX = randomUUID();
const newId = () => `${PREFIX} ${randomUUID()}`;
const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

it.each(["postgres.ts", "redis.ts"])("the manual prints %s as it is tested", (name) => {
  expect(read("../../docs/flow-stores.md")).toContain(`\`\`\`ts\n${read(name)}\`\`\``);
});

describe.each([
  { name: `PostgreSQL${POSTGRES.note}`, service: POSTGRES, open: openPostgres },
  { name: `Redis${REDIS.note}`, service: REDIS, open: openRedis },
])("$name", ({ service, open }) => {
  const test = it.skipIf(!service.url);
  let server: Awaited<ReturnType<typeof open>>;
  let store: ReturnType<typeof connect>;
  let writers: ReturnType<typeof startWriters>;
  beforeAll(async () => {
    if (!service.url) return;
    server = await open(PREFIX);
    store = connect(server.url);
    writers = startWriters(server.url, SECRET);
  });
  afterAll(async () => {
    await writers?.stop();
    await store?.close();
    await server?.close();
  });

  async function begin(options = {}, conversation = newId()) {
    const app = clinic({ store, ...options });
    const mask = await app.turn({ conversation, first: true }, () => app.mask("asthma"));
    return { ...app, conversation, asthma: mask };
  }

  /** `lose` makes the record go, in the middle of a turn. */
  async function expectRefusalsAfter(lose) {
    const { turn, conversation, asthma, asPayments, asClinical, refund, refunded, handOff } = await begin();
    await turn({ conversation }, async () => {
      await lose(conversation);
      for (const step of [
        () => asPayments("asthma"),
        () => asClinical(asthma),
        () => refund({ order: asthma }),
        handOff,
      ])
        await expect(step()).rejects.toMatchObject({ code: "lost_record" });
    });
    expect(refunded).toEqual([]);
    expect(await store.read(conversation)).toEqual([]);
    await expect(turn({ conversation }, () => asClinical(asthma))).rejects.toThrow(NO_RECORD);
    expect(await turn({ conversation, first: true }, () => asClinical(asthma))).toBe(asthma);
  }

  const NAMES = ["a", "b"].flatMap((name) => Array.from({ length: 8 }, (_, at) => `${name}${at}`));

  test.each([false, true])("keeps all that two processes add at once, with first: %s", async (first) => {
    const conversation = newId();
    const { turn, asClinical, asPayments, handOff } = clinic({ store, secret: SECRET });
    if (!first) await turn({ conversation, first: true }, () => {});
    const masks = (await writers.run({ conversation, first })).flat();
    await turn({ conversation }, async () => {
      const values = NAMES.map((name) => `ailment ${name}`);
      expect(await asClinical(masks)).toEqual(values);
      expect(await asPayments(values)).toEqual(masks);
      const { limits, done } = await handOff();
      expect(limits.map(({ text }) => text).sort()).toEqual(NAMES.map((name) => `Limit ${name}.`));
      expect(done.map(({ input, status }) => `${input.order} ${status}`).sort()).toEqual(
        NAMES.map((name) => `${name} returned`),
      );
      const heard = (await handOff("Do not call a.", "Do not call b.")).limits.slice(-2);
      expect(heard.map(({ by }) => by)).toEqual(["user", "user"]);
    });
  });

  test("control: a store that gets and sets loses a value, which then leaks", async () => {
    const { turn, conversation, asPayments } = await begin({ secret: SECRET });
    await writers.run({ conversation, isGetSet: true });
    expect(await turn({ conversation }, () => asPayments(["ailment a", "ailment b"]))).toEqual([
      "ailment a",
      expect.stringMatching(MASK),
    ]);
  });

  test("goes on after the processes that began it were killed", async () => {
    const conversation = newId();
    const masks = (await writers.run({ conversation, first: true })).flat();
    await writers.stop();
    const restarted = connect(server.url);
    onTestFinished(restarted.close);
    const { turn, asClinical, handOff } = clinic({ store: restarted, secret: SECRET });
    await turn({ conversation }, async () => {
      expect(await asClinical(masks)).toEqual(NAMES.map((name) => `ailment ${name}`));
      expect(await handOff()).toMatchObject({ limits: { length: 16 }, done: { length: 16 } });
    });
  });

  test("with a secret, the database holds nothing readable, and without one it does", async () => {
    const words = ["lupus", "Never on Sunday", "Ask twice", "ORDER-77"];
    async function readableAfter(options) {
      const { turn, mask, handOff, refund } = clinic({ store, ...options });
      await turn({ conversation: newId(), first: true, constraints: [words[1]] }, () =>
        Promise.all([mask(words[0]), handOff(words[2]), refund({ order: words[3] })]),
      );
      const dump = await server.dump();
      const decoded = dump.match(/[\w-]{40,}/g)?.map((text) => Buffer.from(text, "base64url"));
      return words.filter((word) => `${dump}${decoded}`.includes(word));
    }
    expect(await readableAfter({ secret: SECRET })).toEqual([]);
    expect(await readableAfter({})).toEqual(words);
  });

  test("a new secret seals, and the old one is needed for as long as its entries are kept", async () => {
    const { conversation, asthma } = await begin({ secret: SECRET });
    const both = clinic({ store, secret: [NEXT_SECRET, SECRET] });
    const opened = await both.turn({ conversation }, async () => both.asClinical([asthma, await both.mask("gout")]));
    expect(opened).toEqual(["asthma", "gout"]);
    for (const options of [{ secret: SECRET }, { secret: NEXT_SECRET }, {}]) {
      const turn = clinic({ store, ...options }).turn({ conversation }, () => {});
      await expect(turn).rejects.toMatchObject({ code: "unreadable_record" });
    }
  });

  test.each([{}, { secret: SECRET }])("keeps odd ids apart, and odd values whole, with %o", async (options) => {
    const longest = String.fromCharCode(...randomBytes(460).map((byte) => byte % 32));
    const odd = ["", "\0", "\\u0000", "\ud800", "\ud801", "\ufffd", "👩‍⚕️", "é", "e\u0301", `'"{,}\\ $1 *\r\n`, longest];
    const { turn, mask, asClinical } = clinic({ store, ...options });
    const stem = newId().slice(0, 45);
    const masks = [];
    for (const text of odd)
      masks.push(await turn({ conversation: stem + text, first: true }, () => mask(`rare ${text} ailment`)));
    expect(masks).toEqual(odd.map(() => expect.stringMatching(MASK)));
    for (const [at, text] of odd.entries()) {
      const opened = await turn({ conversation: stem + text }, () => asClinical(masks));
      expect(opened).toEqual(masks.with(at, `rare ${text} ailment`));
    }
  });

  test("a deleted conversation refuses and opens no mask, and others go on", async () => {
    const { turn, conversation, asthma, asClinical } = await begin();
    await expectRefusalsAfter(store.delete);
    expect(await turn({ conversation }, () => asClinical(asthma))).toBe("asthma");
  });

  test("refuses a record that went between a read and the next append", async () => {
    const { conversation, turn } = await begin();
    const late = clinic({
      store: { read: store.read, append: (id, entries) => store.delete(id).then(() => store.append(id, entries)) },
    });
    await late.turn({ conversation }, () => late.mask("gout"));
    for (const first of [false, true])
      await expect(turn({ conversation, first }, () => {})).rejects.toMatchObject({ code: "lost_record" });
  });

  test.each(["cut", "silence"])("refuses after a %s, and goes on once the server is back", async (fault) => {
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => logged.mockRestore());
    const { conversation, asthma } = await begin();
    const relay = await relayTo(server.url);
    const distant = connect(relay.url, 300);
    onTestFinished(distant.close);
    const { turn, asClinical, refund, refunded } = clinic({ store: distant });
    // On a busy machine, a server that is up can miss so short a timeout too.
    const untilItWorks = (run) => vi.waitFor(() => turn({ conversation }, run), 60_000);
    let errors: unknown[] = [];
    await untilItWorks(async () => {
      relay[fault]();
      const steps = [refund({ order: asthma }), distant.append(newId(), ["entry"]), turn({ conversation }, () => {})];
      errors = (await Promise.allSettled(steps)).map(({ reason }) => reason);
    });
    expect(errors).toMatchObject([{ code: "hook_failed" }, expect.any(Error), { code: "hook_failed" }]);
    expect(refunded).toEqual([]);

    const startedSince = connect(relay.url, 300);
    const refused = clinic({ store: startedSince }).turn({ conversation }, () => {});
    await expect(refused.finally(startedSince.close)).rejects.toMatchObject({ code: "hook_failed" });

    await relay.mend();
    expect(await untilItWorks(() => asClinical(asthma))).toBe("asthma");
  });

  if (service === REDIS) {
    test("each append renews the key, and one that expires in mid-turn refuses", async () => {
      const key = (id) => `flow:${JSON.stringify(id)}`;
      const { turn, conversation, mask } = await begin();
      await server.admin.expire(key(conversation), 600);
      await turn({ conversation }, () => mask("gout"));
      expect(await server.admin.ttl(key(conversation))).toBeGreaterThan(29 * 24 * 60 * 60);
      await expectRefusalsAfter(async (id) => {
        await server.admin.pExpire(key(id), 1);
        await vi.waitFor(async () => expect(await server.admin.exists(key(id))).toBe(0), 60_000);
      });
    });
  } else {
    test("deleteIdle takes whole conversations, and leaves the old entries of a live one", async () => {
      const [idle, live] = [await begin(), await begin()];
      await server.admin.query("update flow_entries set added = now() - interval '31 days'");
      await live.turn({ conversation: live.conversation }, () => live.mask("gout"));
      await store.deleteIdle(30);
      expect(await store.read(idle.conversation)).toEqual([]);
      expect(await live.turn({ conversation: live.conversation }, () => live.asClinical(live.asthma))).toBe("asthma");
    });
  }
});
