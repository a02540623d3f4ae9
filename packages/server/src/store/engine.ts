import type { Dialect } from "kysely";

export type DialectName = "sqlite" | "postgres";

/** What differs between the databases. Every fault of the database leaves an engine as a `StoreError`. */
export interface Engine {
  readonly name: DialectName;
  /** Destroying its driver closes the connections. */
  readonly dialect: Dialect;
  /** Looks for damage as far as the database can, without holding up other work. */
  verify(): Promise<void>;
  /** Connects afresh. The caller holds a connection meanwhile. */
  reopen(): Promise<void>;
  /** Lets the commits in `work` return before the disk has them. The caller holds a connection meanwhile. */
  flushingLater<T>(work: () => Promise<T>): Promise<T>;
}
