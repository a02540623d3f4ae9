import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { AGENT_CARD_PATH, AgentCard } from "@a2a-js/sdk";
import { type Client, ClientFactory } from "@a2a-js/sdk/client";
import { type AgentExecutor, DefaultRequestHandler, InMemoryTaskStore } from "@a2a-js/sdk/server";
import { agentCardHandler, jsonRpcHandler, restHandler, UserBuilder } from "@a2a-js/sdk/server/express";
import express from "express";

export interface Served {
  readonly client: Client;
  /** The body of every request, as it arrived. */
  readonly wire: string[];
  close(): void;
}

/** Serves an executor on a loopback port, and connects the SDK's own client to it. */
export async function serve(executor: AgentExecutor, protocolBinding = "JSONRPC"): Promise<Served> {
  const wire: string[] = [];
  const app = express();
  const server = app.listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const card = AgentCard.fromJSON({
    name: "receiver",
    capabilities: { streaming: true },
    supportedInterfaces: [{ url: `${url}/a2a`, protocolBinding, protocolVersion: "1.0" }],
  });
  const requestHandler = new DefaultRequestHandler(card, new InMemoryTaskStore(), executor);
  const handler = protocolBinding === "JSONRPC" ? jsonRpcHandler : restHandler;
  app.use(`/${AGENT_CARD_PATH}`, agentCardHandler({ agentCardProvider: requestHandler }));
  app.use(express.json({ type: "*/*", verify: (_request, _response, body) => wire.push(String(body)) }));
  app.use("/a2a", handler({ requestHandler, userBuilder: UserBuilder.noAuthentication }));
  const close = (): void => server.close().closeAllConnections();
  return { client: await new ClientFactory().createFromUrl(url), wire, close };
}
