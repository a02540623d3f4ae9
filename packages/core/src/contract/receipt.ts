import { isSchemaMiss } from "../slots/schema-miss";
import type { Accepted, Request } from "./check";
import { showableKeys } from "./key-names";
import type { ContractModel, Provenance } from "./model";

/** The host's record of one accepted payload. It holds paths and never values, and it never travels. */
export interface Receipt {
  /** The same as the envelope's `id`, on both sides. */
  readonly id: string;
  readonly contract: string;
  readonly version: number;
  readonly direction: "send" | "receive";
  /** The size of the payload's JSON in UTF-8. */
  readonly bytes: number;
  /** The top-level fields in the payload. */
  readonly sent: readonly string[];
  /** Paths in the state that the contract does not list, at most 200. `*` stands for any array position. */
  readonly withheld: readonly string[];
  /** Whether `unmodeled_observations` says something. */
  readonly schemaMiss: boolean;
  /** `sensitive` paths that matched nothing, and so protected nothing. */
  readonly unmatchedSensitive: readonly string[];
  /** `sensitive` paths holding a value too short to be told from ordinary text. */
  readonly unguardedSensitive: readonly string[];
  /** What `leaks: "redact"` removed. */
  readonly redactions: readonly { readonly path: string; readonly rule: string }[];
  /** What a handoff tool mended in a model's arguments. */
  readonly repairs: readonly { readonly path: string; readonly repair: string }[];
  /** The checks that ran. `"evidence"` is there only when there was a transcript to check against. */
  readonly checks: readonly ("allowlist" | "schema" | "credentials" | "sensitive" | "evidence")[];
}

const MAX_WITHHELD = 200;

export function idOf(provenance: Provenance): string {
  // Browsers have randomUUID on secure pages only.
  provenance.id ??= crypto.randomUUID?.() ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  return provenance.id;
}

function withheldPaths(model: ContractModel, accepted: Accepted, { state, selects }: Request): string[] {
  const topLevel = typeof state === "object" && state !== null ? Object.keys(state) : [];
  const unlisted = selects
    ? accepted.unlisted
    : topLevel.filter((key) => !model.shape.fields.has(key)).map((key) => ({ key, parent: [] }));
  const distinct = new Map<string, { prefix: string; key: string }>();
  for (const { key, parent } of unlisted) {
    if (distinct.size === MAX_WITHHELD) break;
    const prefix = parent.map((step) => (typeof step === "number" ? "*." : `${step}.`)).join("");
    distinct.set(prefix + key, { prefix, key });
  }
  const entries = [...distinct.values()];
  const names = showableKeys(
    entries.map(({ key }) => key),
    accepted.guard,
  );
  return [...new Set(entries.map(({ prefix }, index) => prefix + names[index]))];
}

export function writeReceipt(model: ContractModel, accepted: Accepted, request: Request): Receipt {
  const { payload, provenance, guard, redactions } = accepted;
  const { state, transcript, policy } = request;
  const checks: Receipt["checks"][number][] = ["allowlist", "schema", "credentials"];
  // Paths and secret-named keys need something to be looked up in.
  if (state !== undefined || transcript !== undefined || policy.sensitive?.some((rule) => typeof rule !== "string"))
    checks.push("sensitive");
  if (provenance.failedCalls) checks.push("evidence");
  return {
    id: idOf(provenance),
    contract: model.name,
    version: model.version,
    direction: request.direction,
    bytes: new TextEncoder().encode(provenance.json).length,
    sent: Object.keys(payload),
    withheld: withheldPaths(model, accepted, request),
    schemaMiss:
      model.slots.names.has("unmodeled_observations") && isSchemaMiss(payload.unmodeled_observations as string),
    unmatchedSensitive: guard.unmatched,
    unguardedSensitive: guard.tooShort,
    redactions,
    repairs: request.repairs ?? [],
    checks,
  };
}
