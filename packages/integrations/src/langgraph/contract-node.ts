import { type AnyContract, DefinitionError, type Payload } from "@handoff-contract/core";
import { checkOptionNames, isContract } from "@handoff-contract/core/internal";
import { Runnable } from "@langchain/core/runnables";
import {
  type CompiledStateGraph,
  isCommand,
  isParentCommand,
  type LangGraphRunnableConfig,
  ParentCommand,
} from "@langchain/langgraph";
import { openTurn } from "../shared/turns";
import { closeDesk, handsOff, leaveDesk } from "./close-desk";
import { checkNodeName, DESK_KEY, deliveryIn, nodePath } from "./delivery";
import { openDesk, openParcel, readShared } from "./open-desk";
import { checkReceiver, graphOf, invokeReceiver, type Receiver, readOutcome } from "./receiver";

/** Only a node. It has a compiled graph's type because createSwarm and createSupervisor ask for one. */
// biome-ignore lint/suspicious/noExplicitAny: it must fit a graph of any state
export type ContractNode = CompiledStateGraph<any, any, string, any, any>;

class ReceivingNode extends Runnable {
  lc_namespace = ["handoff_contract"];

  constructor(
    private readonly contracts: readonly AnyContract[],
    private readonly receiver: Receiver<unknown>,
    private readonly starts: boolean,
    name: string | undefined,
  ) {
    super();
    this.name = name;
  }

  async invoke(input: unknown, config: LangGraphRunnableConfig = {}): Promise<unknown> {
    const { messages, handoffs } = readShared(config);
    const node = nodePath(config).at(-1) as string;
    const delivery = deliveryIn(input);
    const shared = {
      messages,
      handoffs: delivery?.from ? { ...handoffs, [delivery.from]: "shared" as const } : handoffs,
    };
    const desk = openDesk(node, shared, input, this.starts);
    const visit = { node, desk, shared };
    const payload = desk.parcel && (await openParcel(node, this.contracts, desk.parcel));

    let returned: unknown;
    try {
      const given = { payload, prompt: desk.parcel?.prompt ?? "", messages: [...desk.messages] };
      const own = { ...config, configurable: { ...config.configurable, [DESK_KEY]: nodePath(config).join("|") } };
      const run = (): Promise<unknown> => invokeReceiver(this.receiver, given, own);
      returned = await (openTurn()?.callers.runInControl(desk.parcel?.reader, run) ?? run());
    } catch (error) {
      // An agent hands off by throwing its command to the graph around it.
      if (!isParentCommand(error) || !handsOff(error.command)) throw error;
      throw new ParentCommand(leaveDesk(visit, readOutcome(desk.messages, error.command), error.command));
    }
    const outcome = readOutcome(desk.messages, returned);
    if (isCommand(returned)) return leaveDesk(visit, outcome, returned);
    // An agent returns its whole state. A function returns what it means to write.
    return { ...(typeof this.receiver === "function" && outcome.values), ...closeDesk(visit, outcome) };
  }
}

/**
 * The receiving half of a handoff: a node that runs `run` on a conversation of its own, which starts with the rendered
 * payload and gains the user's later messages. The graph's state needs `HandoffState`.
 *
 * @param contract The contract that the node takes, or a list of them.
 * @param run An agent, or a function that returns text, a state update or a Command.
 * @param options `name` is for createSwarm and createSupervisor. Default: the agent's name. With `start: true`, the
 * conversation may also begin at this agent, which then has a conversation of its own like any other.
 */
export function contractNode<Of extends AnyContract>(
  contract: Of | readonly Of[],
  run: Receiver<Payload<Of>>,
  options: { name?: string; start?: boolean } = {},
): ContractNode {
  checkOptionNames(options, ["name", "start"]);
  const { start = false } = options;
  const contracts = [contract].flat() as AnyContract[];
  if ((!contracts.length && !start) || !contracts.every(isContract)) {
    throw new DefinitionError("contractNode takes contracts made by defineContract or defineAllowlist");
  }
  checkReceiver(run);
  if (typeof start !== "boolean" || (start && typeof run === "function")) {
    throw new DefinitionError(
      "start is true or false, and needs an agent: a function would have no payload to start on",
    );
  }
  if (options.name !== undefined) checkNodeName(options.name);
  const name = options.name ?? (typeof run === "function" ? undefined : graphOf(run).name);
  return new ReceivingNode(contracts, run as Receiver<unknown>, start, name) as unknown as ContractNode;
}
