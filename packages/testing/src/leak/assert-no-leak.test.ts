import { DefinitionError, defineAllowlist, unchecked } from "@handoff-contract/core";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { assertNoLeak } from "./assert-no-leak";

const contract = defineAllowlist({ name: "billing", fields: { question: z.string() } });
const prompt = (state) => contract.render(contract.project(state));
const check = (options) => assertNoLeak({ contract, seed: 1, ...options });
const failure = (options) =>
  check(options).then(
    () => "passed",
    (error) => error.message,
  );

describe("a failure", () => {
  const state = { question: "Why?", user: { name: "A. Buyer", notes: "Late payer" }, log: ["opened", "read"] };

  test("names the path, the place, the form, the shrunk state and the seed", async () => {
    const send = (given) => ({ prompt: prompt(given), meta: [btoa(given.user.notes)] });
    expect(
      (await failure({ state, send })).replace(/(Late payer )?canary\w{7}( Late payer)?/g, "NOTE").split("\n"),
    ).toEqual([
      'Handoff "billing" leaks state.user.notes',
      "  Found at:     output.meta[0], inside base64",
      '  Excerpt:      "NOTE"',
      '  Shrunk state: {"question":"Why?","user":{"notes":"NOTE"}}',
      "  Replay with:  { seed: 1 }",
    ]);
  });

  test("shows both states and both outputs when the leak is derived", async () => {
    const message = await failure({ state, send: (given) => [prompt(given), `${given.log.length} events`] });
    expect(message).toMatch(/leaks state\.log\[1\]\n.*output\[1\], as something derived/);
    expect(message).toMatch(/"log":\["opened","read"\]\}\n.*"2 events"\n.*"log":\["opened"\]\}\n.*"1 events"/);
  });

  test("shrinks a generated state", async () => {
    expect(await failure({ send: (given) => given })).toMatch(
      /state: \{"question":"","internal_notes":"canary\w+"\}\n/,
    );
  });

  test("is replayed by its seed", async () => {
    const send = (given) => given;
    const message = await failure({ send, seed: undefined });
    expect(await failure({ send, seed: Number(message.match(/seed: (-?\d+)/)[1]) })).toBe(message);
  });
});

describe("a send that does not deliver fails", () => {
  test.each([[undefined], [null], [""], [[]], [{}]])("when it returns %j", async (nothing) => {
    expect(await failure({ send: () => nothing })).toMatch(/delivered in 0 of 100 runs\n {2}It returned: {2}nothing/);
  });

  test("when it throws, with the cause", async () => {
    const cause = new Error("no route");
    await expect(check({ send: () => Promise.reject(cause) })).rejects.toMatchObject({
      cause,
      message: expect.stringContaining("no route"),
    });
  });

  test.each([undefined, { question: "Why?", notes: "x" }])(
    "when it ignores the payload (sample: %j)",
    async (state) => {
      for (const send of [() => "ok", () => crypto.randomUUID(), () => contract.safeProject({})]) {
        expect(await failure({ state, send })).toMatch(/does not depend on the payload/);
      }
    },
  );
});

test("a refusal now and then passes, but not one whose error holds a withheld value", async () => {
  const refusing = (explain) => (state) => {
    if (state.question.length % 2) throw new Error(explain(state));
    return prompt(state);
  };
  await check({ send: refusing(() => "odd") });
  expect(await failure({ send: refusing(JSON.stringify) })).toMatch(/Found at: +thrown\./);
});

test("catches what lingers from the conversation before", async () => {
  let last = "";
  const send = (state) => {
    const earlier = last;
    last = state.notes;
    return [prompt(state), earlier];
  };
  expect(await failure({ send, withheld: ["notes"] })).toMatch(/leaks state\.notes\n/);
});

test("catches an order that follows a withheld score", async () => {
  const state = {
    question: "Why?",
    offers: [
      { name: "gold", margin: 1 },
      { name: "basic", margin: 2 },
    ],
  };
  const send = (given) =>
    `${prompt(given)} ${given.offers.sort((a, b) => a.margin - b.margin).map(({ name }) => name)}`;
  expect(await failure({ state, send, reads: ["offers[*].name"] })).toMatch(/leaks state\.offers\[\d\]\.margin\n/);
});

