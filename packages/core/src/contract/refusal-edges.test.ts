import { describe, expect, it } from "vitest";
import * as z from "zod";
import { defineAllowlist, unchecked } from "../index";
import { repairDraft, summarize, toRepair } from "../test-support/triage";

const define = (fields) => defineAllowlist({ name: "t", fields });

it("refuses unlisted fields when the host sets the transcript's ref", () => {
  const draft = { ...repairDraft(), ssn: "x" };
  Object.assign(draft.evidence[0], { raw_transcript_ref: "trace://b" });
  const { error } = toRepair.adapter({ map: () => draft }).safe({}, { transcriptRef: "trace://a" });
  expect(summarize(error)).toEqual(["unlisted_field ssn", "unlisted_field evidence.0.raw_transcript_ref"]);
});

it("refuses a state that is no object when the host sets the transcript's ref", () => {
  expect(summarize(toRepair.safeProject(null, { transcriptRef: "trace://a" }).error)).toEqual(["invalid_type"]);
});

it("reports a broken rule beside a wrong type in the same object", () => {
  const contract = define({ user: z.object({ id: z.string(), age: z.number().positive() }) });
  expect(summarize(contract.safeParse({ user: { id: 1, age: -1 } }).error)).toEqual([
    "invalid_type user.id",
    "invalid_value user.age",
  ]);
});

it("says that problems are left out only when some are", () => {
  const lastCode = (count) => {
    const extra = Object.fromEntries(Array.from({ length: count }, (_, index) => [`key${index}`, 1]));
    const { issues } = define({ text: z.string() }).safeParse({ text: "a", ...extra }).error;
    return issues.at(-1).code;
  };
  expect([lastCode(100), lastCode(101)]).toEqual(["unlisted_field", "too_many_issues"]);
});

it("hides a withheld key with four digits, however they are spread", () => {
  const { receipt } = define({ text: z.string() }).safeProject({ text: "a", line1: 1, "ssn_078-05-11": 1 });
  expect(receipt.withheld).toEqual(["line1", "(key not shown)"]);
});

describe("the value of a secret-named key", () => {
  const password = "r7Kq2ZpX9";

  it("may not cross under that name inside an unchecked subtree, where the sender chose the name", () => {
    const { error } = define({ extra: unchecked(z.any(), "open") }).safeProject({ extra: { password } });
    expect(summarize(error)).toEqual(["sensitive_value extra"]);
  });

  it("may cross as an item of a list declared under that name", () => {
    const state = { passwords: [password] };
    expect(define({ passwords: z.array(z.string()) }).safeProject(state).data).toEqual(state);
  });
});
