import { type Part, Role, TaskState } from "@a2a-js/sdk";
import type { ExecutionEventBus } from "@a2a-js/sdk/server";
import { newMessage } from "./wire";

/** Publishes the life of one task. */
export interface TaskEvents {
  start(): void;
  answer(part: Part): void;
  finish(state: TaskState, parts?: Part[], metadata?: Record<string, unknown>): void;
}

export function taskEvents(bus: ExecutionEventBus, taskId: string, contextId: string): TaskEvents {
  const ids = { taskId, contextId };
  return {
    start() {
      const status = { state: TaskState.TASK_STATE_WORKING, message: undefined, timestamp: new Date().toISOString() };
      bus.publish({ kind: "task", data: { id: taskId, contextId, status, artifacts: [], history: [], metadata: {} } });
    },
    answer(part) {
      const named = { artifactId: crypto.randomUUID(), name: "answer", description: "" };
      const artifact = { ...named, parts: [part], extensions: [], metadata: undefined };
      bus.publish({ kind: "artifactUpdate", data: { ...ids, artifact, append: false, lastChunk: true, metadata: {} } });
    },
    finish(state, parts, metadata = {}) {
      const message = parts && newMessage(Role.ROLE_AGENT, parts, ids);
      const status = { state, message, timestamp: new Date().toISOString() };
      bus.publish({ kind: "statusUpdate", data: { ...ids, status, metadata } });
    },
  };
}
