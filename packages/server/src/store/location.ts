import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { StoreError } from "./store-error";

export type Location = { dialect: "sqlite"; path: string } | { dialect: "postgres"; url: string };

function dataFolder(): string {
  const { XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  if (XDG_DATA_HOME && isAbsolute(XDG_DATA_HOME)) return XDG_DATA_HOME;
  if (process.platform === "win32") return LOCALAPPDATA || join(homedir(), "AppData", "Local");
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support");
  return join(homedir(), ".local", "share");
}

function filePath(url: string): string {
  if (url.startsWith("file://")) return fileURLToPath(url);
  const path = url.slice("file:".length);
  // In SQLite's own URIs these ask for something other than a file of that name.
  if (path === ":memory:" || /\?\w+=/.test(path)) {
    throw new StoreError(
      "unsuitable",
      "file: takes only a path. There is no :memory: store, and there are no options.",
    );
  }
  // MCP clients start the server without a shell, so nothing else would expand the tilde.
  return path.startsWith("~/") ? join(homedir(), path.slice(2)) : resolve(path);
}

/** Reads a database URL. None, or an empty one, means the SQLite file in the user's data folder. */
export function locate(url: string | undefined): Location {
  if (!url) return { dialect: "sqlite", path: join(dataFolder(), "handoff-contract", "handoffs.db") };
  if (/^postgres(ql)?:\/\//.test(url)) return { dialect: "postgres", url };
  if (/^file:./.test(url)) return { dialect: "sqlite", path: filePath(url) };
  // The URL is not quoted, as it may hold a password.
  throw new StoreError("unsuitable", "The database URL must be file:PATH or postgres://USER:PASSWORD@HOST/DATABASE.");
}
