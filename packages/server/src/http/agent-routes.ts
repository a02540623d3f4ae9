import * as z from "zod";
import { listAddressable, registerAgent } from "../identity/agents";
import { bearerToken } from "../identity/authenticate";
import { RelayError } from "../identity/relay-error";
import { agentId, agentSummary, parseInput, registration } from "../identity/schemas";
import { isSameToken } from "../identity/tokens";
import { isLoopback } from "./addresses";
import type { RelayContext } from "./context";
import type { Settings } from "./options";
import { header, readJson, requireAgent } from "./request";
import type { Route } from "./route";

const PROXY_HEADERS = ["forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via"];

// A proxy or a tunnel makes the whole world look like loopback, so any sign of one closes registration.
function isLocalOnly(c: RelayContext, { host, publicUrl, trustProxy }: Settings): boolean {
  const isProxied = trustProxy.length > 0 || PROXY_HEADERS.some((name) => header(c, name) !== undefined);
  return !isProxied && isLoopback(host) && isLoopback(new URL(publicUrl).hostname);
}

function checkMayRegister(c: RelayContext, settings: Settings): void {
  const { operatorToken } = settings;
  const given = bearerToken(header(c, "authorization")) ?? "";
  if (operatorToken ? isSameToken(given, operatorToken) : isLocalOnly(c, settings)) return;
  const message = "Registering here needs the operator's token as a bearer token. Or ask the operator to add you.";
  throw new RelayError("REGISTRATION_CLOSED", message);
}

const register: Route = {
  method: "post",
  path: "/api/agents/register",
  operationId: "registerAgent",
  summary: "Register an agent. Open on loopback; elsewhere it needs the operator's token.",
  identity: "operator",
  body: registration,
  success: {
    status: 201,
    description: "The agent. Its access token is shown this once.",
    schema: z.object({ ok: z.literal(true), id: agentId, name: z.string(), accessToken: z.string() }),
  },
  errors: ["REGISTRATION_CLOSED", "NAME_TAKEN"],
  async handle(c, { database, settings }) {
    checkMayRegister(c, settings);
    const agent = await registerAgent(database, parseInput(registration, await readJson(c)));
    c.env.facts.agent = agent.id;
    return c.json({ ok: true, ...agent }, 201);
  },
};

const paging = z.object({
  limit: z.coerce.number().int().min(1).max(500).default(100),
  cursor: agentId.optional().describe("The previous page's nextCursor."),
});

const list: Route = {
  method: "get",
  path: "/api/agents",
  operationId: "listAgents",
  summary: "List the agents that a handoff can be addressed to.",
  identity: "required",
  query: paging,
  success: {
    status: 200,
    description: "One page of agents.",
    schema: z.object({ ok: z.literal(true), agents: z.array(agentSummary), nextCursor: z.string().optional() }),
  },
  errors: ["INVALID_REQUEST"],
  async handle(c, { database }) {
    await requireAgent(c, database);
    return c.json({ ok: true, ...(await listAddressable(database, parseInput(paging, c.req.query()))) });
  },
};

export const agentRoutes: Route[] = [register, list];
