import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { AGENT_CARD_PATH, AgentCard } from "@a2a-js/sdk";
import { DefaultRequestHandler, InMemoryTaskStore } from "@a2a-js/sdk/server";
import { agentCardHandler, jsonRpcHandler, UserBuilder } from "@a2a-js/sdk/server/express";
import express from "express";
import { contractExecutor } from "handoff-contract/a2a";
import { toRepair } from "../contracts/triage-to-repair";

/** The receiving side. `askModel` runs only for a payload that has passed the contract here too. */
export async function startRepairServer(
  askModel: (prompt: string) => Promise<string>,
): Promise<{ url: string; stop(): void }> {
  const app = express();
  const listener = app.listen(0, "127.0.0.1");
  await once(listener, "listening");
  const url = `http://127.0.0.1:${(listener.address() as AddressInfo).port}`;

  const agent = new DefaultRequestHandler(
    AgentCard.fromJSON({
      name: "Repair",
      description: "Decides how to repair a warehouse table.",
      supportedInterfaces: [{ url, protocolBinding: "JSONRPC", protocolVersion: "1.0" }],
    }),
    new InMemoryTaskStore(),
    contractExecutor(toRepair, ({ prompt }) => askModel(prompt)),
  );
  app.use(`/${AGENT_CARD_PATH}`, agentCardHandler({ agentCardProvider: agent }));
  app.use(jsonRpcHandler({ requestHandler: agent, userBuilder: UserBuilder.noAuthentication }));
  return { url, stop: () => listener.close().closeAllConnections() };
}
