import { expect, it } from "vitest";
import * as z from "zod";
import { defineAllowlist } from "../index";
import { MADE_UP_KEY, refusalOf, repairDraft, toRepair } from "../test-support/triage";

const upgrades = {
  1: ({ who }) => ({ name: who }),
  2: (old) => Object.assign(old, { tier: "free" }),
};
const define = (rest) =>
  defineAllowlist({ name: "c", version: 3, fields: { name: z.string(), tier: z.string() }, ...rest });
const envelope = (change) => ({
  contract: "c",
  version: 3,
  id: "id-1",
  payload: { name: "A", tier: "pro" },
  ...change,
});

it("carries the payload and its id, hop after hop", () => {
  const sent = toRepair.safeProject(repairDraft());
  const text = toRepair.serialize(sent.data);
  expect(JSON.parse(text)).toEqual({
    contract: "triage-to-repair",
    version: 1,
    id: sent.receipt.id,
    payload: repairDraft(),
  });
  const received = toRepair.safeDeserialize(`\ufeff${text}\r\n`);
  expect(received.receipt).toMatchObject({ id: sent.receipt.id, direction: "receive" });
  expect(toRepair.serialize(received.data)).toBe(text);
});

it("checks again what it did not make", () => {
  expect(JSON.parse(toRepair.serialize(repairDraft())).payload).toEqual(repairDraft());
  for (const method of [toRepair.serialize, toRepair.render, toRepair.quarantine]) {
    expect(refusalOf(() => method({ ...toRepair.project(repairDraft()), notes: "x" })).code).toBe("unlisted_field");
  }
});

it("ignores unknown envelope keys, and an id that is not one", () => {
  expect(define().deserialize(envelope({ later: true }))).toEqual(envelope().payload);
  for (const id of [MADE_UP_KEY, 'a"b', undefined])
    expect(define().safeDeserialize(envelope({ id })).receipt.id).toMatch(/^[\da-f-]{36}$/);
});

it("upgrades step by step, without changing the caller's object, and parses the result", () => {
  expect(define({ upgrades }).deserialize(JSON.stringify(envelope({ version: 1, payload: { who: "A" } })))).toEqual({
    name: "A",
    tier: "free",
  });
  const given = envelope({ version: 2, payload: { name: "A" } });
  define({ upgrades }).deserialize(given);
  expect(given.payload).toEqual({ name: "A" });
  expect(
    define({ upgrades }).safeDeserialize(envelope({ version: 2, payload: { name: "A", ssn: "x" } })).error.code,
  ).toBe("unlisted_field");
});

it.each([
  ["wrong_contract", envelope({ contract: "canary" })],
  ["version_too_new", envelope({ version: 4 })],
  ["no_upgrade", envelope({ version: 1 })],
  ["invalid_envelope", envelope({ version: "canary" })],
  ["invalid_envelope", envelope().payload],
  ["invalid_json", '{"canary'],
  ["too_large", " ".repeat(300_000)],
])("refuses with %s", (code, given) => {
  const { error } = define().safeDeserialize(given);
  expect(error.code).toBe(code);
  expect(error.message).not.toContain("canary");
});
