import { DefinitionError, type HandoffError } from "../errors";
import { checkSensitiveRules } from "../guard/guard";
import type { SensitivePath } from "../guard/sensitive-path";
import { didYouMean } from "../shape/suggest";
import type { ToolCall } from "../transcript/transcript";
import type { Receipt } from "./receipt";

/** How values are guarded and who hears of it. Set on a contract, an adapter, a tool or one call. */
export interface Policy<State = unknown> {
  /**
   * Paths in the state whose values must not reappear (`"internal_notes"`, `"items.*.cost"`, `"**.dob"`), and
   * patterns that must not occur. The lists of all levels add up.
   */
  sensitive?: readonly (SensitivePath<State> | RegExp)[] | undefined;
  /** What to do when a credential or a sensitive value is found. Default: `"reject"`. */
  leaks?: "reject" | "redact" | undefined;
  /** `"strict"` treats any 16 characters of a sensitive text as a copy, at the price of more false alarms. */
  fragments?: "default" | "strict" | undefined;
  /** The host's label for how current a cited call was. It outranks the sender's; `undefined` leaves the sender's. */
  freshnessOf?: ((call: ToolCall) => string | undefined) | undefined;
  /** Called for each accepted payload, at every level that sets it. If it throws, the handoff is refused. */
  onReceipt?: ((receipt: Receipt) => void) | undefined;
  /** Called for each refusal, at every level that sets it. What it throws is ignored. */
  onRefusal?: ((error: HandoffError, context: Pick<Receipt, "contract" | "version" | "direction">) => void) | undefined;
}

/** What belongs to one run of the sender. */
export interface Run {
  /** The sender's history, in any format that `readTranscript` reads. With it, evidence is checked. */
  transcript?: unknown;
  /** The value for `raw_transcript_ref`. It outranks one in the state. Ignored when receiving. */
  transcriptRef?: string | undefined;
}

/** The options of one call. */
export interface HandoffOptions<State = unknown> extends Policy<State>, Run {}

const HOOKS = ["freshnessOf", "onReceipt", "onRefusal"] as const;
export const POLICY_KEYS: readonly string[] = ["sensitive", "leaks", "fragments", ...HOOKS];
export const CALL_KEYS: readonly string[] = [...POLICY_KEYS, "transcript", "transcriptRef"];

/** A misspelt `sensitive` would protect nothing, so an unknown option is an error. */
export function checkOptionNames(options: object, known: readonly string[]): void {
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  // A caller may have passed state here by mistake, so only a near miss is named.
  const hint = didYouMean(unknown, known);
  throw new DefinitionError(hint ? `unknown option "${unknown}"${hint}` : `unknown option. Known: ${known.join(", ")}`);
}

function both<Args extends unknown[]>(
  outer: ((...args: Args) => void) | undefined,
  inner: ((...args: Args) => void) | undefined,
): ((...args: Args) => void) | undefined {
  if (!outer || !inner) return outer ?? inner;
  return (...args) => {
    try {
      outer(...args);
    } finally {
      inner(...args);
    }
  };
}

/** Checks `inner` and lays it over `outer`. `known` lists every option that `inner` may have. */
export function extendPolicy(outer: Policy, inner: Policy | undefined, known: readonly string[]): Policy {
  if (!inner) return outer;
  checkOptionNames(inner, known);
  const { sensitive = [], leaks = outer.leaks, fragments = outer.fragments, freshnessOf = outer.freshnessOf } = inner;
  if (!Array.isArray(sensitive)) throw new DefinitionError("sensitive must be an array of paths and patterns");
  checkSensitiveRules(sensitive);
  if (![undefined, "reject", "redact"].includes(leaks)) throw new DefinitionError('leaks must be "reject" or "redact"');
  if (![undefined, "default", "strict"].includes(fragments))
    throw new DefinitionError('fragments must be "default" or "strict"');
  for (const hook of HOOKS) {
    if (inner[hook] !== undefined && typeof inner[hook] !== "function")
      throw new DefinitionError(`${hook} must be a function`);
  }
  return {
    sensitive: [...new Set([...(outer.sensitive ?? []), ...sensitive])],
    leaks,
    fragments,
    freshnessOf,
    onReceipt: both(outer.onReceipt, inner.onReceipt),
    onRefusal: both(outer.onRefusal, inner.onRefusal),
  };
}
