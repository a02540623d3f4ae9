import { createServer, type Server, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import type { Hono } from "hono";
import { ERROR_STATUS, RelayError } from "../identity/relay-error";
import type { RelayEnv, RequestFacts } from "./context";
import type { Logger } from "./log";
import { PRIVACY_HEADERS } from "./respond";

const SHUTDOWN_GRACE_MS = 15_000;

function refusalFor(nodeCode?: string): RelayError {
  if (nodeCode === "ERR_HTTP_REQUEST_TIMEOUT") return new RelayError("REQUEST_TIMEOUT", "The request came too slowly.");
  if (nodeCode === "HPE_HEADER_OVERFLOW") return new RelayError("HEADERS_TOO_LARGE", "The headers are too large.");
  return new RelayError("INVALID_REQUEST", "The request is not valid HTTP.");
}

// Node refuses these requests before any route sees them, by default with an empty body.
function refuseOnSocket(error: NodeJS.ErrnoException, socket: Duplex, logger: Logger): void {
  if (socket.writable && error.code !== "ECONNRESET") {
    const refusal = refusalFor(error.code);
    const status = ERROR_STATUS[refusal.code];
    const body = JSON.stringify(refusal);
    const head = [
      `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
      ...PRIVACY_HEADERS.map((pair) => pair.join(": ")),
      `Error-Code: ${refusal.code}`,
      "Content-Type: application/json",
      `Content-Length: ${body.length}`,
      "Connection: close",
    ];
    socket.write(`${head.join("\r\n")}\r\n\r\n${body}`);
    logger.info("request", { status, code: refusal.code });
  }
  socket.destroy();
}

export function createHttpServer(requestTimeoutSeconds: number, logger: Logger): Server {
  const requestTimeout = requestTimeoutSeconds * 1000;
  const server = createServer({
    requestTimeout,
    headersTimeout: Math.min(requestTimeout, 10_000),
    connectionsCheckingInterval: 1000,
    // Longer than the usual proxy's, so that the proxy never sends a read on a connection that is closing.
    keepAliveTimeout: 75_000,
  });
  return server.on("clientError", (error, socket) => refuseOnSocket(error, socket, logger));
}

export function serveApp(server: Server, app: Hono<RelayEnv>, logger: Logger, overrideGlobalObjects: boolean): void {
  const listener = getRequestListener(
    async (request, bindings) => {
      const { incoming, outgoing } = bindings as HttpBindings;
      const startedAt = performance.now();
      const facts: RequestFacts = {};
      const response = await app.fetch(request, { incoming, outgoing, facts });
      if (!server.listening) outgoing.setHeader("Connection", "close");
      const ms = Math.round(performance.now() - startedAt);
      logger.info("request", { method: incoming.method, status: response.status, ms, ...facts });
      return response;
    },
    {
      overrideGlobalObjects,
      // Reached when the address or the Host header makes no URL.
      errorHandler: () => Response.json(refusalFor(), { status: 400, headers: { "Error-Code": "INVALID_REQUEST" } }),
    },
  );
  server.on("request", (incoming, outgoing) => {
    for (const [name, value] of PRIVACY_HEADERS) outgoing.setHeader(name, value);
    void listener(incoming, outgoing);
  });
}

/** Takes no more connections, and gives the requests under way time to finish. */
export async function drain(server: Server): Promise<void> {
  const closeIdle = setInterval(() => server.closeIdleConnections(), 50);
  const giveUp = setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(closeIdle);
  clearTimeout(giveUp);
}
