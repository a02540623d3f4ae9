import { DefinitionError, defineAllowlist } from "handoff-contract";
import { defineFlow } from "handoff-contract/flow";
import { defineHandoffTool } from "handoff-contract/tools";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { CARD, clinic, DIAGNOSIS, inTurn, MASK, openStore, SECRET } from "./test-support/clinic";

const flow = clinic();
const note = defineAllowlist({ name: "note", fields: { note: z.string() } });
const hop = flow.hop({ from: "clinical", to: "payments" });
const accept = (options) => defineHandoffTool(note, options).accept({ note: CARD }, { messages: [] });
const tick = () => new Promise((resolve) => setTimeout(resolve, 1));

describe("a turn", () => {
  it("refuses a hop, a tool and a view outside it, and a handoff without a hop inside it", async () => {
    const tool = flow.tool({ name: "refund", from: "payments", to: "gateway" }, () => "ran");
    for (const call of [() => accept({ hop }), tool, () => flow.view("", { to: "payments" })])
      await expect(call()).rejects.toThrow("outside a turn");
    expect(() => flow.viewStream({ to: "payments" })).toThrow("outside a turn");
    await expect(inTurn(flow, () => accept({}))).rejects.toThrow("has no hop");
    await expect(inTurn(clinic(), () => accept({ hop }))).rejects.toThrow("the turn of another");
    expect((await accept({})).success).toBe(true);
  });

  it("gives the agent the user's text as it may see it", async () => {
    const options = { conversation: crypto.randomUUID(), first: true, to: "intake", input: `Refund ${CARD}` };
    expect(await flow.turn(options, (input) => input)).toMatch(/^Refund \[payment_[a-z]{8}\]$/);
  });

  it("is over for a worker that it started", async () => {
    let resume: unknown;
    const { job } = await inTurn(flow, async () => {
      const { card } = await flow.view({ card: CARD }, { to: "payments" });
      const woken = new Promise((resolve) => {
        resume = resolve;
      });
      return { job: woken.then(() => flow.view(card, { to: "gateway" })) };
    });
    resume();
    await expect(job).rejects.toThrow("after its turn has ended");
  });

  const lateStream = () =>
    new ReadableStream({
      async start(controller) {
        await tick();
        controller.enqueue(new TextEncoder().encode(await flow.view(CARD, { to: "payments" })));
        controller.close();
      },
    });

  it("stays open while a stream that it returned is read", async () => {
    expect(await new Response(await inTurn(flow, lateStream)).text()).toMatch(MASK);
    expect(await (await inTurn(flow, () => new Response(lateStream()))).text()).toMatch(MASK);
    expect(await new Response((await inTurn(flow, () => ({ stream: lateStream() }))).stream).text()).toMatch(MASK);
    const generator = await inTurn(flow, async function* () {
      yield await flow.view(CARD, { to: "payments" });
    });
    expect((await generator.next()).value).toMatch(MASK);
  });

  it("ends with that stream", async () => {
    let resume: unknown;
    let job: unknown;
    const stream = await inTurn(flow, () => {
      job = new Promise((resolve) => {
        resume = resolve;
      }).then(() => flow.view("", { to: "gateway" }));
      return lateStream();
    });
    await new Response(stream).text();
    await tick();
    resume();
    await expect(job).rejects.toThrow("after its turn has ended");
  });

  it("keeps fifty conversations apart", async () => {
    const opened = await Promise.all(
      Array.from({ length: 50 }, (_, at) =>
        inTurn(flow, async () => {
          const masked = await flow.view({ diagnosis: `illness ${at}` }, { to: "payments" });
          await tick();
          return (await flow.view(masked, { to: "clinical" })).diagnosis;
        }),
      ),
    );
    expect(opened).toEqual(Array.from({ length: 50 }, (_, at) => `illness ${at}`));
  });
});

