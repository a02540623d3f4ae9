import { OpenApiGeneratorV31, type RouteConfig } from "@asteasolutions/zod-to-openapi";
import * as z from "zod";
import manifest from "../../package.json" with { type: "json" };
import { ERROR_STATUS, type ErrorCode } from "../identity/relay-error";
import type { Route } from "./route";

const GUARD_ERRORS: ErrorCode[] = ["HOST_NOT_ALLOWED", "ORIGIN_NOT_ALLOWED", "RATE_LIMITED"];
const SERVER_ERRORS: ErrorCode[] = ["REQUEST_TIMEOUT", "HEADERS_TOO_LARGE", "INTERNAL_ERROR", "STORE_UNAVAILABLE"];
const BODY_ERRORS: ErrorCode[] = ["INVALID_REQUEST", "INVALID_JSON", "TOO_LARGE", "UNSUPPORTED_MEDIA_TYPE"];
const IDENTITY_ERRORS: ErrorCode[] = [
  "UNAUTHENTICATED",
  "INVALID_SIGNATURE",
  "STALE_TIMESTAMP",
  "NONCE_REUSED",
  "AGENT_DISABLED",
];

const errorBody = z
  .object({
    ok: z.literal(false),
    code: z.string().describe("Stable. Later releases may add codes."),
    error: z.string().describe("For people. Its wording may change."),
  })
  .meta({ id: "Error" });

const SECURITY: Record<Route["identity"], RouteConfig["security"]> = {
  required: [{ accessToken: [] }, { signature: [] }],
  optional: [{}, { accessToken: [] }, { signature: [] }],
  operator: [{}, { operatorToken: [] }],
  none: [],
};

const securitySchemes = {
  accessToken: { type: "http", scheme: "bearer", description: "The token that registration gave." },
  operatorToken: { type: "http", scheme: "bearer", description: "The server's HANDOFF_OPERATOR_TOKEN." },
  signature: {
    type: "apiKey",
    in: "header",
    name: "X-Waystation-Signature",
    description:
      "Ed25519, in unpadded base64url, over the method, the path without its query, the ISO timestamp, the nonce " +
      "and the raw body, joined by newlines. Also send X-Waystation-Agent, -Timestamp and -Nonce.",
  },
} as const;

function errorsOf(route: Route): ErrorCode[] {
  const hasIdentity = route.identity === "required" || route.identity === "optional";
  const codes = [
    route.errors,
    route.body ? BODY_ERRORS : [],
    hasIdentity ? IDENTITY_ERRORS : [],
    route.unguarded ? [] : GUARD_ERRORS,
    SERVER_ERRORS,
  ];
  return [...new Set(codes.flat())];
}

function describe(route: Route): RouteConfig {
  const { method, path, operationId, summary, params, query, body, success } = route;
  const content = (schema: z.ZodType): Record<string, { schema: z.ZodType }> =>
    success.schema ? { "application/json": { schema } } : { "text/html": { schema: z.string() } };

  const responses: RouteConfig["responses"] = {
    [success.status]: { description: success.description, content: content(success.schema ?? z.string()) },
  };
  for (const [status, description] of Object.entries(route.empty ?? {})) responses[status] = { description };
  const codes = errorsOf(route);
  for (const status of new Set(codes.map((code) => ERROR_STATUS[code]))) {
    const description = codes.filter((code) => ERROR_STATUS[code] === status).join(", ");
    responses[status] = { description, content: content(errorBody) };
  }
  const request = { params, query, body: body && { required: true, content: content(body) } };
  return { method, path, operationId, summary, security: SECURITY[route.identity], request, responses };
}

/** The OpenAPI 3.1 document. It names no host, so it is the same on every server of one version. */
export function openApiDocument(routes: readonly Route[]): object {
  const generator = new OpenApiGeneratorV31(routes.map((route) => ({ type: "route", route: describe(route) })));
  const document = generator.generateDocument({
    openapi: "3.1.0",
    info: { title: manifest.name, version: manifest.version, description: manifest.description },
  });
  return { ...document, components: { ...document.components, securitySchemes } };
}
