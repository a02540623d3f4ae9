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
import { expect, test } from "vitest";
import * as z from "zod";
import { compareSides } from "../../packages/cli/src/diff/compare-contracts";
import { snapshotOf } from "../../packages/cli/src/diff/side";
import { findExported } from "../../packages/cli/src/input/exported";

const contract = defineAllowlist({ name: "task", fields: { question: z.string() } });
const sideOf = (exports) =>
  findExported(exports).contracts.map(({ model, exportedAs, uses }) => snapshotOf(model, exportedAs, uses));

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
  [
    "a Mastra agent",
    (options) => {
      const tools = { desk: mastra.contractTool(contract, { ...options, onHandoff() {} }) };
      return new MastraAgent({ id: "a", name: "a", instructions: "", model: "openai/none", tools });
    },
  ],
])("diff compares a tool that only %s holds", (_, agentWith) => {
  const side = (sensitive) => sideOf({ support: agentWith({ name: "to_desk", sensitive }) });
  expect(compareSides(side(["notes"]), side(["notes"]))).toEqual([]);
  expect(compareSides(side(["notes"]), side([]))).toMatchObject([
    { kind: "wider", use: "tool support.to_desk", message: 'the sensitive rule "notes" was dropped' },
  ]);
});

test("a tool that is exported too is known once, by its export", () => {
  const support = openaiAgent({ sensitive: ["notes"] });
  const both = sideOf({ support, toDesk: support.handoffs[0] });
  expect(both).toMatchObject([{ uses: [{ exportedAs: "toDesk" }] }]);
  expect(compareSides(both, sideOf({ support }))).toEqual([]);
});

test("the search runs no getter and no proxy", () => {
  class Service {
    agents = new Map([["support", openaiAgent({ name: "to_desk" })]]);
    client = new Proxy({}, { get: () => expect.unreachable(), ownKeys: () => expect.unreachable() });
    settings = Object.defineProperty({}, "key", { enumerable: true, get: () => expect.unreachable() });
  }
  expect(sideOf({ service: new Service() })).toMatchObject([{ uses: [{ exportedAs: "service.to_desk" }] }]);
});