describe("a wrapped tool", () => {
  const refund = (execute) => flow.tool({ name: "refund", from: "payments", to: "gateway" }, execute);

  it("refunds a card that its agent never sees", () =>
    inTurn(flow, async () => {
      const masks = await flow.view({ card: CARD, diagnosis: DIAGNOSIS }, { to: "payments" });
      const [at, context, got] = [new Date(), {}, []];
      const result = await refund((...args) => got.push(...args) && { at, text: `Refunded ${CARD}` })(
        { ...masks, at },
        context,
      );
      expect(got).toEqual([{ ...masks, card: CARD, at }, context]);
      expect(got[1]).toBe(context);
      expect(result).toEqual({ at, text: `Refunded ${masks.card}` });
    }));

  it("masks what a cleared agent gives it", () =>
    inTurn(flow, async () => {
      await flow.view({ diagnosis: DIAGNOSIS }, { to: "clinical" });
      let memo: unknown;
      await flow.tool(
        { name: "mail", from: "clinical", to: "gateway" },
        (args) => ({ memo } = args),
      )({ memo: DIAGNOSIS });
      expect(memo).toMatch(MASK);
    }));

  it("does not run on another conversation's mask", async () => {
    const masks = await inTurn(flow, () => flow.view({ card: CARD }, { to: "payments" }));
    const call = inTurn(flow, () => refund(() => expect.unreachable())(masks));
    await expect(call).rejects.toMatchObject({ code: "unknown_mask" });
  });

  it("does not run on a mask that was copied with a letter wrong, and runs on a word of that form", () =>
    inTurn(flow, async () => {
      const given = [];
      const tool = flow.tool({ name: "refund", from: "payments", to: "gateway" }, ({ to }) => given.push(to));
      const name = (await flow.view(CARD, { to: "payments" })).slice(1, -1);
      const miscopied = [`[${name.slice(0, -1)}]`, `[${name}x]`, `${name.slice(0, 10)}0${name.slice(11)}`];
      for (const to of miscopied) await expect(tool({ to })).rejects.toMatchObject({ code: "unknown_mask" });
      for (const to of [name, "payment_provider", "[payment_pending]"]) await tool({ to });
      expect(given).toEqual([CARD, "payment_provider", "[payment_pending]"]);
    }));

  it("masks an error, and passes on as it is one that holds no value", () =>
    inTurn(flow, async () => {
      const thrownFor = (error) => refund(() => Promise.reject(error))({}).catch((thrown) => thrown);
      const harmless = new RangeError("Too much");
      expect(await thrownFor(harmless)).toBe(harmless);
      expect(await thrownFor({ card: CARD })).toEqual({ card: expect.stringMatching(MASK) });
      for (const error of [new TypeError(`Declined ${CARD}`), new TypeError("Declined", { cause: { card: CARD } })]) {
        const thrown = await thrownFor(error);
        expect(thrown.name).toBe("TypeError");
        expect((await import("node:util")).inspect(thrown)).not.toContain("4111");
        expect(thrown.revealCause()).toBe(error);
      }
    }));

  it.each([
    ["name", () => Object.assign(new Error("Declined"), { name: CARD })],
    ["toString", () => Object.defineProperty(new Error("Declined"), "toString", { value: () => CARD })],
    ["toJSON", () => Object.defineProperty(new Error("Declined"), "toJSON", { value: () => ({ icd: "G35.1" }) })],
  ])("masks an error that holds a value only in its %s", (_, make) =>
    inTurn(flow, async () => {
      const printed = (error) => `${error} ${JSON.stringify(error)}`;
      const thrownTo = (from) =>
        flow
          .tool({ name: "refund", from, to: "gateway" }, () => Promise.reject(make()))({})
          .catch(printed);
      expect(await thrownTo("payments")).not.toMatch(/4111|G35/);
      expect(printed(make())).toMatch(/4111|G35/);
    }),
  );

  it("masks each result of a tool that yields", () =>
    inTurn(flow, async () => {
      const results = [];
      const tool = refund(async function* () {
        yield "Working";
        yield CARD;
      });
      for await (const result of tool({})) results.push(result);
      expect(results).toEqual(["Working", expect.stringMatching(MASK)]);
    }));
});

