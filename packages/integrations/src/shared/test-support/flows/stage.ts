// One cast of agents, tools and contracts, which plays in a flow or, as the control, without one.
import { actionsTaken, constraints, defineAllowlist } from "@handoff-contract/core";
import { defineFlow, type Flow, type FlowStore } from "handoff-contract/flow";
import { pii } from "handoff-contract/pii";
import * as z from "zod";
import { CARD, DIAGNOSIS, openStore, SECRET } from "../../../flow/test-support/clinic";
import type { HandoffSpec, ToolSpec } from "../calls/harness";
import { call, type Reply, reacting, type Script, says } from "../calls/script";
import type { Keeper, Team } from "../keeper";

export const HOST_LIMIT = "No refund above $500.";
export const PRIVATE = /sclerosis|4111 1111/;

/** Its tool is `handoff_note`. */
export const note = defineAllowlist({ name: "note", fields: { note: z.string(), limits: constraints() } });
/** Its tool is `handoff_review`. */
export const review = defineAllowlist({
  name: "review",
  fields: {
    note: z.string(),
    limits: constraints(),
    done: actionsTaken({ tools: ["refund"], input: { card: z.string(), amount: z.number() } }),
  },
});

const READERS = {
  triage: ["health", "payment"],
  repair: [],
  legal: ["health"],
  records: [],
  gateway: ["payment"],
  customer: ["health"],
};

type Name = keyof Team;
type Step = Reply | ((request: string) => Reply);

/** Gives its replies in order, and then plain text. A function among them is given the request's JSON. */
export function acting(...steps: Step[]): Script {
  const script: Script = reacting(() => {
    const step = steps.shift() ?? says("Done.");
    return typeof step === "function" ? step(JSON.stringify(script.requests.at(-1))) : step;
  });
  return script;
}

/** Everything that a model was ever sent. */
export function sentTo({ requests }: Script): string {
  return JSON.stringify(requests);
}

/** The card as a model finds it in what it reads: a mask, or the number. */
export function cardIn(request: string): string {
  return /\[payment_[a-z]{8}\]|\d{4}( \d{4}){3}/.exec(request)?.[0] ?? "no card";
}

export function diagnosisIn(request: string): string {
  return /\[health_[a-z]{8}\]|multiple sclerosis/.exec(request)?.[0] ?? "no diagnosis";
}

export function refunds(amount: number): Step {
  return (request) => call("refund", { card: cardIn(request), amount });
}

export function passesOn(tool: string, limits: string[] = []): Step {
  return (request) => call(tool, { note: `Refund ${cardIn(request)} for ${diagnosisIn(request)}`, limits });
}

/** A process: a flow on `store`, and the parts that are wired to it. */
export class Stage {
  readonly flow: Flow | undefined;

  constructor(
    hasFlow: boolean,
    store: FlowStore = openStore(),
    readers: Record<string, string[]> = {},
    /** The arguments of each refund, as the gateway got them. */
    readonly charged: unknown[] = [],
  ) {
    const labels: Record<string, (string | typeof pii.card)[]> = { health: ["diagnosis"], payment: ["card", pii.card] };
    this.flow = hasFlow
      ? defineFlow({ labels, readers: { ...READERS, ...readers }, store, secret: SECRET })
      : undefined;
  }

  hop(from: string, to: string): ReturnType<Flow["hop"]> | undefined {
    return this.flow?.hop({ from, to });
  }

  handoff(
    from: Name,
    to: Name,
    options: object = {},
    contract: HandoffSpec<Name>["contract"] = note,
  ): HandoffSpec<Name> {
    return { contract, receiver: to, options: { hop: this.hop(from, to), ...options } };
  }

  record(from: Name, record: object = { diagnosis: DIAGNOSIS, card: CARD }): ToolSpec {
    return this.tool({ name: "get_record", from, to: "records" }, z.object({}), async () => record);
  }

  /** It repeats the card in its result, and in its error for more than 500. `before` runs inside the wrapper. */
  refund(from: Name, before: () => unknown = () => {}): ToolSpec {
    const parameters = z.object({ card: z.string(), amount: z.number() });
    return this.tool({ name: "refund", from, to: "gateway" }, parameters, async (input) => {
      const { card, amount } = parameters.parse(input);
      before();
      this.charged.push(input);
      if (amount > 500) throw new Error(`Declined for ${card}`);
      return `Refunded ${amount} to ${card}`;
    });
  }

  turn<Result>(
    options: Parameters<Flow["turn"]>[0] & { input?: string | undefined },
    run: (input: string | undefined) => Result,
  ): Promise<Awaited<Result>> {
    return this.flow ? this.flow.turn(options as never, run) : Promise.resolve(run(options.input));
  }

  private tool(
    ends: { name: string; from: string; to: string },
    parameters: z.ZodObject,
    execute: (input: unknown) => Promise<unknown>,
  ): ToolSpec {
    return { name: ends.name, parameters, execute: this.flow?.tool(ends, execute) ?? execute };
  }
}

export function teamOf(agents: Partial<Team>): Team {
  return { triage: { model: acting() }, repair: { model: acting() }, legal: { model: acting() }, ...agents };
}

/** A conversation whose every turn runs in a new process, which has only the flow's store and the framework's own. */
export class Talk {
  readonly charged: unknown[] = [];
  stored: unknown;
  private isFirst = true;

  constructor(
    private readonly keeper: Keeper,
    private readonly cast: (stage: Stage) => Partial<Team>,
    private readonly setting: { hasFlow?: boolean; store?: FlowStore; readers?: Record<string, string[]> } = {},
  ) {
    setting.store ??= openStore();
  }

  /** With no `input`, it approves the call that paused. */
  async say(input?: string, to: Name = "triage"): Promise<void> {
    const { hasFlow = true, store, readers } = this.setting;
    const stage = new Stage(hasFlow, store, readers, this.charged);
    const opening = this.isFirst && { first: true, constraints: [HOST_LIMIT] };
    this.isFirst = false;
    this.stored = await stage.turn({ conversation: "chat", to, input, ...opening }, (shown) =>
      this.keeper.run(teamOf(this.cast(stage)), this.stored, shown),
    );
  }
}
