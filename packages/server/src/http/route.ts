import type * as z from "zod";
import type { ErrorCode } from "../identity/relay-error";
import type { RelayContext, Services } from "./context";

/** One operation. The router and the OpenAPI document are both made from these. */
export interface Route {
  method: "get" | "post" | "delete";
  /** In OpenAPI's form: `/h/{token}`. */
  path: string;
  operationId: string;
  summary: string;
  identity: "required" | "optional" | "operator" | "none";
  params?: z.ZodObject;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** Without a schema, the answer is a page. */
  success: { status: 200 | 201; description: string; schema?: z.ZodType };
  /** Other answers that have no body. */
  empty?: Record<number, string>;
  /** Beyond the errors that follow from `identity` and `body`, and those that any request can meet. */
  errors: ErrorCode[];
  /** Skips the Host check and the rate limit, for probes that know the server only by its place. */
  unguarded?: boolean;
  handle(c: RelayContext, services: Services): Response | Promise<Response>;
}
