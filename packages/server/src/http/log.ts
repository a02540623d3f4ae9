import { isOutage } from "../store/store-error";

/** One line of the server's log. It never holds a token, a request's path or a note's text. */
export interface LogEntry {
  /** ISO 8601. */
  time: string;
  level: "info" | "error";
  /** `listening`, `request`, `swept`, `failure` or `stopped`. Later releases may add events and fields. */
  event: string;
  [field: string]: unknown;
}

export type LogSink = (entry: LogEntry) => void;

export interface Logger {
  info(event: string, fields?: object): void;
  failure(during: string, error: unknown): void;
}

let unwritten = "";

/** JSON lines on stderr, written once for each turn of the event loop. */
export function logToStderr(entry: LogEntry): void {
  if (!unwritten) {
    setImmediate(() => {
      // A reader that has stopped must not make the log pile up in memory.
      if (process.stderr.writableLength < 16 * 1024 * 1024) process.stderr.write(unwritten);
      unwritten = "";
    });
  }
  unwritten += `${JSON.stringify(entry)}\n`;
}

// An unknown error's message may quote the data that caused it, so only its kind and place are kept.
function describe(error: unknown): object {
  if (isOutage(error)) return { error: error.name, code: error.code, message: error.message };
  if (!(error instanceof Error)) return { error: typeof error };
  const frames = error.stack?.split(error.message || error.name).at(-1) ?? "";
  return { error: error.name, code: (error as { code?: unknown }).code, stack: frames.match(/at .+/g)?.slice(0, 6) };
}

export function createLogger(sink: LogSink): Logger {
  function write(level: LogEntry["level"], event: string, fields?: object): void {
    try {
      sink({ time: new Date().toISOString(), level, event, ...fields });
    } catch {
      // A one-shot may already be claimed: a broken log must not cost its reader the answer.
    }
  }
  return {
    info: (event, fields) => write("info", event, fields),
    failure: (during, error) => write("error", "failure", { during, ...describe(error) }),
  };
}
