import { describe, expect, it } from "vitest";
import * as z from "zod";
import { certainty, defineAllowlist, defineContract, evidence, observations, ruledOut, transcriptRef } from "../index";
import { historyOf, repairDraft, summarize, toRepair } from "../test-support/triage";

const define = (fields, rest = {}) => defineContract({ name: "t", decides: ["go"], fields, ...rest });
const issuesWith = (change, options) => summarize(toRepair.safeProject({ ...repairDraft(), ...change }, options).error);

describe("definitions", () => {
  const table = z.string();
  it.each([
    [{ table, sure: certainty("tabel") }, {}, 'sure: "tabel" is not a field of this contract. Did you mean "table"?'],
    [{ table, sure: certainty("table").optional() }, {}, "sure: a slot must be a top-level field"],
    [{ table, sure: certainty("table").default(true) }, {}, "sure: a slot must be a top-level field"],
    [{ inner: z.object({ evidence: evidence() }) }, {}, "inner.evidence: a slot must be a top-level field"],
    [{ proof: evidence() }, {}, "proof: name this field evidence"],
    [{ evidence: z.string() }, {}, "evidence: this name is a slot's. Make the field with evidence()"],
    [{ table, ruled_out: ruledOut({ of: "table" }) }, {}, "must be an enum"],
    [{ a: z.enum(["x"]), ruled_out: ruledOut({ of: "a", values: ["y"] }) }, {}, "holds all of `values`"],
    [{ table }, { decides: [] }, "decides: "],
    [{ table }, { decides: undefined }, "defineAllowlist"],
    [{ table }, { decides: ["a", "a"] }, "distinct"],
    [{ table }, { decides: { go: ["tabel"] } }, 'Did you mean "table"?'],
    [{ table, idle: table }, { decides: { go: ["table"] } }, "idle: no option in `decides` needs this field"],
    [{ table }, { name: "" }, "name must be"],
    [{ table }, { version: 0 }, "version"],
    [{ table }, { version: 3, upgrades: { 1: (old) => old } }, "no gap"],
    [{ table }, { sensitve: ["a"] }, 'Did you mean "sensitive"?'],
    [{ table }, { sensitive: "notes" }, "must be an array"],
    [{ table }, { leaks: "allow" }, "leaks must be"],
  ])("refuses mistake %#", (fields, rest, message) => {
    expect(() => define(fields, rest)).toThrow(message);
  });

  it("exposes the decision, in both forms", () => {
    const mapped = define({ table, sure: certainty("table") }, { decides: { rerun: ["table"], page: [] } });
    expect(mapped.decides).toEqual(["rerun", "page"]);
    expect(mapped.decision.parse("page")).toBe("page");
    expect(toRepair.decision.safeParse("ignore").success).toBe(false);
  });

  it("lets a helper replace a default, also after describe() and max()", () => {
    const contract = define({
      evidence: evidence({ min: 1, freshness: ["live", "old"] }).describe("Proof"),
      ruled_out: ruledOut({ values: ["dns"] }),
      unmodeled_observations: observations().max(3),
      raw_transcript_ref: transcriptRef({ optional: true }),
    });
    const good = {
      evidence: [{ claim: "c", source_call: "s", freshness: "old" }],
      ruled_out: ["dns"],
      unmodeled_observations: "",
    };
    expect(contract.parse(good)).toEqual(good);
    expect(
      summarize(contract.safeParse({ evidence: [], ruled_out: ["x"], unmodeled_observations: "long" }).error).sort(),
    ).toEqual(["invalid_value evidence", "invalid_value ruled_out.0", "invalid_value unmodeled_observations"]);
  });

  it("adds nothing to an allowlist, where a slot's name is an ordinary name", () => {
    const allowlist = defineAllowlist({ name: "t", fields: { evidence: z.string() } });
    expect(allowlist.render(allowlist.project({ evidence: "e" }, { transcript: [] }))).toContain('- evidence: "e"');
  });
});

describe("values", () => {
  it("has no default for a certainty", () => {
    expect(issuesWith({ partition_range_certain: undefined })).toEqual(["missing_field partition_range_certain"]);
  });

  it("rules out only the field's other values", () => {
    expect(issuesWith({ ruled_out: ["truncated_extract"] })).toEqual(["invalid_value ruled_out.0"]);
    expect(issuesWith({ ruled_out: ["gremlins"] })).toEqual(["invalid_value ruled_out.0"]);
  });

  it("takes the transcript's ref from the run first, and only when sending", () => {
    const transcriptRef = "trace://run/2";
    const sent = toRepair.safeProject(repairDraft(), { transcriptRef });
    expect([sent.data.raw_transcript_ref, sent.receipt.withheld]).toEqual([transcriptRef, []]);
    expect(toRepair.parse(repairDraft(), { transcriptRef }).raw_transcript_ref).not.toBe(transcriptRef);
    expect(issuesWith({}, { transcriptRef: "not a uri" })).toEqual(["invalid_value raw_transcript_ref"]);
  });

  it("limits evidence to 50 pieces and quotes to 500 characters", () => {
    const [piece] = repairDraft().evidence;
    expect(issuesWith({ evidence: Array(51).fill(piece) })).toEqual(["invalid_value evidence"]);
    expect(issuesWith({ evidence: [{ ...piece, quote: "q".repeat(501) }] })).toEqual([
      "invalid_value evidence.0.quote",
    ]);
  });
});

describe("evidence against a transcript", () => {
  const transcript = historyOf(["read_log", "connection reset"], ["count_rows", "12"], ["read_log", "reset again"]);
  const cite = (change) => ({ evidence: [{ ...repairDraft().evidence[0], ...change }] });

  it("refuses an invented call or quote", () => {
    expect(issuesWith(cite({ source_call: "run_query" }), { transcript })).toEqual([
      "unknown_call evidence.0.source_call",
    ]);
    expect(issuesWith(cite({ source_call: "read_log#2" }), { transcript })).toEqual([
      "unknown_call evidence.0.source_call",
    ]);
    expect(issuesWith(cite({ quote: "disk full" }), { transcript })).toEqual(["quote_not_found evidence.0.quote"]);
    expect(issuesWith({}, { transcript: [] })).toEqual(["unknown_call evidence.0.source_call"]);
  });

  it("writes the latest matching ref, and the least fresh of the host's labels", () => {
    const freshnessOf = ({ ref }) => (ref === "read_log#1" ? "replica" : "primary");
    const state = repairDraft();
    const { data, receipt } = toRepair.safeProject(state, { transcript, freshnessOf });
    expect(data.evidence[0]).toMatchObject({ source_call: "read_log#3", freshness: "replica" });
    expect(receipt.checks).toContain("evidence");
    expect(state).toEqual(repairDraft());
  });

  it("keeps the sender's label where the host has none, and refuses a label that is not listed", () => {
    expect(toRepair.project(repairDraft(), { transcript, freshnessOf: () => undefined }).evidence[0].freshness).toBe(
      "primary",
    );
    expect(issuesWith({}, { transcript, freshnessOf: () => "fresh" })).toEqual(["hook_failed"]);
  });

  it("refuses a transcript that it cannot read", () => {
    expect(toRepair.safeProject(repairDraft(), { transcript: null }).error.code).toBe("invalid_transcript");
  });
});
