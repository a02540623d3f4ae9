import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import type { Capsules } from "../capsules/capsules";
import type { Database } from "../store/database";
import type { Logger } from "./log";
import type { Settings } from "./options";

/** What the routes work with. */
export interface Services {
  settings: Settings;
  database: Database;
  capsules: Capsules;
  logger: Logger;
}

/** What a request's log line will say. Routes add to it. */
export interface RequestFacts {
  /** The route's pattern. The path itself may hold a token. */
  route?: string;
  address?: string;
  agent?: string;
  handoff?: string;
  code?: string;
}

export type RelayEnv = { Bindings: HttpBindings & { facts: RequestFacts; body?: Promise<Buffer> } };
export type RelayContext = Context<RelayEnv>;
