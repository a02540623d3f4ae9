// Mastra's agents keep their tools in a private field, so each has to be asked for them.

const PATIENCE_MS = 10_000;

interface Agent {
  listTools(options: object): Promise<unknown>;
}

/** Mastra's memory and MCP clients have a `listTools` too, and a client's would connect. */
export function isMastraAgent(object: object): boolean {
  return Object.getOwnPropertyDescriptor(object, "component")?.value === "AGENT" || "getMastraInstance" in object;
}

async function toolsOf(agent: unknown): Promise<unknown> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise((resolve) => {
    timer = setTimeout(resolve, PATIENCE_MS);
  });
  try {
    // To resolve a web search tool, it would ask for the model.
    return await Promise.race([(agent as Agent).listTools({ resolveWebSearch: false }), late]);
  } catch {
    // The agent's `tools` may be a function that needs a request.
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

/** The tools of each agent that gives them. */
export async function listMastraTools(agents: readonly unknown[]): Promise<Map<unknown, unknown>> {
  const lists = await Promise.all(agents.map(async (agent) => [agent, await toolsOf(agent)] as const));
  return new Map(lists.filter(([, tools]) => tools));
}
