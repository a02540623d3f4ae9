import type { ServerResponse } from "node:http";
import { type Allowance, rateLimited } from "../identity/relay-error";

const WINDOW_MS = 60_000;
const MAX_CLIENTS = 100_000;

/**
 * Counts requests for each client in fixed one-minute windows, and throws beyond the limit. It is in memory so that
 * it can shield the database: losing it loses nothing.
 */
export function createRateLimit(limit: number): (client: string) => Allowance {
  const counts = new Map<string, number>();
  let windowEndsAt = 0;
  return (client) => {
    const now = performance.now();
    if (now >= windowEndsAt) {
      counts.clear();
      windowEndsAt = now + WINDOW_MS;
    }
    // Once the table is full, new clients share one count.
    const key = counts.size < MAX_CLIENTS || counts.has(client) ? client : "";
    const used = (counts.get(key) ?? 0) + 1;
    counts.set(key, used);
    const resetSeconds = Math.ceil((windowEndsAt - now) / 1000);
    if (used > limit) throw rateLimited({ limit, remaining: 0, resetSeconds });
    return { limit, remaining: limit - used, resetSeconds };
  };
}

/** Sets the RateLimit headers, unless they already tell of a limit that is nearer. */
export function announceAllowance(response: ServerResponse, { limit, remaining, resetSeconds }: Allowance): void {
  if (Number(response.getHeader("RateLimit-Remaining")) < remaining) return;
  response.setHeader("RateLimit-Limit", limit);
  response.setHeader("RateLimit-Remaining", remaining);
  response.setHeader("RateLimit-Reset", resetSeconds);
}
