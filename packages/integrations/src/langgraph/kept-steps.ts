import { hookFailure, processWide, refusal } from "@handoff-contract/core/internal";
import { digest } from "@handoff-contract/tools/internal";
import { type BaseCheckpointSaver, emptyCheckpoint, type LangGraphRunnableConfig } from "@langchain/langgraph";
import { justRun, type Once } from "../shared/once";

// Paused threads hold this name and form, so later releases must keep reading them.
const CHANNEL = "handoff_contract";
const VERSION = 1;

// A tool node pauses at its first interrupt while its other calls run on, so a quick resume can overtake one.
const underWay = processWide("langgraph.steps", () => new Map<string, Promise<string>>());

export function checkpointerOf({ configurable }: LangGraphRunnableConfig): BaseCheckpointSaver | undefined {
  return configurable?.thread_id === undefined ? undefined : configurable.__pregel_checkpointer || undefined;
}

export function isResuming({ configurable }: LangGraphRunnableConfig): boolean {
  return Boolean(configurable?.__pregel_resuming);
}

/** What the checkpointer throws must stop the run. A tool node would show it to the model, which would call again. */
export async function asking<Result>(ask: () => Promise<Result>): Promise<Result> {
  try {
    return await ask();
  } catch (cause) {
    throw hookFailure("the checkpointer", cause);
  }
}

type Place = Parameters<BaseCheckpointSaver["put"]>[0];

async function keep(checkpointer: BaseCheckpointSaver, place: Place, text: string): Promise<string> {
  const channel_versions = { [CHANNEL]: checkpointer.getNextVersion(undefined) };
  const checkpoint = { ...emptyCheckpoint(), channel_values: { [CHANNEL]: text }, channel_versions };
  await asking(() => checkpointer.put(place, checkpoint, { source: "update", step: 0, parents: {} }, channel_versions));
  return text;
}

/**
 * LangGraph runs a tool node from its start after an interrupt, so each finished step of a call is kept in the thread,
 * in a namespace below the node's task. LangGraph's own `task` would show in the user's stream of updates, and finds a
 * result by the order of calls, which parallel calls do not keep. `identity` tells a task's calls apart.
 */
export function keptSteps(config: LangGraphRunnableConfig, identity: readonly unknown[]): Once {
  const checkpointer = checkpointerOf(config);
  if (!checkpointer) return justRun;
  const { thread_id, checkpoint_ns: task } = config.configurable ?? {};
  const resumes = isResuming(config);
  const call = identity.map((part) => digest(JSON.stringify(part) ?? "")).join("");

  async function recall(place: Place): Promise<string | undefined> {
    const overtaken = await underWay.get(JSON.stringify(place))?.catch(() => undefined);
    const read = async () => (await checkpointer?.getTuple(place))?.checkpoint.channel_values[CHANNEL];
    return overtaken ?? ((await asking(read)) as string | undefined);
  }

  return async (step, run) => {
    const place = { configurable: { thread_id, checkpoint_ns: `${task}|${CHANNEL}:${call}-${digest(step)}` } };
    const key = JSON.stringify(place);
    let kept = resumes ? await recall(place) : undefined;
    if (kept === undefined) {
      const keeping = run().then((result) => keep(checkpointer, place, JSON.stringify({ version: VERSION, result })));
      underWay.set(key, keeping);
      kept = await keeping.finally(() => underWay.delete(key));
    }
    const { version, result } = JSON.parse(kept);
    if (version === VERSION) return result;
    throw refusal("version_too_new", "This thread was paused under a later release of handoff-contract.");
  };
}
