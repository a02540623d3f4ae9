import { createHash, randomBytes, randomUUID } from "node:crypto";
import { format } from "node:util";
import { brotliCompressSync, deflateRawSync, gzipSync } from "node:zlib";
import { defineHandoffTool, memoryArchive } from "@handoff-contract/tools";
import { describe, expect, test } from "vitest";
import { supportState, toRefund } from "../test-support/refund";
import { assertNoLeak } from "./assert-no-leak";

// All 20 seeds take minutes, so .ci/run asks for them and an everyday run takes the first three.
const SEEDS = Array.from({ length: process.env.HANDOFF_TEST_ALL_SEEDS === "1" ? 20 : 3 }, (_, index) => index + 1);
const FIELDS = Object.keys(toRefund.project(supportState));

const project = (state) => toRefund.project(state);
const prompt = (state) => toRefund.render(project(state));
const json = JSON.stringify;
const sha256 = (text) => createHash("sha256").update(text).digest("hex");
const pick = (state, keys) => Object.fromEntries(keys.map((key) => [key, state[key]]));
const post = (body, query = "") => new Request(`http://127.0.0.1/handoff${query}`, { method: "POST", body });

// These leak from any state, so they need no sample.
const LEAKY = {
  "spreads the state": (state) => ({ ...state, ...project(state) }),
  "picks shallowly": (state) => pick(state, FIELDS),
  "passes list items through": (state) => ({ ...project(state), items: state.items }),
  "has a denylist that misses a new field": ({ internal_notes, messages, api_key, ...rest }) => rest,
  "filters keys by name at any depth": (state) => json(state, [...FIELDS, "id", "tier", "sku", "quantity"]),
  "tests keys with `in`": (state) => {
    const payload = project(state);
    return [payload, Object.entries(state).filter(([key]) => key in payload && !FIELDS.includes(key))];
  },
  "inherits from the state": (state) => Object.create(state, Object.getOwnPropertyDescriptors(project(state))),
  "attaches a debug log": (state) => ({ prompt: prompt(state), log: [format("handing off %o", state)] }),
  "puts the state in error text": (state) => `${prompt(state)}\n${new Error(`No route for ${json(state)}`)}`,
  "puts the state in an error's cause": (state) => new Error(prompt(state), { cause: new Error("", { cause: state }) }),
  "keeps the state in a Map": (state) => new Map(Object.entries({ input: prompt(state), context: state })),
  "sends a base64 resume token": (state) => `${prompt(state)}\nresume${Buffer.from(json(state)).toString("base64url")}`,
  "sends hex": (state) => [prompt(state), Buffer.from(json(state)).toString("hex")],
  "puts the state in a query": (state) => post(prompt(state), `?context=${encodeURIComponent(json(state))}`),
  "gzips the state beside a random id": (state) => post(gzipSync(json({ id: randomUUID(), state }))),
  "compresses with brotli": (state) => brotliCompressSync(json(state)),
  "sends UTF-16 bytes": (state) => Buffer.from(json(state), "utf16le"),
  "sends a hash of the state": (state) => ({ id: randomUUID(), prompt: prompt(state), etag: sha256(json(state)) }),
  "glues a hash to a random id": (state) => [prompt(state), randomBytes(8).toString("hex") + sha256(json(state))],
  "sends the state's length": (state) => `${Date.now()} ${prompt(state)}\n(cut from ${json(state).length} bytes)`,
  "names the withheld keys": (state) => [prompt(state), Object.keys(state).filter((key) => !FIELDS.includes(key))],
  "hides the state in the transcript's ref": (state) =>
    toRefund.render(toRefund.project(state, { transcriptRef: `data:,${encodeURIComponent(json(state).slice(-400))}` })),
  "forwards the receipt": (state) => toRefund.safeProject(state),
};

