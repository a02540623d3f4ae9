import { fileURLToPath } from "node:url";
import { Client, type ClientOptions, InMemoryTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as StdioClientTransportV1 } from "@modelcontextprotocol/sdk/client/stdio.js";
import { createMcpServer, type McpServerOptions } from "../mcp/create-server";

export const repositoryRoot: string = fileURLToPath(new URL("../../../..", import.meta.url));

const bundled = process.env.HANDOFF_TEST_SERVER_COMMAND;

/** Node's arguments for running the command in `repositoryRoot`: the bundle that a test run makes, or else the source. */
export const cliArguments: string[] = bundled ? [bundled] : ["--import", "tsx", "packages/server/src/cli/main.ts"];

export interface Outcome {
  text: string;
  // biome-ignore lint/suspicious/noExplicitAny: the client has checked it against the tool's output schema
  data: any;
  isError: boolean;
}

/** A real client's connection. Tools are named without their `handoff_`. */
export class Session {
  readonly client: Client;

  constructor(client: Client) {
    this.client = client;
  }

  async call(tool: string, input: Record<string, unknown> = {}): Promise<Outcome> {
    const result = await this.client.callTool({ name: `handoff_${tool}`, arguments: input });
    const text = result.content.map((block) => (block.type === "text" ? block.text : "")).join("\n");
    return { text, data: result.structuredContent, isError: result.isError === true };
  }

  /** The structured result. Throws if the call is refused. */
  async ok(tool: string, input?: Record<string, unknown>): Promise<Outcome["data"]> {
    const { text, data, isError } = await this.call(tool, input);
    if (isError) throw new Error(`handoff_${tool} was refused: ${text}`);
    return data;
  }

  /** The reason. Throws if the call succeeds. */
  async refused(tool: string, input?: Record<string, unknown>): Promise<string> {
    const { text, isError } = await this.call(tool, input);
    if (!isError) throw new Error(`handoff_${tool} was not refused: ${text}`);
    return text;
  }

  save(key: string, more: Record<string, unknown> = {}): Promise<Outcome["data"]> {
    return this.ok("save", { key, summary: `summary of ${key}`, conversation: `body of ${key}`, ...more });
  }

  /** The keys that a search finds, in its order. */
  async found(filter: Record<string, unknown> = {}): Promise<string[]> {
    return (await this.ok("search", { limit: 100, ...filter })).handoffs.map(({ key }: { key: string }) => key);
  }
}

const identity = { name: "handoff-test", version: "1" };

// A client checks results against the output schemas once it has listed the tools.
async function start(client: Client): Promise<Session> {
  await client.listTools();
  return new Session(client);
}

export async function connectInProcess(options: McpServerOptions): Promise<Session> {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client(identity);
  await createMcpServer(options).connect(far);
  await client.connect(near);
  return start(client);
}

export interface ProcessOptions {
  /** The program and its arguments. By default, the `mcp` command from source. */
  command?: string[];
  env?: Record<string, string>;
  /** The 1.x client, or the options of the 2.x one. */
  client?: "1.x" | ClientOptions;
}

/** Starts a server on stdio. Closing the session's client ends it. */
export async function connectToProcess(url: string, options: ProcessOptions = {}): Promise<Session & { pid: number }> {
  const [command = process.execPath, ...args] = options.command ?? [process.execPath, ...cliArguments, "mcp"];
  const server = { command, args, cwd: repositoryRoot, env: { HANDOFF_DATABASE_URL: url, ...options.env } };
  const old = options.client === "1.x";
  // The two lines are alike in all that a session uses.
  const client = options.client === "1.x" ? (new ClientV1(identity) as never) : new Client(identity, options.client);
  const transport: StdioClientTransport = old
    ? (new StdioClientTransportV1(server) as never)
    : new StdioClientTransport(server);
  await client.connect(transport);
  return Object.assign(await start(client), { pid: transport.pid as number });
}