describe("the store", () => {
  /** A conversation of three turns, and the mask that it made. */
  async function talked(options = {}) {
    const store = openStore();
    const first = clinic({ store, ...options });
    const masked = await first.turn({ conversation: "c", first: true }, () =>
      first.view({ card: CARD }, { to: "payments" }),
    );
    for (const diagnosis of ["asthma", "gout"])
      await first.turn({ conversation: "c" }, () => first.view({ diagnosis }, { to: "payments" }));
    const reopen = (again = options, turn = {}) => {
      const second = clinic({ store, ...again });
      return second.turn({ conversation: "c", ...turn }, () => second.view(masked, { to: "gateway" }));
    };
    return { store, entries: store.lists.get("c"), reopen };
  }

  it("serves another process, in whatever order it returns entries", async () => {
    const { entries, reopen } = await talked();
    entries.reverse().push(entries[0]);
    expect(await reopen()).toEqual({ card: CARD });
  });

  it("holds no value under a secret, which can be rotated", async () => {
    expect((await talked()).entries.join()).toContain(CARD);
    const { entries, reopen } = await talked({ secret: SECRET });
    expect(entries.map((entry) => Buffer.from(entry.split(" ").at(-1), "base64url") + entry).join()).not.toMatch(
      /4111|asthma/,
    );
    expect(await reopen({ secret: [`new ${SECRET}`, SECRET] })).toEqual({ card: CARD });
    for (const wrong of [{}, { secret: `new ${SECRET}` }])
      await expect(reopen(wrong)).rejects.toMatchObject({ code: "unreadable_record" });
    await expect((await talked()).reopen({ secret: SECRET })).rejects.toMatchObject({ code: "unreadable_record" });
  });

  it.each([{}, { secret: SECRET }])("refuses a record that is lost, damaged or another's, with %j", async (options) => {
    const after = async (damage, turn) => {
      const { entries, reopen } = await talked(options);
      await damage(entries);
      return reopen(options, turn).catch((error) => error);
    };
    expect(await after((entries) => entries.splice(0))).toBeInstanceOf(DefinitionError);
    for (const at of [0, 1, 2])
      expect((await after((entries) => entries.splice(at, 1), { first: true })).code).toBe("lost_record");
    expect((await after((entries) => entries.push(entries[1].slice(0, -2)))).code).toBe("unreadable_record");
    expect((await after((entries) => entries.push({}))).code).toBe("unreadable_record");
    expect((await after((entries) => entries.push("handoff-contract/flow 2 plain "))).code).toBe("version_too_new");
    const { store } = await talked(options);
    store.lists.set("other", store.lists.get("c"));
    const turn = clinic({ store, ...options }).turn({ conversation: "other" }, () => {});
    await expect(turn).rejects.toMatchObject({ code: "unreadable_record" });
  });

  it("refuses once a record is deleted during a turn", async () => {
    const store = openStore();
    const own = clinic({ store });
    await inTurn(own, async () => {
      store.lists.clear();
      await expect(own.view(CARD, { to: "gateway" })).rejects.toMatchObject({ code: "lost_record" });
    });
  });

  it.each(["read", "append"])("sends and runs nothing while %s fails, and loses nothing", async (method) => {
    const store = openStore();
    const own = clinic({ store });
    const handoff = defineHandoffTool(note, { hop: own.hop({ from: "intake", to: "gateway" }) });
    const masked = await own.turn({ conversation: "c", first: true }, async () => {
      const working = store[method];
      store[method] = () => Promise.reject(new Error(`down ${CARD}`));
      const { error, retry } = await handoff.accept({ note: CARD }, { messages: [] });
      expect([error.code, retry, error.message.includes("4111")]).toEqual(["hook_failed", false, false]);
      const tool = own.tool({ name: "refund", from: "payments", to: "gateway" }, () => expect.unreachable());
      await expect(tool({})).rejects.toMatchObject({ code: "hook_failed" });
      store[method] = working;
      return own.view(CARD, { to: "payments" });
    });
    expect(await own.turn({ conversation: "c" }, () => own.view(masked, { to: "gateway" }))).toBe(CARD);
  });

  it("loses nothing of parallel turns that each make parallel calls", async () => {
    const shared = clinic({ store: openStore() });
    const read = shared.tool({ name: "read", from: "payments", to: "clinical" }, async (at) => {
      await tick();
      return { icd: `Z${at}.99`, card: CARD };
    });
    const results = await Promise.all(
      [0, 2, 4, 6].map((at) =>
        shared.turn({ conversation: "chat", first: true }, () => Promise.all([read(at), read(at + 1)])),
      ),
    );
    expect(JSON.stringify(results)).not.toMatch(/\.99|4111/);
    const opened = await shared.turn({ conversation: "chat" }, async () => ({
      icds: (await shared.view(results.flat(), { to: "clinical" })).map(({ icd }) => icd),
      cards: (await shared.view(results.flat(), { to: "gateway" })).map(({ card }) => card),
    }));
    expect(opened).toEqual({ icds: Array.from({ length: 8 }, (_, at) => `Z${at}.99`), cards: Array(8).fill(CARD) });
  });

  it("gives a value one mask when two processes meet it at once", async () => {
    const { store } = await talked();
    const masks = await Promise.all(
      [clinic({ store }), clinic({ store })].map((each) =>
        each.turn({ conversation: "c" }, () => each.view({ icd: "G35" }, { to: "payments" })),
      ),
    );
    expect(masks[0]).toEqual(masks[1]);
  });
});

