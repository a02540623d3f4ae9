import { describe, expect, it } from "vitest";
import * as z from "zod";
import { defineAllowlist, redactTranscript } from "../index";
import { redact, withOutput } from "../test-support/guarding";

const printed = (output) => ({ transcript: withOutput(output) });

describe.each([
  ["an env file", "postgres", printed("POSTGRES_PASSWORD=postgres")],
  ["JSON", "postgres", printed('{"POSTGRES_PASSWORD":"postgres"}')],
  ["a URL", "billing", printed("mysql://billing:billing@db/shop")],
  ["the state, as a default", "admin", { state: { password: "admin" } }],
  ["the state, as a word of its key", "billing", { state: { billingDbPassword: "billing" } }],
  ["the state, as its user", "billing", { state: { db: { username: "billing", password: "billing" } } }],
  ["JSON, as its database", "billing", printed('{"database": "billing", "password": "billing"}')],
  ["an env file, as its user", "payments", printed("DB_USER=payments\nDB_PASSWORD=payments")],
])("a password that is a name, in %s", (_, word, options) => {
  const mentions = [
    "§ is down",
    "password authentication failed for user §",
    "The § password was rotated",
    "The password for § is wrong",
    "docker compose -p § up, then chown §:§ /data",
    "See /var/lib/§/data and §:5432",
  ].map((frame) => frame.replaceAll("§", word));

  it("may be mentioned", () => {
    for (const text of mentions) expect(redact(options, text)).toBe(text);
  });

  it.each([
    "password is §",
    "The password for the database is still `§`.",
    "pwd: §",
    "The password's §",
    "The user and the password are both §",
    "The password is the default, §",
    "Wrong password (§)",
    "Password:\n§",
    "**Password:** §",
    "| password | § |",
    "Password:\n```\n§\n```",
    "The DB password is currently §",
    "with password §",
    "Use § as the password",
    "db://ann:§@db/shop",
    "log in with ann/§",
    "mysql -u ann -p§",
  ])("may not be given as in %j", (frame) => {
    expect(redact(options, frame.replace("§", word))).toBe(frame.replace("§", "[redacted]"));
  });

  it("may not be given with its user", () => {
    expect(redact(options, `Try ${word}/${word}`)).toBe(`Try ${word}/[redacted]`);
  });
});

it("guards a word everywhere if it names nothing beside it, or if a path names it", () => {
  const data = { user: "ann", password: "sunshine", hint: "sunshine" };
  for (const options of [{ state: data }, printed(JSON.stringify(data))])
    expect(redact(options, "Try sunshine")).toBe("Try [redacted]");
  expect(redact({ state: { password: "postgres" }, sensitive: ["password"] }, "Try postgres")).toBe("Try [redacted]");
});

it("takes a field's name for the label", () => {
  const contract = defineAllowlist({ name: "c", fields: { service: z.string(), db_password: z.string() } });
  const state = { service: "postgres", env: { POSTGRES_PASSWORD: "postgres" } };
  expect(contract.safeProject({ ...state, db_password: "ask Ann" }).success).toBe(true);
  expect(contract.safeProject({ ...state, db_password: "postgres" }).success).toBe(false);
});

it("leaves the name in a redacted transcript, and takes the password out", () => {
  const texts = ["POSTGRES_PASSWORD=postgres", "postgres is down", "The password is postgres"];
  const { messages } = redactTranscript(texts.map((content) => ({ role: "user", content })));
  expect(messages.map(({ text }) => text)).toEqual([
    "POSTGRES_PASSWORD=[redacted]",
    "postgres is down",
    "The password is [redacted]",
  ]);
});
