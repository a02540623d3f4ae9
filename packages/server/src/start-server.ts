import { once } from "node:events";
import { type AddressInfo, isIPv6 } from "node:net";
import { setFlagsFromString } from "node:v8";
import { Capsules } from "./capsules/capsules";
import { startSweeper } from "./capsules/sweeper";
import { createApp } from "./http/app";
import { createLogger } from "./http/log";
import { createHttpServer, drain, serveApp } from "./http/node-server";
import { checkOptions, type ServerOptions } from "./http/options";
import { loadHandoffTools } from "./mcp/load-handoff-tools";
import { NoteStore } from "./notes/note-store";

/** A server that is listening. */
export interface RunningServer {
  /** The origin that its links begin with: `publicUrl`, or else the address it listens on. */
  readonly url: string;
  /** The port it listens on, which is worth knowing after `port: 0`. */
  readonly port: number;
  /** Lets requests under way finish, for up to 15 seconds, then closes the database. Safe to call twice. */
  close(): Promise<void>;
}

/**
 * Starts the capsule relay and the MCP endpoint, as `handoff-contract-server serve` does. It rejects if an option
 * is wrong, or the database or the port cannot be used.
 *
 * @example
 * const server = await startServer({ database: "file:relay.db", port: 0 });
 * await fetch(`${server.url}/healthz`);
 * await server.close();
 */
export function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  return listen(options, { ownsProcess: false });
}

/** A server that owns its process tunes it, and replaces the global `Request` and `Response` with Hono's faster ones. */
export async function listen(
  options: ServerOptions,
  { ownsProcess }: { ownsProcess: boolean },
): Promise<RunningServer> {
  const checked = checkOptions(options);
  const { host } = checked;
  // V8 takes objects that wait for the database to be long-lived, and then keeps each request's garbage far longer.
  if (ownsProcess) setFlagsFromString("--no-allocation-site-pretenuring");
  const logger = createLogger(checked.log);
  const warn = (message: string): void => logger.info("warning", { message });
  const handoffTools = checked.tools ? await loadHandoffTools(checked.tools, warn) : [];
  const notes = await NoteStore.open(checked.database);
  const { database } = notes;
  const server = createHttpServer(checked.requestTimeoutSeconds, logger);

  try {
    await once(server.listen(checked.port, host), "listening");
    server.on("error", (error) => logger.failure("accept", error));
    const { port } = server.address() as AddressInfo;
    const url = checked.publicUrl ?? new URL(`http://${isIPv6(host) ? `[${host}]` : host}:${port}`).origin;
    const services = { settings: { ...checked, publicUrl: url }, database, capsules: new Capsules(database), logger };
    serveApp(server, createApp(services, { notes, handoffTools }), logger, ownsProcess);

    const stopSweeper = startSweeper(database, {
      erased: (count) => logger.info("swept", { erased: count }),
      failed: (error) => logger.failure("sweep", error),
    });
    logger.info("listening", { url, host, port, store: database.dialect });

    let closing: Promise<void> | undefined;
    const stop = async (): Promise<void> => {
      await Promise.all([drain(server), stopSweeper()]);
      await database.close();
      logger.info("stopped");
    };
    return { url, port, close: () => (closing ??= stop()) };
  } catch (error) {
    server.close();
    await database.close();
    throw error;
  }
}