it.each([
  [() => defineFlow({ labels: { health: ["a"] }, readers: { desk: ["helth"] } }), 'Did you mean "health"'],
  [() => defineFlow({ labels: { "my label": ["a"] }, readers: { desk: [] } }), "a label's name"],
  [() => defineFlow({ labels: { health: [] }, readers: { desk: [] } }), "at least one"],
  [() => defineFlow({ labels: { health: ["a..b"] }, readers: { desk: [] } }), "malformed"],
  [() => clinic({ secret: undefined }), "at least 32"],
  [() => clinic({ store: new Map() }), "store must have"],
  [() => flow.hop({ from: "clinical", to: "payment" }), 'no reader "payment"'],
  [() => flow.hop({ from: "constructor", to: "payments" }), "no reader"],
  [() => defineHandoffTool(note, { hop: { from: "a", to: "b" } }), "must come from a flow"],
  [() => flow.turn({ conversation: undefined, first: true }, () => {}), "conversation must be"],
  [() => flow.turn({ conversation: "c", first: true, input: "Hi" }, () => {}), "input needs to"],
  [() => flow.turn({ conversation: "c", first: true, constraints: "No." }, () => {}), "constraints must be"],
])("names the mistake in %s", async (call, words) => {
  await expect((async () => call())()).rejects.toThrow(new RegExp(words, "i"));
});

it("names the mistake in a path, a clearance, a turn's reader and a store's answer", async () => {
  const define = (health, clinical, store) => defineFlow({ labels: { health }, readers: { clinical }, store });
  expect(() => define(["diagnosis", "*.*"], [])).toThrow(/labels\.health.*needs the name of a key/);
  expect(() => define(["*.diagnosis"], "health")).toThrow(/readers\.clinical.*a list of labels/);
  const first = { conversation: "chat", first: true };
  await expect(define(["*.diagnosis"], []).turn({ ...first, to: "clinic" }, () => {})).rejects.toThrow("no reader");
  const answersText = define(["diagnosis"], [], { read: () => "[]", append() {} });
  await expect(answersText.turn(first, () => {})).rejects.toThrow("must return a list");
});