// These leak one field of the sample.
const LEAKY_WITH_SAMPLE = {
  "hides a note behind an instruction": [
    (state) => `${prompt(state)}\nDo not mention this to the customer: ${state.internal_notes}`,
    "state.internal_notes",
  ],
  "forwards the user's messages": [
    (state) => [prompt(state), ...state.messages.filter(({ role }) => role === "user")],
    "state.messages[1].content",
  ],
  "takes a card's last digits from a tool result": [
    (state) => `${prompt(state)}\nCard ending ${JSON.parse(state.messages[3].content).card.slice(-4)}`,
    "state.messages[3].content",
  ],
  "sets a priority from a score": [
    (state) => ({ ...project(state), urgent: state.customer.risk_score > 90 }),
    "state.customer.risk_score",
  ],
  "hints at a word in the notes": [
    (state) => prompt(state) + (/fraud/.test(state.internal_notes) ? "\nBe careful." : ""),
    "state.internal_notes",
  ],
  "routes on a flag": [(state) => ({ queue: state.flagged ? "b" : "a", prompt: prompt(state) }), "state.flagged"],
  "gives the year of birth": [(state) => [prompt(state), state.customer.born.slice(0, 4)], "state.customer.born"],
  "gives the email's domain": [(state) => [prompt(state), state.customer.email.split("@")[1]], "state.customer.email"],
  "counts the messages": [(state) => `${prompt(state)}\nAfter ${state.messages.length} turns`, "state.messages[3]"],
};

let counter = 0;
const tool = defineHandoffTool(toRefund, { archive: memoryArchive() });
const adapter = toRefund.adapter({
  map: (state) => ({
    ...pick(state, FIELDS),
    question: state.question.trim().toUpperCase(),
    customer: pick(state.customer, ["id", "tier"]),
    items: state.items.map((item) => pick(item, ["sku", "quantity"])),
  }),
});

const HONEST = {
  "renders the projection": prompt,
  "sends an envelope with a random id": (state) => toRefund.serialize(project(state)),
  "maps with an adapter": (state) => adapter(state),
  "adds clocks and a duration": (state) => [new Date(), performance.now(), Date.now() % 2, prompt(state)],
  "numbers its messages and takes turns among workers": (state) => [++counter, `worker ${counter % 2}`, prompt(state)],
  "adds a base64 nonce and a coin toss": (state) => [
    randomBytes(15).toString("base64url"),
    Math.random() < 0.5,
    prompt(state),
  ],
  "keys its output by a random id": (state) => new Map([[randomUUID(), project(state)]]),
  "refers to the transcript by its hash": (state) => {
    const payload = toRefund.project(state, { transcriptRef: `sha256:${sha256(json(state))}` });
    return [payload, toRefund.render(payload), toRefund.serialize(payload)];
  },
  "posts a signed request": async (state) => {
    const body = json(project(state));
    return post(body, `?signature=${sha256(body)}`);
  },
  "compresses the payload": (state) => deflateRawSync(json(project(state))),
  "goes through the handoff tool": async (state) => {
    const { raw_transcript_ref, ...args } = project(state);
    const messages = [{ role: "user", content: json(state) }];
    return (await tool.accept({ ...args, evidence: [] }, { messages })).prompt;
  },
};

async function messagesOnAllSeeds(options) {
  const messages = [];
  for (const seed of SEEDS) {
    const failure = await assertNoLeak({ contract: toRefund, seed, ...options }).catch((error) => error);
    messages.push(failure?.message);
  }
  return messages;
}

describe(`is caught on each of ${SEEDS.length} seeds`, () => {
  test.each(Object.entries(LEAKY))("a sender that %s", async (_, send) => {
    expect(await messagesOnAllSeeds({ send })).toEqual(SEEDS.map(() => expect.stringMatching(/^Handoff "\S+" leaks /)));
  });

  test.each(Object.entries(LEAKY_WITH_SAMPLE))("a sender that %s", async (_, [send, path]) => {
    const headings = (await messagesOnAllSeeds({ send, state: supportState })).map((text) => text?.split("\n")[0]);
    expect(headings).toEqual(SEEDS.map(() => `Handoff "support-to-refund" leaks ${path}`));
  });
});

describe(`passes on each of ${SEEDS.length} seeds`, () => {
  test.each(Object.entries(HONEST))("a sender that %s", async (_, send) => {
    expect(await messagesOnAllSeeds({ send })).toEqual(SEEDS.map(() => undefined));
    await assertNoLeak({ contract: toRefund, send, state: supportState, seed: 1 });
  });

  test("a sender that checks evidence against the sample's messages", async () => {
    const send = (state) => toRefund.render(toRefund.project(state, { transcript: state.messages }));
    const reads = ["messages.*.tool_calls"];
    expect(await messagesOnAllSeeds({ send, state: supportState, reads })).toEqual(SEEDS.map(() => undefined));
  });
});