describe("a sample state", () => {
  class Account {
    owner = "A. Buyer";
    greet() {
      return `Dear ${this.owner}`;
    }
  }
  const createState = () => {
    const state = {
      question: "Why?",
      count: 3,
      ratio: 0.5,
      big: 1n,
      flag: true,
      opened: new Date(0),
      id: "3f2b8c1e-7a4d-4e9b-9c55-0d1e2f3a4b5c",
      email: "buyer@shop.example",
      link: "https://shop.example/a",
      day: "2026-01-31",
      json: '{"a":[1]}',
      bytes: Buffer.from("abc"),
      cards: new Map([["card_1", { last: 4 }]]),
      tags: new Set(["vip"]),
      account: new Account(),
      error: new TypeError("declined"),
      nothing: null,
    };
    return Object.assign(state, { self: state });
  };

  test("keeps its types and formats, and is never changed", async () => {
    const types = z.object({
      count: z.int(),
      ratio: z.number(),
      big: z.bigint(),
      flag: z.boolean(),
      opened: z.date(),
      id: z.uuid(),
      email: z.email(),
      link: z.url(),
      day: z.iso.date(),
      json: z.string().refine((text) => Number.isInteger(JSON.parse(text).a[0])),
      bytes: z.instanceof(Buffer),
      cards: z.map(z.string(), z.object({ last: z.int() })),
      tags: z.set(z.string()),
      account: z.instanceof(Account),
      error: z.instanceof(TypeError),
      nothing: z.null(),
    });
    const state = createState();
    const issues = [];
    const send = (given) => {
      issues.push(...(types.safeParse(given).error?.issues ?? []));
      given.cards.clear();
      return given.self === given && prompt(given);
    };
    await check({ state, send });
    expect(issues).toEqual([]);
    expect(state).toEqual(createState());
  });

  test.each([
    ...["count", "ratio", "big", "flag", "opened", "id", "email", "link", "day", "json", "bytes"].map((key) => [
      key,
      (state) => state[key],
    ]),
    ["cards.card_1.last", ({ cards }) => cards.get("card_1").last],
    ["cards.canary", ({ cards }) => [...cards.keys()]],
    ["tags[0]", ({ tags }) => tags],
    ["account.owner", ({ account }) => account.greet()],
    ["error.message", ({ error }) => error.message],
  ])("is watched at %s", async (path, read) => {
    const message = await failure({ state: createState(), send: (state) => [prompt(state), read(state)] });
    expect(message.split("\n")[0]).toContain(` state.${path}`);
  });
});

describe("a state with another layout", () => {
  const layout = ({ question }) => ({ ticket: { text: question, author: "A. Buyer" }, notes: "Late payer" });
  const send = ({ ticket }) => prompt({ question: ticket.text });
  const leaky = ({ ticket }) => prompt({ question: `${ticket.author}: ${ticket.text}` });

  test.each([{ state: layout({ question: "Why?" }) }, { build: layout }])(
    "uses reads and withheld: %o",
    async (source) => {
      await check({ ...source, send, reads: ["ticket.text"] });
      await check({ ...source, send: leaky, reads: ["ticket"] });
      for (const paths of [{ reads: ["ticket.text"] }, { reads: ["ticket"], withheld: ["**.author"] }]) {
        expect(await failure({ ...source, send: leaky, ...paths })).toMatch(/leaks state\.ticket\.author\n/);
      }
      expect(await failure({ ...source, send, reads: ["ticket"], withheld: ["note"] })).toMatch(
        /"note" matches nothing/,
      );
    },
  );
});

test("unchecked data may cross, less what withheld names", async () => {
  const open = defineAllowlist({
    name: "open",
    fields: { labels: unchecked(z.record(z.string(), z.string()), "test") },
  });
  await check({ contract: open, send: open.project });
  expect(await failure({ contract: open, send: open.project, withheld: ["labels.owner"] })).toMatch(
    /state\.labels\.owner/,
  );
});

test("takes overrides and numRuns", async () => {
  const questions = [];
  const send = (state) => questions.push(state.question) && prompt(state);
  await check({ send, numRuns: 3, overrides: { question: fc.constant("Why?") } });
  expect(questions).toEqual(Array(6).fill("Why?"));
});

test.each([
  [{ contract: {} }, /expected a contract/],
  [{ send: undefined }, /send must be/],
  [{ witheld: [] }, /withheld/],
  [{ reads: "question" }, /list of paths/],
  [{ numRuns: 0 }, /numRuns/],
  [{ seed: "1" }, /seed/],
  [{ state: "text" }, /must be an object/],
  [{ state: { text: "Why?" } }, /none of the contract's fields/],
  [{ state: { question: "Why?" }, build: () => ({}) }, /Leave out build/],
  [{ state: { question: "Why?", log: Array(20_000).fill(0) } }, /Trim it/],
  [{ build: async () => ({}) }, /cannot be async/],
  [{ send: () => Array(200_001).fill(0) }, /past the limit/],
  [{ contract: defineAllowlist({ name: "n", fields: { a: z.string().refine(() => false) } }) }, /overrides: \{ "a"/],
])("refuses bad options, case %#", async (options, message) => {
  const error = await check({ send: prompt, ...options }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(DefinitionError);
  expect(error.message).toMatch(message);
});
