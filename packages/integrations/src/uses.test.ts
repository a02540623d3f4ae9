import { defineAllowlist } from "@handoff-contract/core";
import { usesOf } from "@handoff-contract/core/internal";
import { Agent } from "@openai/agents";
import { expect, test } from "vitest";
import * as z from "zod";
import * as a2a from "./a2a";
import * as aiSdk from "./ai-sdk";
import { defineFlow } from "./flow";
import * as langgraph from "./langgraph";
import * as mastra from "./mastra";
import * as openai from "./openai-agents";

const task = defineAllowlist({ name: "task", sensitive: ["notes"], fields: { id: z.string(), about: z.string() } });
const returns = defineAllowlist({ name: "answer", fields: { done: z.boolean() } });
const hop = defineFlow({ labels: { pay: ["card"] }, readers: { a: [], b: [] } }).hop({ from: "a", to: "b" });
const options = { hop, name: "to_desk", sensitive: [/ACCT/], notSecret: ["token"], fill: { id: () => "c_1" } };
const delivering = { ...options, onHandoff() {} };
const from = new Agent({ name: "sender" });
const unused = () => expect.unreachable();
const outward = { hop, name: "to_desk", contract: task, policy: { sensitive: ["notes", /ACCT/] }, filled: ["id"] };

test.each([
  ["an A2A tool", () => a2a.contractTool(task, delivering)],
  ["an AI SDK tool", () => aiSdk.contractTool(task, delivering)],
  ["an AI SDK transfer", () => aiSdk.contractHandoff(task, "desk", options)],
  ["a LangGraph tool", () => langgraph.contractTool(task, delivering)],
  ["a LangGraph transfer", () => langgraph.contractHandoff(task, "desk", options)],
  ["a Mastra tool", () => mastra.contractTool(task, delivering)],
  ["an OpenAI Agents tool", () => openai.contractTool(task, { ...delivering, from })],
  ["an OpenAI Agents handoff", () => openai.contractHandoff(task, new Agent({ name: "desk" }), { ...options, from })],
])("%s says how it uses its contract", (_, make) => {
  expect(usesOf(make())).toMatchObject([outward]);
});

test.each([
  ["A2A", a2a, { sendMessage: unused }],
  ["the AI SDK", aiSdk, { generate: unused }],
  ["LangGraph", langgraph, unused],
  ["Mastra", mastra, { generate: unused }],
])("a call in %s also names its way back", (_, { contractHandoff }, receiver) => {
  expect(usesOf(contractHandoff(task, receiver, { ...options, returns }))).toMatchObject([
    outward,
    { name: "to_desk", contract: returns, hop, isWayBack: true, policy: { notSecret: ["token"], sensitive: [] } },
  ]);
});

test("Mastra's shared context is named", () => {
  const tool = mastra.contractHandoff(task, { generate: unused }, { shareContext: ["tenant"] });
  expect(usesOf(tool)).toMatchObject([{ sharedContext: ["tenant"] }]);
});

test("an executor names what it takes and what it returns", () => {
  expect(usesOf(a2a.contractExecutor([task], unused, { returns, hop, sensitive: [/ACCT/] }))).toMatchObject([
    { contract: task, hop, policy: { sensitive: ["notes", /ACCT/] } },
    { contract: returns, isWayBack: true, policy: { sensitive: [/ACCT/] } },
  ]);
});
