import type { MastraDBMessage } from "@mastra/core/agent";
import type { StorageThreadType } from "@mastra/core/memory";
import { InMemoryStore, type WorkflowRun } from "@mastra/core/storage";
import { Memory } from "@mastra/memory";
import { asCalls, type Keeper } from "../../shared/test-support/keeper";
import { agentOf } from "./agents";

interface Stored {
  readonly thread?: StorageThreadType | null;
  readonly messages: MastraDBMessage[];
  /** The snapshots of a suspended run. */
  readonly runs: WorkflowRun[];
  readonly runId?: string;
}

function withDates(key: string, value: unknown): unknown {
  return /^(cre|upd)atedAt$/.test(key) && typeof value === "string" ? new Date(value) : value;
}

export const inStorage: Keeper<Stored> = {
  moves: false,
  async run(team, stored = { messages: [], runs: [] }, user) {
    const storage = new InMemoryStore();
    const { memory, workflows } = storage.stores as Required<typeof storage.stores>;
    const { thread, messages }: Stored = JSON.parse(JSON.stringify(stored), withDates);
    if (thread) await memory.saveThread({ thread });
    if (messages.length) await memory.saveMessages({ messages });
    for (const { workflowName, runId, resourceId, snapshot } of stored.runs)
      await workflows.persistWorkflowSnapshot({ workflowName, runId, resourceId, snapshot: snapshot as never });

    const agent = agentOf(asCalls(team), { memory: new Memory({ storage }) });
    const options = { memory: { thread: "thread", resource: "user" } };
    const { error, runId } = await (user
      ? agent.generate(user, options)
      : agent.approveToolCallGenerate({ ...options, runId: stored.runId as string }));
    if (error) throw error;
    const kept: Stored = {
      thread: await memory.getThreadById({ threadId: "thread" }),
      messages: (await memory.listMessages({ threadId: "thread", perPage: false })).messages,
      runs: (await workflows.listWorkflowRuns()).runs,
      runId,
    };
    return JSON.parse(JSON.stringify(kept));
  },
};
