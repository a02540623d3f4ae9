import { tool as openAiTool } from "@openai/agents";
import { tool as aiTool, type InferToolOutput } from "ai";
import { defineAllowlist, type Payload } from "handoff-contract";
import { contractExecutor } from "handoff-contract/a2a";
import { constraints, defineFlow, type Flow, type FlowStore, type Hop } from "handoff-contract/flow";
import { pii } from "handoff-contract/pii";
import { defineHandoffTool } from "handoff-contract/tools";
import { expectTypeOf, test } from "vitest";
import * as z from "zod";
import * as z3 from "zod/v3";

const flow = defineFlow({
  labels: { health: ["diagnosis", /ICD-\d+/], payment: ["card", pii.card] },
  readers: { clinical: ["health"], payments: [], gateway: ["payment"] },
});
const note = defineAllowlist({ name: "note", fields: { note: z.string(), limits: constraints() } });
type Limits = { text: string; by: "host" | "user" | "agent" }[];

test("a flow knows its readers, and a reader's labels must exist", () => {
  expectTypeOf(flow).toEqualTypeOf<Flow<"clinical" | "payments" | "gateway">>();
  // @ts-expect-error: a misspelt label
  defineFlow({ labels: { health: ["diagnosis"] }, readers: { clinical: ["helth"] } });
  // @ts-expect-error: a label is a list
  defineFlow({ labels: { health: "diagnosis" }, readers: { clinical: [] } });
  // @ts-expect-error: no readers
  defineFlow({ labels: { health: ["diagnosis"] } });
});

test("a store may answer at once or later", () => {
  const terms = { labels: { health: ["diagnosis"] }, readers: { clinical: ["health"] } } as const;
  const lists = new Map<string, string[]>();
  const store: FlowStore = { read: (id) => lists.get(id), append: async (_, entries) => entries.length };
  defineFlow({ ...terms, store, secret: ["newer", "older"] });
  // @ts-expect-error: a store that is read and written back
  defineFlow({ ...terms, store: lists });
});

test("a hop joins two readers, and only a flow makes one", () => {
  const hop = flow.hop({ from: "clinical", to: "payments" });
  expectTypeOf(hop).toEqualTypeOf<Hop>();
  defineHandoffTool(note, { hop });
  contractExecutor(note, () => "Done.", { hop });
  // @ts-expect-error: a misspelt reader
  flow.hop({ from: "clinical", to: "paymnts" });
  // @ts-expect-error: the answer needs a reader too
  flow.hop({ to: "payments" });
  // @ts-expect-error: no flow stands behind it
  defineHandoffTool(note, { hop: { from: "clinical", to: "payments" } });
});

test("a turn passes its input's type on, and takes an agent's name as any string", () => {
  const turn = { conversation: "chat" };
  const length = flow.turn({ ...turn, to: "clinical", input: "Hello" }, async (input) => input.length);
  expectTypeOf(length).toEqualTypeOf<Promise<number>>();
  flow.turn({ ...turn, to: "clinical", input: note.deserialize("") }, (payload) => note.render(payload));
  flow.turn(turn, (input) => expectTypeOf(input).toBeUndefined());
  flow.turn({ ...turn, to: "clinical" as string, input: "Hello" }, () => {});
  // @ts-expect-error: a misspelt reader
  flow.turn({ ...turn, to: "clinicl", input: "Hello" }, () => {});
  // @ts-expect-error: no conversation
  flow.turn({ first: true }, () => {});
  // @ts-expect-error: the application's limits are sentences, and name no author
  flow.turn({ ...turn, constraints: [{ text: "No refund.", by: "user" }] }, () => {});
});

test("a wrapped tool keeps its parameters, and is awaited unless it yields", () => {
  const ends = { name: "refund", from: "payments", to: "gateway" } as const;
  const refund = flow.tool(ends, (input: { card: string }, _signal?: AbortSignal) => input.card.length);
  expectTypeOf(refund).toEqualTypeOf<(input: { card: string }, signal?: AbortSignal) => Promise<number>>();
  expectTypeOf(flow.tool(ends, async () => "Done.")).returns.toEqualTypeOf<Promise<string>>();
  const yielding = flow.tool(ends, async function* () {
    yield 1;
  });
  expectTypeOf(yielding({})).toExtend<AsyncGenerator<number>>();
  // @ts-expect-error: a misspelt reader
  flow.tool({ ...ends, to: "gatewy" }, () => {});
  // @ts-expect-error: no name
  flow.tool({ from: "payments", to: "gateway" }, () => {});
});

test("a wrapped tool takes its input's type from the schema beside it", () => {
  const ends = { name: "refund", from: "payments", to: "gateway" } as const;
  const inputSchema = z.object({ card: z.string() });
  const inAi = aiTool({ inputSchema, execute: flow.tool(ends, async ({ card }) => card.length) });
  expectTypeOf<InferToolOutput<typeof inAi>>().toBeNumber();
  openAiTool({
    name: "refund",
    description: "Refunds a card.",
    parameters: inputSchema,
    execute: flow.tool(ends, (input) => expectTypeOf(input).toEqualTypeOf<{ card: string }>()),
  });
});

test("a framework checks a wrapped tool's input against its schema", () => {
  const ends = { name: "refund", from: "payments", to: "gateway" } as const;
  const inputSchema = z.object({ card: z.string() });
  const execute = flow.tool(ends, async ({ card }: z.output<typeof inputSchema>) => card);
  const wrong = flow.tool(ends, async ({ card }: { card: number }) => card);
  const named = { name: "refund", description: "Refunds a card.", parameters: inputSchema };
  aiTool({ inputSchema, execute });
  openAiTool({ ...named, execute });
  // @ts-expect-error: the schema gives a string
  aiTool({ inputSchema, execute: wrong });
  // @ts-expect-error: the schema gives a string
  openAiTool({ ...named, execute: wrong });
});

test("a view keeps its value's type, and a stream takes text", () => {
  expectTypeOf(flow.view({ card: "4111" }, { to: "payments" })).toEqualTypeOf<Promise<{ card: string }>>();
  expectTypeOf(flow.viewStream({ to: "payments" })).toEqualTypeOf<TransformStream<string, string>>();
  // @ts-expect-error: a misspelt reader
  flow.view("Hello", { to: "paymnts" });
  // @ts-expect-error: no reader
  flow.viewStream({});
});

test("constraints() holds limits with their authors, beside either zod", () => {
  expectTypeOf<Payload<typeof note>["limits"]>().toExtend<Readonly<Limits>>();
  expectTypeOf<Payload<typeof note>["limits"][number]["by"]>().toEqualTypeOf<Limits[number]["by"]>();
  const old = defineAllowlist({ name: "old", fields: { note: z3.string(), limits: constraints() } });
  expectTypeOf<Payload<typeof old>["limits"][number]["text"]>().toBeString();
  // @ts-expect-error: it takes no options
  constraints({ max: 3 });
});
