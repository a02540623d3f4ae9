import { expect, it } from "vitest";
import { redact, withOutput } from "../test-support/guarding";

const PASSWORD = "Tr0ub4dor&3x";
const base64 = (text) => Buffer.from(text).toString("base64");
const yaml = (key, value) =>
  `apiVersion: v1\ndata:\n  ${key}: ${base64(value)}\n  username: ${base64("billing")}\nkind: Secret\ntype: Opaque\n`;
const secret = { kind: "Secret", data: { password: base64(PASSWORD), username: base64("billing") } };
const after = (output, text) => redact({ transcript: withOutput(output) }, text);

it.each([
  ["YAML", yaml("password", PASSWORD)],
  ["YAML, with the line break of echo", yaml("db-password", `${PASSWORD}\n`)],
  ["YAML inside JSON", JSON.stringify({ stdout: yaml("DB_PASS", PASSWORD) })],
  ["one line of YAML", `  password: "${base64(PASSWORD)}"`],
  ["JSON", JSON.stringify(secret, null, 4)],
  ["Go's map", `map[password:${base64(PASSWORD)} username:${base64("billing")}]`],
  ["a URL", yaml("DATABASE_URL", `postgres://billing:${PASSWORD}@db/shop`)],
  ["a file", yaml(".dockerconfigjson", JSON.stringify({ auths: { hub: { password: PASSWORD } } }))],
])("guards the decoded password of a Secret in %s", (_, output) => {
  expect(after(output, `billing rejects ${PASSWORD}`)).toBe("billing rejects [redacted]");
});

it("guards it in the state, and in any script", () => {
  expect(redact({ state: secret }, `billing rejects ${PASSWORD}`)).toBe("billing rejects [redacted]");
  expect(after(yaml("password", "СиняяРека"), "Try СиняяРека")).toBe("Try [redacted]");
});

it("leaves what is no secret", () => {
  expect(after(yaml("greeting", PASSWORD), PASSWORD)).toBe(PASSWORD);
  expect(after(yaml("password", "billing"), "billing is down")).toBe("billing is down");
  expect(after(yaml("password", "postgres"), "postgres is down")).toBe("postgres is down");
  expect(redact({ transcript: withOutput(yaml("password", PASSWORD)), notSecret: ["password"] }, PASSWORD)).toBe(
    PASSWORD,
  );
});

it("does not hold a stored envelope to this", () => {
  for (const output of [yaml("password", PASSWORD), JSON.stringify(secret)])
    expect(redact({ transcript: withOutput(output), isStored: true }, PASSWORD)).toBe(PASSWORD);
});
