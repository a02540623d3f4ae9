import * as z from "zod";
import { type LogSink, logToStderr } from "./log";

/** Settings for `startServer`. Each has a flag of the same name on `serve`, unless it says otherwise. */
export interface ServerOptions {
  /** `file:PATH` or `postgres://…`. Default: `HANDOFF_DATABASE_URL`, or else SQLite in the user's data folder. */
  database?: string;
  /** The address to listen on. Default: `127.0.0.1`. */
  host?: string;
  /** Default: 8787. With 0, any free port. */
  port?: number;
  /**
   * The origin that clients use, such as `https://relay.example.com`, with no path. Links are made from it, and
   * its name is accepted in `Host`. Default: the address listened on. Required when that is `0.0.0.0` or `::`.
   */
  publicUrl?: string;
  /** Addresses or CIDR ranges of the proxies whose `X-Forwarded-For` is believed. Default: none. */
  trustProxy?: readonly string[];
  /**
   * At least 16 characters. When set, registering an agent needs it; when not, registration is open on loopback and
   * closed elsewhere. Default: `HANDOFF_OPERATOR_TOKEN`. It has no flag, since other users can read those.
   */
  operatorToken?: string;
  /** A module whose `defineHandoffTool` exports are also served over MCP. */
  tools?: string;
  /** Requests from one client address to one instance. Default: 1,200. */
  requestsPerMinute?: number;
  /** New capsules from one agent, over all instances. Default: 120. */
  handoffsPerMinute?: number;
  /** Live capsules of one agent, over all instances. Default: 1,000. */
  maxLiveHandoffs?: number;
  /** How long a client has to send a whole request, from 1 to 300. Default: 30. */
  requestTimeoutSeconds?: number;
  /** Takes each log entry. Default: JSON lines on stderr. It has no flag. */
  log?: LogSink;
}

function isOrigin(text: string): boolean {
  return /^https?:\/\//.test(text) && URL.canParse(text) && new URL(text).href === `${new URL(text).origin}/`;
}

const count = z.int().min(1).max(1_000_000_000);

const serverOptions = z
  .strictObject({
    database: z.string().optional(),
    host: z.string().min(1).default("127.0.0.1"),
    port: z.int().min(0).max(65_535).default(8787),
    publicUrl: z
      .string()
      .refine(isOrigin, "Expected an origin such as https://relay.example.com, with no path")
      .transform((text) => new URL(text).origin)
      .optional(),
    trustProxy: z
      .array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], "Expected an IP address or a CIDR range"))
      .default([]),
    operatorToken: z
      .string()
      .regex(/^[!-~]{16,}$/, "Expected at least 16 ASCII characters, with no spaces")
      .optional(),
    tools: z.string().optional(),
    requestsPerMinute: count.default(1200),
    handoffsPerMinute: count.default(120),
    maxLiveHandoffs: count.default(1000),
    requestTimeoutSeconds: z.int().min(1).max(300).default(30),
    log: z.custom<LogSink>((value) => typeof value === "function", "Expected a function").default(() => logToStderr),
  })
  .refine(({ host, publicUrl }) => publicUrl || !/^[0.:]+$/.test(host), {
    path: ["publicUrl"],
    error: "Required when listening on every address, since links are made from it (--public-url)",
  });

export type CheckedOptions = z.output<typeof serverOptions>;

/** The options of a server that is listening, and so knows its address. */
export type Settings = CheckedOptions & { publicUrl: string };

export function checkOptions(options: ServerOptions): CheckedOptions {
  const result = serverOptions.safeParse({
    ...options,
    database: options.database ?? process.env.HANDOFF_DATABASE_URL,
    operatorToken: options.operatorToken ?? (process.env.HANDOFF_OPERATOR_TOKEN || undefined),
  });
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) => `${path.join(".") || "options"}: ${message}.`);
  throw new TypeError(problems.join(" "));
}
