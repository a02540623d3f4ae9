import type { IncomingMessage } from "node:http";
import { authenticate, identityNeeded } from "../identity/authenticate";
import { RelayError } from "../identity/relay-error";
import type { Database } from "../store/database";
import type { RelayContext } from "./context";

/** Room for the largest capsule with every byte escaped. */
export const MAX_REQUEST_BYTES = 256 * 1024;

const utf8 = new TextDecoder("utf-8", { fatal: true });

export function header(c: RelayContext, name: string): string | undefined {
  return c.env.incoming.headers[name]?.toString();
}

async function collect(incoming: IncomingMessage, maxBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let bytes = Number(incoming.headers["content-length"] ?? 0);
  if (bytes <= maxBytes) {
    bytes = 0;
    try {
      // The socket must outlive a refusal, to carry the answer.
      for await (const chunk of incoming.iterator({ destroyOnReturn: false })) {
        bytes += chunk.length;
        if (bytes > maxBytes) break;
        chunks.push(chunk);
      }
    } catch {
      throw new RelayError("INVALID_REQUEST", "The request ended before its body did.");
    }
  }
  if (bytes > maxBytes) throw new RelayError("TOO_LARGE", `The request's body is over the limit of ${maxBytes} bytes.`);
  return Buffer.concat(chunks);
}

function readBody(c: RelayContext, maxBytes: number): Promise<Buffer> {
  c.env.body ??= collect(c.env.incoming, maxBytes);
  return c.env.body;
}

export async function readJson(c: RelayContext, maxBytes = MAX_REQUEST_BYTES): Promise<unknown> {
  if (!/^application\/json\s*(;|$)/i.test(header(c, "content-type") ?? "")) {
    throw new RelayError("UNSUPPORTED_MEDIA_TYPE", "Send the body with Content-Type: application/json.");
  }
  const body = await readBody(c, maxBytes);
  try {
    return JSON.parse(utf8.decode(body));
  } catch {
    throw new RelayError("INVALID_JSON", "The body is not JSON in UTF-8.");
  }
}

/** The caller's agent id, if it sent credentials. */
export async function identify(
  c: RelayContext,
  database: Database,
  maxBytes = MAX_REQUEST_BYTES,
): Promise<string | undefined> {
  const { method = "", url = "" } = c.env.incoming;
  c.env.facts.agent = await authenticate(database, {
    method,
    path: url.split("?", 1)[0] ?? "",
    header: (name) => header(c, name),
    body: () => readBody(c, maxBytes),
  });
  return c.env.facts.agent;
}

export async function requireAgent(c: RelayContext, database: Database): Promise<string> {
  const agent = await identify(c, database);
  if (!agent) throw identityNeeded();
  return agent;
}
