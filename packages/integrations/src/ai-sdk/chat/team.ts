import { DefinitionError } from "@handoff-contract/core";
import { didYouMean, isObject } from "@handoff-contract/core/internal";
import type { ModelMessage, ToolSet, UIMessageChunk } from "ai";
import { refuseHeldHistory } from "../../shared/held-history";
import type { OpenTurn } from "../../shared/turns";
import { MOVES_TO, STOPS_ON } from "../seat";

/** A `ToolLoopAgent`, whatever its tools and options. */
export interface TeamAgent {
  readonly version: "agent-v1";
  readonly tools: object;
  stream(call: never): PromiseLike<unknown>;
}

export interface Tool {
  execute?(input: unknown, execution: { toolCallId: string; abortSignal?: AbortSignal }): unknown;
}

/** The settings of a `ToolLoopAgent` that a chat reads, which are also what its `prepareCall` takes and returns. */
export interface Settings {
  readonly tools?: Record<string, Tool>;
  readonly stopWhen?: unknown;
  readonly providerOptions?: object;
  prepareCall?(call: Settings): Settings | undefined | PromiseLike<Settings | undefined>;
  prepareStep?(step: unknown): unknown;
}

/** A `ToolLoopAgent`, as a chat uses it in either version. Version 6 has `settings` too, but types it as private. */
export interface Member {
  readonly tools: ToolSet | undefined;
  readonly settings: Settings;
  stream(call: { messages: ModelMessage[]; abortSignal: AbortSignal }): PromiseLike<{
    toUIMessageStream(options: object): AsyncIterable<UIMessageChunk>;
  }>;
}

export type Team = ReadonlyMap<string, Member>;

function unknownAgent(name: unknown, team: Team): string {
  const names = [...team.keys()];
  return `agents has no "${String(name)}"${didYouMean(String(name), names) || `. It has: ${names.join(", ")}`}`;
}

function transfersIn({ tools }: Settings): { tool: string; to: string }[] {
  return Object.entries(tools ?? {}).flatMap(([tool, definition]) => {
    const to: string | undefined = definition && Reflect.get(definition, MOVES_TO);
    return to === undefined ? [] : { tool, to };
  });
}

export function checkNoHeldHistory(name: string, { providerOptions }: Settings): void {
  refuseHeldHistory(`providerOptions, in agents.${name}`, Object.values(providerOptions ?? {}));
}

/** Two agents may share one tool, which a flow has wrapped for only one of them. */
export function checkCallers(name: string, { tools }: Settings, turn: OpenTurn): void {
  for (const [key, tool] of Object.entries(tools ?? {}))
    turn.callers.checkFunction(tool?.execute, name, ["agents", name, "tools", key]);
}

/** Checks that each of an agent's handoffs leads somewhere, and ends the agent's run. */
export function checkTransfers(name: string, settings: Settings, team: Team, { checksStops = true } = {}): void {
  const stops = [settings.stopWhen].flat().map((condition) => Reflect.get(Object(condition), STOPS_ON));
  for (const { tool, to } of transfersIn(settings)) {
    const path = ["agents", name, "tools", tool];
    const receiver = team.get(to);
    if (!receiver) throw new DefinitionError(unknownAgent(to, team), path);
    checkNoHeldHistory(to, receiver.settings);
    if (checksStops && !stops.includes(tool)) {
      throw new DefinitionError(
        `the agent would run on after this handoff. Add handedOff("${tool}") to its stopWhen`,
        path,
      );
    }
  }
}

/** Checks the whole team, so that a mistake shows on the first message and not at some later handoff. */
export function readTeam(agents: Readonly<Record<string, TeamAgent>>, start: string): Team {
  if (!isObject(agents)) throw new DefinitionError("agents must be an object of agents by their names");
  const team: Team = new Map(Object.entries(agents as unknown as Record<string, Member>));
  for (const [name, agent] of team) {
    if (typeof agent?.stream !== "function" || !isObject(agent.settings)) {
      throw new DefinitionError("expected a ToolLoopAgent", ["agents", name]);
    }
  }
  if (!team.has(start)) throw new DefinitionError(unknownAgent(start, team), ["start"]);
  // A `prepareCall` may yet supply the stop conditions. What it returns is checked when the agent runs.
  for (const [name, { settings }] of team) checkTransfers(name, settings, team, { checksStops: !settings.prepareCall });
  return team;
}
