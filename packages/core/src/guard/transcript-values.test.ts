import { expect, it } from "vitest";
import { redact, withOutput } from "../test-support/guarding";

const after = (data, text) => redact({ sensitive: ["email"], transcript: withOutput(JSON.stringify(data)) }, text);

it.each([
  [{ email: "unknown" }, "The cause is unknown"],
  [{ email: "None" }, "None of the orders shipped"],
  [{ email: "Not provided" }, "The receipt was not provided"],
  [{ properties: { email: { type: "string", description: "Where receipts are sent" } } }, "Where receipts are sent"],
])("%j holds no value to guard", (data, text) => expect(after(data, text)).toBe(text));

it.each([
  { email: "ana@shop.test" },
  { email: { type: "string", value: "ana@shop.test" } },
  { email: { type: "work", description: "ana@shop.test" } },
])("%j does", (data) => expect(after(data, "Ask ana@shop.test")).toBe("Ask [redacted]"));
