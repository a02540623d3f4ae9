import type { HandoffError } from "../errors";
import type { Shown } from "../labels/shown";
import type { ObjectShape } from "../shape/shape";
import type { Data } from "../slots/slot";
import type { Steps } from "../steps";
import type { Transcript } from "../transcript/transcript";
import type { Fault, Finding } from "./findings";
import type { Hop } from "./hop";
import type { Policy, RefusalContext } from "./policy";
import type { Receipt } from "./receipt";

/** What a handoff tool's own stages made of a model's arguments. */
export interface Written {
  /** The model's fields as it writes them, and the host's. */
  readonly shape: ObjectShape;
  readonly hostFields: readonly string[];
  readonly findings: readonly Finding[];
  readonly repairs: Receipt["repairs"];
  /** Where the guard looks for sensitive values, which is more than may be cited. */
  readonly history: Transcript;
}

/** One payload to be checked, and everything that it is checked against. */
export interface Submission {
  readonly input: unknown;
  /** True when `input` is a whole state, whose unlisted fields are withheld. Otherwise they are refused. */
  readonly selects?: boolean | undefined;
  /** Where sensitive values are looked up. */
  readonly state?: unknown;
  /** In any format that `readTranscript` reads. */
  readonly transcript?: unknown;
  /** The ref of the sender's record. It outranks one in `input`. */
  readonly ref?: string | undefined;
  readonly id?: string | undefined;
  /** True when `input` comes from an envelope, which an earlier release may have written. */
  readonly isStored?: boolean | undefined;
  /** What an envelope says of the values in it. */
  readonly labels?: Shown | undefined;
  readonly written?: Written;
}

/** Which call of a handoff tool a refusal answers. */
export type Trace = Pick<RefusalContext, "tool" | "callId" | "attempt" | "final">;

/** What one way of making a payload brings to the pipeline. */
export interface Handoff {
  readonly direction: Receipt["direction"];
  readonly policy: Policy;
  /** Set inside a flow. */
  readonly hop?: Hop | undefined;
  /** The stages before the pick: a tool's repair and fill, an adapter's map, or the opening of an envelope. */
  submit(): Submission | Steps<Submission>;
  /** Stores the redacted history, and returns its ref. */
  archive?: ((redacted: Transcript) => unknown) | undefined;
  /** Runs once the payload is sealed and `onReceipt` has been told. If it throws, the handoff is refused. */
  deliver?(payload: Data, receipt: Receipt): Steps<void>;
  /** The id of the handoff that this payload answers. */
  readonly replyTo?: string | undefined;
  /** Asked once for a refusal, before `onRefusal` is told. */
  trace?(fault: Fault): Trace;
  /** Stores the redacted history behind a final refusal, and returns its ref. */
  archiveRefusal?: ((error: HandoffError) => Steps<string>) | undefined;
  /** Writing a receipt takes time, so by default it is left to the calls that hand one on. */
  readonly needsReceipt?: boolean;
}
