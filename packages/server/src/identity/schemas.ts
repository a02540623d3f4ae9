import * as z from "zod";
import { RelayError } from "./relay-error";

export const agentId = z.string().regex(/^agent_[0-9a-f]{16}$/, "Expected an agent id such as agent_0123456789abcdef");

/** One line of text that both databases can store. */
const label = z
  .string()
  .min(1)
  .max(64)
  .regex(/^[ -~]+$/, "Expected printable ASCII");

export const registration = z
  .strictObject({
    name: z
      .string()
      .max(64)
      .regex(/^[A-Za-z0-9](?:[\w .-]*[\w.-])?$/, "Expected letters and digits, with spaces, dots, _ or - inside")
      .refine((name) => !/^agent_[0-9a-f]{16}$/i.test(name), "A name cannot look like an agent id")
      .describe("Unique on this relay, whatever its case."),
    capabilities: z.array(label).max(32).default([]).describe("Labels shown in the list of agents."),
    publicKeyJwk: z
      .looseObject({ kty: z.literal("OKP"), crv: z.literal("Ed25519"), x: z.string().regex(/^[\w-]{43}$/) })
      .refine((key) => !("d" in key), "This is a private key: send only kty, crv and x")
      .optional()
      .describe("Lets the agent sign its requests."),
  })
  .meta({ id: "Registration" });

export type Registration = z.output<typeof registration>;

export const agentSummary = z
  .object({ id: agentId, name: z.string(), capabilities: z.array(z.string()) })
  .meta({ id: "Agent" });

export type AgentSummary = z.output<typeof agentSummary>;

/** Parses a caller's input. The error names the fields at fault and repeats nothing that was sent. */
export function parseInput<Schema extends z.ZodObject>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const problems = result.error.issues.slice(0, 10).map((issue) => {
    if (issue.code === "unrecognized_keys") return `Unknown field; expected ${Object.keys(schema.shape).join(", ")}`;
    return issue.path.length ? `${issue.path.join(".")}: ${issue.message}` : issue.message;
  });
  throw new RelayError("INVALID_REQUEST", `${problems.join(". ")}.`);
}
