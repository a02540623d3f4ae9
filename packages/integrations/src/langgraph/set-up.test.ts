import { inspect } from "node:util";
import { defineHandoffTool } from "@handoff-contract/tools";
import { AIMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { convertToOpenAITool } from "@langchain/core/utils/function_calling";
import { getConfig, getCurrentTaskInput, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { RemoteGraph } from "@langchain/langgraph/remote";
import { createHandoffTool } from "@langchain/langgraph-swarm";
import { createMiddleware } from "langchain";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { handsOff, readsLog, triage } from "../shared/test-support/calls/harness";
import { calls, quietlyCalls, resultsSeen, says, scripted } from "../shared/test-support/calls/script";
import { CANARIES, canariesIn, USER_MESSAGE } from "../shared/test-support/canaries";
import { LEGAL_ARGS, outcome, toLegal, toRepair, UNLISTED_ARGS } from "../shared/test-support/contracts";
import { contractHandoff, contractNode } from "./index";
import { agentOf, talkTo } from "./test-support/agents";
import { inAgent, inSupervisor, State, swarmOf } from "./test-support/graphs";

const input = { messages: [USER_MESSAGE] };
const sender = (receiver = "repair") =>
  agentOf(triage(scripted(readsLog(), handsOff()), receiver), (given) => given, { name: "triage" }).graph;

describe("a set-up that is not safe stops the run, and the receiver's model is never called", () => {
  const twoNodes = (state, first, second) =>
    new StateGraph(state)
      .addNode("triage", first, { ends: ["repair"] })
      .addNode("repair", second)
      .addEdge(START, "triage");
  const stock = agentOf({ model: scripted(calls(["transfer_to_repair"])) }, String, {
    name: "triage",
    tools: [createHandoffTool({ agentName: "repair" })],
  });

  test.each([
    [
      "an undeclared channel",
      (repair) => twoNodes(MessagesAnnotation, sender(), contractNode(toRepair, repair)).compile(),
      /Spread HandoffState/,
    ],
    ["a receiver that is not wrapped", (repair) => swarmOf(sender(), repair.graph), /Wrap it in contractNode/],
    [
      "an edge to a contract node",
      (repair) =>
        twoNodes(State, () => ({}), contractNode(toRepair, repair))
          .addEdge("triage", "repair")
          .compile(),
      /reached without a handoff. Use contractHandoff/,
    ],
    [
      "a stock handoff to one",
      (repair) => swarmOf(stock.graph, contractNode(toRepair, repair)),
      /not an edge or a stock/,
    ],
    ["another contract", (repair) => swarmOf(sender(), contractNode(toLegal, repair)), /Add that contract/],
    ["a misspelt node", (repair) => swarmOf(sender("repiar"), contractNode(toRepair, repair)), /repiar/],
    ["a sender in no graph", () => sender(), /not a node of any graph/],
  ])("%s", async (_, build, fix) => {
    const model = scripted();
    const error = await build(agentOf({ model }, String, { name: "repair" }))
      .invoke(input)
      .catch((thrown) => thrown);
    expect(error.message).toMatch(fix);
    expect(canariesIn(error.message)).toEqual([]);
    expect(model.requests).toEqual([]);
  });
});

test("what cannot be made safe is refused when it is defined", () => {
  const agent = agentOf({ model: scripted() });
  const remote = new RemoteGraph({ graphId: "repair", client: {} });
  expect(() => contractHandoff(toRepair, remote)).toThrow(/thread_id of its own/);
  expect(() => contractNode(toRepair, agentOf({ model: scripted() }, String, { checkpointer: true }))).toThrow(
    /Remove it/,
  );
  expect(() => contractHandoff(toRepair, "repair", { returns: outcome })).toThrow(/second handoff/);
  expect(() => contractHandoff(toRepair, agent, { resume: true })).toThrow(/name of a contractNode/);
  expect(() => contractHandoff(toRepair, undefined)).toThrow(/must be an agent/);
  expect(() => contractHandoff(toRepair, "")).toThrow(/node's name/);
  expect(() => contractNode(agent, toRepair)).toThrow(/takes contracts/);
});

test("a receiver that is called cannot move control", async () => {
  const handoffs = [{ contract: toLegal, receiver: "legal" }];
  const receiver = agentOf({ model: scripted(quietlyCalls(["handoff_legal", LEGAL_ARGS])), handoffs });
  await expect(sender(receiver).invoke(input)).rejects.toThrow(/Make it a contractNode/);
});

test("outside an agent, the tool says what it needs", async () => {
  await expect(contractHandoff(toLegal, () => "ok").invoke(LEGAL_ARGS)).rejects.toThrow(/Run it in createAgent/);
});

test.each([undefined, "openai", "gemini"])("the model is shown the gate's schema (target: %s)", (target) => {
  const { parameters } = convertToOpenAITool(contractHandoff(toRepair, "repair", { target })).function;
  expect(parameters).toEqual(defineHandoffTool(toRepair).jsonSchema({ target }));
});

test.each(["called", "a node"])("a receiver's tools find none of the sender's state (%s)", async (kind) => {
  const dump = (_, { state, configurable, metadata }) =>
    inspect([state, getCurrentTaskInput(), { ...configurable, __pregel_checkpointer: null }, metadata], { depth: 8 });
  const model = scripted(quietlyCalls(["dump"]));
  const tools = [tool(dump, { name: "dump", description: "", schema: z.object({}) })];
  const repair = agentOf({ model }, String, {
    name: "repair",
    tools,
    middleware: [createMiddleware({ name: "idle" })],
  });
  const say = talkTo(() => (kind === "called" ? sender(repair) : swarmOf(sender(), contractNode(toRepair, repair))));
  await say(USER_MESSAGE, { state: { internal_note: CANARIES.note } });
  expect(resultsSeen(model)[0]).toContain("warehouse.orders");
  expect(canariesIn(model.requests)).toEqual([]);
});

test("with wrapToolCall middleware, a refusal is still feedback and a fault still stops the run", async () => {
  const middleware = [createMiddleware({ name: "pass", wrapToolCall: (request, handler) => handler(request) })];
  const model = scripted(readsLog(), handsOff(UNLISTED_ARGS), handsOff());
  const onHandoff = () => Promise.reject(new Error("queue is down"));
  const agent = agentOf(
    triage(model, () => "ok", { onHandoff }),
    (given) => given,
    { middleware },
  );
  await expect(agent.invoke(input)).rejects.toThrow(/onHandoff threw/);
  expect(resultsSeen(model)[1]).toContain("scratchpad");
});

test("a called receiver that pauses is resumed, not started again", async () => {
  const receiver = scripted(quietlyCalls(["ask"]), says("Rerun it."));
  const model = scripted(readsLog(), handsOff());
  const say = await inAgent(triage(model, { model: receiver, tools: [{ name: "ask", result: "yes", pauses: true }] }));
  expect(await say(USER_MESSAGE)).toBe(true);
  expect([resultsSeen(receiver), resultsSeen(model)[1]]).toEqual([["yes"], "Rerun it."]);
  expect(canariesIn(receiver.requests)).toEqual([]);
});

test("it runs in a graph's own ToolNode, with a function as the receiver", async () => {
  const handoff = contractHandoff(toLegal, ({ payload }) => `Upheld: ${payload.clause}`);
  const graph = new StateGraph(MessagesAnnotation)
    .addNode("tools", new ToolNode([handoff]))
    .addEdge(START, "tools")
    .compile();
  const call = new AIMessage({ content: "", tool_calls: [{ id: "1", name: handoff.name, args: LEGAL_ARGS }] });
  const { messages } = await graph.invoke({ messages: [call] });
  expect(messages.at(-1)).toMatchObject({ tool_call_id: "1", content: "Upheld: Section 9: refunds" });
});

test("fill can read the run's context", async () => {
  const fill = { owner: () => getConfig().context.user };
  const spec = triage(scripted(readsLog(), handsOff()), ({ payload }) => payload.owner, { fill });
  await agentOf(spec, (given) => given).invoke(input, { context: { user: "ada" } });
  expect(resultsSeen(spec.model)[1]).toBe("ada");
});

test("a supervisor's stock tool cannot reach a contract node", async () => {
  const receiver = scripted();
  const say = await inSupervisor("nodes")(triage(scripted(calls(["transfer_to_receiver_0"])), { model: receiver }));
  await expect(say(USER_MESSAGE)).rejects.toThrow(/reached without a handoff/);
  expect(receiver.requests).toEqual([]);
});
