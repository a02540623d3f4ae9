import { DefinitionError } from "@handoff-contract/core";
import {
  arrivals,
  checkOptionNames,
  type Hop,
  MAX_LIMIT_LENGTH,
  runAwaiting,
  runHandoff,
} from "@handoff-contract/core/internal";
import { isServingUnmasked, openTurn, turns } from "../shared/turns";
import { Conversation } from "./conversation";
import { clearanceOf, type FlowModel } from "./definition";
import { ServedRequest } from "./served-request";
import { memoryStore } from "./store";
import { holdForResult } from "./streams";
import { Turn } from "./turn";

/** The options of `flow.turn`. */
export interface TurnOptions<Reader, Input> {
  /** Your own id for the conversation. Never take it from a request that another service or a user can choose. */
  conversation: string;
  /** True when the conversation has no history yet. Otherwise a missing record is a lost one. Default: false. */
  first?: boolean | undefined;
  /** The agent that reads `input`. */
  to?: Reader;
  /** What the user wrote, or a payload from `deserialize`. The callback gets it as `to` may see it. */
  input?: Input;
  /** Your limits, each a whole sentence. They replace your earlier ones. Default: those stay. */
  constraints?: readonly string[] | undefined;
}

const MAX_HOST_LIMITS = 40;
const MAX_ID_LENGTH = 512;

function checkOptions(flow: FlowModel, options: TurnOptions<string, unknown>, run: unknown): void {
  checkOptionNames(options, ["conversation", "first", "to", "input", "constraints"]);
  const { conversation, first = false, to, input, constraints = [] } = options;
  if (typeof conversation !== "string" || !conversation || conversation.length > MAX_ID_LENGTH)
    throw new DefinitionError(`conversation must be its id, a string of 1 to ${MAX_ID_LENGTH} characters`);
  if (typeof first !== "boolean") throw new DefinitionError("first must be true or false");
  if (to === undefined && input !== undefined) throw new DefinitionError("input needs to, the agent that will read it");
  if (to !== undefined) clearanceOf(flow, to);
  const isSentence = (text: unknown): boolean =>
    typeof text === "string" && /\S/.test(text) && text.length <= MAX_LIMIT_LENGTH;
  if (!Array.isArray(constraints) || constraints.length > MAX_HOST_LIMITS || !constraints.every(isSentence))
    throw new DefinitionError(
      `constraints must be at most ${MAX_HOST_LIMITS} sentences of up to ${MAX_LIMIT_LENGTH} characters`,
    );
  if (typeof run !== "function") throw new DefinitionError("turn needs a function that runs the agent on its input");
  if (isServingUnmasked())
    throw new DefinitionError(
      "nothing would mask this turn's answer. Give contractExecutor a hop: flow.hop({ from, to })",
    );
}

/** A payload goes through its contract again, so that what comes out is still one that `render` trusts. */
async function viewInput(turn: Turn, input: unknown, hop: Hop): Promise<unknown> {
  const model = arrivals.get(input as object);
  const known = model?.checked.get(input as object);
  if (!model || !known) {
    if (typeof input === "string") turn.hear([input]);
    return runAwaiting(turn.show(input, hop.to, "the turn's input"));
  }
  const policy = { ...model.policy, onReceipt: undefined };
  const submit = () => ({ input, id: known.id, labels: known.labels, isStored: true });
  const outcome = await runAwaiting(runHandoff(model, { direction: "receive", policy, hop, submit }));
  if (!outcome.success) throw outcome.error;
  return model.checked.get(outcome.data)?.json === known.json ? input : outcome.data;
}

async function within<Result>(turn: Turn, run: () => Promise<Result>): Promise<Result> {
  const release = turn.hold();
  try {
    return await turns.run(turn, run);
  } finally {
    release();
  }
}

/** `hopTo` makes the hop by which a payload reaches the turn's reader. */
export async function runTurn(
  flow: FlowModel,
  options: TurnOptions<string, unknown>,
  run: (input: unknown) => unknown,
  hopTo: (reader: string) => Hop,
): Promise<unknown> {
  checkOptions(flow, options, run);
  const { conversation: id, first = false, to, input, constraints } = options;
  const conversation = new Conversation(flow.store, id, flow.secrets);
  if (!(await runAwaiting(conversation.begin(first)))) {
    throw new DefinitionError(
      "the store has no record of this conversation. Pass first: true on its first turn only. " +
        "If it has had one, its record was lost or evicted, and it cannot go on",
    );
  }
  if (constraints) conversation.setHostLimits([...new Set(constraints)]);
  const outer = openTurn() as Turn | undefined;
  const request = outer?.flow === flow ? outer.request : undefined;
  request?.admit(conversation);
  const turn = new Turn(flow, conversation, request);
  return within(turn, async () => {
    const shown = input === undefined ? undefined : await viewInput(turn, input, hopTo(to as string));
    await runAwaiting(conversation.save());
    // A run that resumes without input goes on at whichever agent had paused.
    const reader = input === undefined ? undefined : to;
    return turn.callers.runAs(reader, async () => holdForResult(turn, await run(shown)));
  });
}

/** A request names no conversation that could be trusted, so it gets one that lasts as long as it does. */
export async function serve<Result>(flow: FlowModel, run: () => Promise<Result>): Promise<Result> {
  const conversation = new Conversation(memoryStore(), "request", []);
  await runAwaiting(conversation.begin(true));
  return within(new Turn(flow, conversation, new ServedRequest(conversation)), run);
}
