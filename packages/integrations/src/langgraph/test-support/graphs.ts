import { Annotation, MessagesAnnotation, MessagesValue, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { createSupervisor } from "@langchain/langgraph-supervisor";
import { createSwarm } from "@langchain/langgraph-swarm";
import type { CallingSpec, Harness } from "../../shared/test-support/calls/harness";
import { contractNode, HandoffState } from "../index";
import { agentOf, callingAgent, talkTo, toolsOf, USER_FIELDS } from "./agents";
import { ScriptedModel } from "./scripted-model";

type Node = ReturnType<typeof contractNode>;

export const State = Annotation.Root({
  ...MessagesAnnotation.spec,
  ...HandoffState,
  tier: Annotation<string>,
  internal_note: Annotation<string>,
});

const nodeName = (_: unknown, index: number): string => `receiver_${index}`;

function receivingNodes({ handoffs = [] }: CallingSpec): Node[] {
  return handoffs.flatMap(({ contract, receiver }, index) =>
    receiver ? contractNode(contract, callingAgent(receiver), { name: nodeName(receiver, index) }) : [],
  );
}

/** A swarm that starts at its first agent. */
export function swarmOf(...agents: { name?: string | undefined }[]): Node {
  const defaultActiveAgent = agents[0]?.name as string;
  return createSwarm({ agents: agents as Node[], defaultActiveAgent, stateSchema: State }).compile() as Node;
}

export const inAgent: Harness = async (sender) => talkTo(() => callingAgent(sender));

export const inSwarm: Harness = async (sender) =>
  talkTo(() => swarmOf(agentOf(sender, nodeName, { name: "sender" }).graph, ...receivingNodes(sender)));

export const inStateGraph: Harness = async (sender) =>
  talkTo(() => {
    const nodes = Object.fromEntries(receivingNodes(sender).map((node) => [node.name, node]));
    return new StateGraph(new StateSchema({ messages: MessagesValue, ...HandoffState, ...USER_FIELDS }))
      .addNode({ sender: agentOf(sender, nodeName).graph, ...nodes })
      .addConditionalEdges(START, ({ activeAgent }) => activeAgent || "sender")
      .compile();
  });

/** The supervisor's workers are its tools, or else contract nodes among its agents. */
export function inSupervisor(workers: "tools" | "nodes"): Harness {
  return async (sender) =>
    talkTo(() =>
      createSupervisor({
        llm: new ScriptedModel(sender.model),
        prompt: sender.instructions,
        tools: toolsOf(sender, workers === "tools" ? callingAgent : nodeName),
        agents: workers === "tools" ? [] : receivingNodes(sender),
        stateSchema: State,
      }).compile(),
    );
}
