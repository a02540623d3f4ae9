import type { Kysely } from "kysely";
import type { DialectName } from "./engine";

/** One step of the schema. It runs inside the runner's transaction, and never changes once released. */
export interface Migration {
  up(db: Kysely<unknown>, dialect: DialectName): Promise<void>;
}
