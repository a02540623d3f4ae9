import { defineAllowlist, type Payload } from "@handoff-contract/core";
import { expectTypeOf } from "vitest";
import * as z from "zod";
import type { CapsuleClient } from "./index";

declare const client: CapsuleClient;
const toBilling = defineAllowlist({ name: "support-to-billing", fields: { question: z.string() } });

expectTypeOf(client.receive(toBilling, "")).resolves.toEqualTypeOf<Payload<typeof toBilling>>();
client.send(toBilling, toBilling.project({ question: "" }), { mode: "one-shot" });
// @ts-expect-error Raw state is not a payload.
client.send(toBilling, { question: "" });
