import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

export interface MockProvider {
  readonly url: string;
  /** The body of every request so far. */
  readonly requests: readonly string[];
  close(): void;
}

/** Stands in for a model provider on loopback: it answers each request with the next of `replies`. */
export async function startMockProvider(replies: readonly object[]): Promise<MockProvider> {
  const requests: string[] = [];
  const server = createServer(async (request, response) => {
    requests.push(await text(request));
    const reply = replies[requests.length - 1];
    response.writeHead(reply ? 200 : 400, { "content-type": "application/json", connection: "close" });
    response.end(JSON.stringify(reply ?? { error: { message: "The script has no more replies." } }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests, close: () => server.close() };
}
