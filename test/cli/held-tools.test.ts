import { readFileSync } from "node:fs";
import { FakeListChatModel } from "@langchain/core/utils/testing";
import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { Agent as MastraAgent } from "@mastra/core/agent";
import { Agent } from "@openai/agents";
import { ToolLoopAgent } from "ai";
import { defineAllowlist } from "handoff-contract";
import * as aiSdk from "handoff-contract/ai-sdk";
import * as langgraph from "handoff-contract/langgraph";
import * as mastra from "handoff-contract/mastra";
import * as openai from "handoff-contract/openai-agents";
import { createAgent } from "langchain";
import { expect, onTestFinished, test, vi } from "vitest";
import * as z from "zod";
import { compareSides } from "../../packages/cli/src/diff/compare-contracts";
import { snapshotOf } from "../../packages/cli/src/diff/side";
import { cli, IMPORTS, scratch } from "../../packages/cli/src/fixtures/harness";
import { findAllExported } from "../../packages/cli/src/input/exported";

const contract = defineAllowlist({ name: "task", fields: { question: z.string() } });
const sideOf = async (exports) =>
  (await findAllExported(exports)).contracts.map(({ model, exportedAs, uses }) => snapshotOf(model, exportedAs, uses));

function openaiAgent(options) {
  const [from, desk] = [new Agent({ name: "support" }), new Agent({ name: "desk" })];
  from.handoffs.push(openai.contractHandoff(contract, desk, { ...options, from }));
  desk.handoffs.push(from);
  return from;
}

const langchainAgent = (options) =>
  createAgent({
    model: new FakeListChatModel({ responses: [] }),
    tools: [langgraph.contractHandoff(contract, "desk", options)],
  });

const mastraAgent = (tools) => new MastraAgent({ id: "a", name: "a", instructions: "", model: "openai/none", tools });
const mastraTools = (options) => ({ desk: mastra.contractTool(contract, { ...options, onHandoff() {} }) });

test.each([
  ["an OpenAI agent", openaiAgent],
  ["the receiver of an OpenAI agent", (options) => new Agent({ name: "front", handoffs: [openaiAgent(options)] })],
  [
    "an AI SDK agent",
    (options) =>
      new ToolLoopAgent({ model: "none", tools: { desk: aiSdk.contractHandoff(contract, "desk", options) } }),
  ],
  ["a LangChain agent", langchainAgent],
  [
    "a compiled graph",
    (options) =>
      new StateGraph(MessagesAnnotation).addNode("a", langchainAgent(options).graph).addEdge(START, "a").compile(),
  ],
  ["a Mastra agent", (options) => mastraAgent(mastraTools(options))],
  ["a Mastra agent's function", (options) => mastraAgent(async () => mastraTools(options))],
])("diff compares a tool that only %s holds", async (_, agentWith) => {
  const side = (sensitive) => sideOf({ support: agentWith({ name: "to_desk", sensitive }) });
  expect(compareSides(await side(["notes"]), await side(["notes"]))).toEqual([]);
  expect(compareSides(await side(["notes"]), await side([]))).toMatchObject([
    { kind: "wider", use: "tool support.to_desk", message: 'the sensitive rule "notes" was dropped' },
  ]);
});

test("a tool that is exported too is known once, by its export", async () => {
  const support = openaiAgent({ sensitive: ["notes"] });
  const both = await sideOf({ support, toDesk: support.handoffs[0] });
  expect(both).toMatchObject([{ uses: [{ exportedAs: "toDesk" }] }]);
  expect(compareSides(both, await sideOf({ support }))).toEqual([]);
});

test("the search runs no getter and no proxy", async () => {
  class Service {
    agents = new Map([["support", openaiAgent({ name: "to_desk" })]]);
    client = new Proxy({}, { get: () => expect.unreachable(), ownKeys: () => expect.unreachable() });
    settings = Object.defineProperty({}, "key", { enumerable: true, get: () => expect.unreachable() });
  }
  expect(await sideOf({ service: new Service() })).toMatchObject([{ uses: [{ exportedAs: "service.to_desk" }] }]);
});

test("only an agent is asked for its tools, and one that never answers is given up", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const client = { listTools: vi.fn() };
  const found = findAllExported({ client, stuck: mastraAgent(() => new Promise(() => {})) });
  await vi.advanceTimersByTimeAsync(10_000);
  expect((await found).unlisted).toEqual([expect.stringContaining("Mastra agent in stuck")]);
  expect(client.listTools).not.toHaveBeenCalled();
});

test.each([
  ["throws", 'listTools() { globalThis.asked = true; throw new Error("needs a request"); }'],
  ["is gone", ""],
])("an agent whose listTools %s is named, and never passes for unchanged", async (_, method) => {
  const path = scratch({
    "m.ts": `${IMPORTS} export const c = defineAllowlist({ name: "c", fields: { id: z.uuid() } });
      export const support = { component: "AGENT", ${method} };`,
  });
  globalThis.asked = false;
  expect([(await cli(["schema", path("m.ts")])).code, globalThis.asked]).toEqual([0, false]);
  const gap = "the tools of the Mastra agent in support";
  const { stdout } = await cli(["diff", path("m.ts"), path("m.ts")]);
  expect(stdout).toContain(`Could not be compared: ${gap}`);
  expect(stdout).toContain("in the part that could be compared.");
  expect(JSON.parse((await cli(["diff", path("m.ts"), path("m.ts"), "--json"])).stdout).notCompared[0]).toContain(gap);
  expect((await cli(["check", path("m.ts")])).stderr).toContain(gap);
  await cli(["report", path("m.ts"), "--out", path("r.html")]);
  expect(readFileSync(path("r.html"), "utf8")).toContain(gap);
});
