import type { FlowStore } from "handoff-contract/flow";
import { createClient } from "redis";

const KEEP_SECONDS = 30 * 24 * 60 * 60;

export function redisStore(url: string, timeout = 5000) {
  // By default, a command that was sent waits for its answer for ever.
  const client = createClient({ url, commandOptions: { timeout, rejectInFlight: true } });
  // Without a listener, a connection that breaks would end the process.
  client.on("error", (error) => console.error(`Flow store: ${error.message}`));
  // This keeps trying until Redis is up. Commands wait for it, up to their timeout.
  client.connect().catch(() => {});
  // As JSON, since UTF-8 would make ids with half of a surrogate pair alike.
  const key = (id: string) => `flow:${JSON.stringify(id)}`;

  const store: FlowStore = {
    read: (id) => client.lRange(key(id), 0, -1),
    append: (id, entries) => client.multi().rPush(key(id), entries).expire(key(id), KEEP_SECONDS).exec(),
  };
  return { ...store, delete: (id: string) => client.del(key(id)), close: () => client.destroy() };
}
