import { type Message, Role, type SendMessageRequest, TaskState } from "@a2a-js/sdk";
import type { AgentExecutor } from "@a2a-js/sdk/server";
import { UNLISTED_ARGS } from "../../shared/test-support/contracts";
import { taskEvents } from "../task-events";
import { dataPart, newMessage } from "../wire";
import { serve } from "./server";

export function plainRequest(parts: Message["parts"], fields?: Partial<Message>): SendMessageRequest {
  const message = newMessage(Role.ROLE_USER, parts, fields);
  return { tenant: "", message, configuration: undefined, metadata: undefined };
}

/** An executor with no contract, which notes what the SDK hands it. */
export function plainExecutor(seen: unknown[]): AgentExecutor {
  return {
    async execute({ userMessage, referenceTasks = [], taskId, contextId }, bus) {
      const messages = [...referenceTasks.flatMap(({ history }) => history), userMessage];
      seen.push(messages.flatMap(({ parts }) => parts.map(({ content }) => content?.value)));
      const task = taskEvents(bus, taskId, contextId);
      task.start();
      task.finish(TaskState.TASK_STATE_COMPLETED);
    },
    cancelTask: async () => {},
  };
}

/** A2A has no handoff of its own. This is what an executor gets when a model's arguments are sent as they are. */
export async function throughPlainSend(): Promise<unknown> {
  const seen: unknown[] = [];
  const { client, close } = await serve(plainExecutor(seen));
  await client.sendMessage(plainRequest([dataPart(UNLISTED_ARGS)])).finally(close);
  return seen[0];
}
