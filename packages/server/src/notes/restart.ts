import type { Database } from "../store/database";
import { isOutage } from "../store/store-error";

/** Reopens the database, unless that is under way or ended within `pauseMs`: then it gives that outcome. */
export type Restart = (pauseMs: number) => Promise<{ earlier: boolean }>;

export function createRestart(database: Database): Restart {
  let outcome: Promise<void> | undefined;
  let endedAt: number | undefined;

  async function reopen(): Promise<void> {
    endedAt = undefined;
    try {
      await database.reopen();
    } catch (error) {
      // An outage is quick to find and may end at any moment, so it is not remembered.
      if (isOutage(error) && error.code === "unavailable") outcome = undefined;
      throw error;
    } finally {
      endedAt = performance.now();
    }
  }

  return async (pauseMs) => {
    if (!outcome || (endedAt !== undefined && performance.now() >= endedAt + pauseMs)) outcome = reopen();
    const earlier = endedAt !== undefined;
    await outcome;
    return { earlier };
  };
}
