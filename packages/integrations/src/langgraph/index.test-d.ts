import { Annotation, MessagesAnnotation, MessagesValue, StateGraph, StateSchema } from "@langchain/langgraph";
import { createSupervisor } from "@langchain/langgraph-supervisor";
import type { ReactAgent } from "langchain";
import { expectTypeOf, test } from "vitest";
import { toBilling, toLegal } from "../shared/test-support/contracts";
import { contractHandoff, contractNode, HandoffState, handoffCommand } from "./index";
import type { ScriptedModel } from "./test-support/scripted-model";

declare const agent: ReactAgent;
declare const llm: ScriptedModel;

test("HandoffState spreads into either kind of state, and a contract node fits each builder", () => {
  const annotated = Annotation.Root({ ...MessagesAnnotation.spec, ...HandoffState });
  const schema = new StateSchema({ messages: MessagesValue, ...HandoffState });
  expectTypeOf<(typeof annotated.State)["activeAgent"]>().toEqualTypeOf<string>();
  expectTypeOf<(typeof schema.State)["activeAgent"]>().toEqualTypeOf<string>();
  const node = contractNode(toLegal, agent);
  new StateGraph(annotated).addNode("legal", node);
  new StateGraph(schema).addNode("legal", node);
  createSupervisor({ llm, agents: [node], tools: [contractHandoff(toLegal, "legal")], stateSchema: annotated });
});

test("a receiving function gets the payload's type", () => {
  contractHandoff(toLegal, ({ payload }) => expectTypeOf(payload.clause).toEqualTypeOf<string>());
  contractNode([toLegal, toBilling], ({ payload }) => ("clause" in payload ? payload.clause : payload.question));
});

test("raw state is no payload", () => {
  // @ts-expect-error
  handoffCommand(toLegal, "legal", { clause: "9" });
});
