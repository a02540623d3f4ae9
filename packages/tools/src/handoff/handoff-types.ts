import type {
  AnyContract,
  HandoffError,
  JsonSchemaObject,
  Payload,
  Policy,
  Receipt,
  SchemaTarget,
  Transcript,
} from "@handoff-contract/core";
import type { Hop, NoneUntilKnown, WithDates } from "@handoff-contract/core/internal";
import type { Promisable } from "type-fest";
import type { TranscriptArchive } from "../archive/archive";

type InputOf<Of extends AnyContract> = NonNullable<Of["~standard"]["types"]>["input"];

// Unlike `unknown`, a type with literals in it keeps `() => "high"` from widening to a string.
type AnyValue =
  "" | 0 | NonNullable<unknown> | null | undefined | readonly AnyValue[] | { readonly [key: string]: AnyValue };

/** What a `fill` function is given. */
export interface FillContext<State = unknown> {
  readonly state: State;
  /** The sender's history; empty when `accept` was given no messages. */
  readonly transcript: Transcript;
}

type Filler<State, Value = AnyValue> = (context: FillContext<State>) => Promisable<Value>;

type FieldFillers<Input, State> = { [Name in keyof Input]?: Filler<NoInfer<State>, WithDates<Input[Name]>> };

/** Lets the keys and the state's type be inferred, which a type mapped over the contract's fields does not. */
type WrittenFillers<Filled extends string, State> = { [Name in Filled]?: Filler<State> };

/** Annotated options may be indexed by any string. */
type AnyFillers<Filled, State> = Record<string extends Filled ? string : never, Filler<State>>;

type CheckFilled<Unlisted> = [NoneUntilKnown<Unlisted>] extends [never]
  ? unknown
  : { "fill names a field that the contract does not have": Unlisted };

type CheckedIn<Of> = "~checked" extends keyof Of
  ? NonNullable<Of["~checked"]>["names" & keyof NonNullable<Of["~checked"]>]
  : never;

type CheckUnfillable<Names> = [NoneUntilKnown<Names>] extends [never]
  ? unknown
  : { "fill names a checked field, which comes from the transcript": Names };

type Fill<Input, State, Filled extends string> = FieldFillers<Input, State> &
  WrittenFillers<Filled, State> &
  AnyFillers<Filled, State> &
  NoInfer<CheckFilled<string extends Filled ? never : Exclude<Filled, keyof Input>>>;

/**
 * A handoff tool's set-up. Its policy is laid over the contract's. A call infers `Rules` and `Filled` from `sensitive`
 * and `fill`, to check them; leave both out.
 */
export interface HandoffToolOptions<
  Of extends AnyContract,
  State = unknown,
  Rules = unknown,
  Filled extends string = string,
> extends Policy<NoInfer<State>, Rules> {
  /** The tool's name: up to 64 letters, digits, `_` and `-`. Default: `handoff_` and the contract's name. */
  name?: string | undefined;
  /** Tells the sender's model when to call the tool. Default: made from the contract. */
  description?: string | undefined;
  /** Fields that come from the host. They are absent from the model's schema, and refused if a model sends them. */
  fill?:
    | (Fill<InputOf<Of>, State, Filled> &
        NoInfer<CheckUnfillable<string extends Filled ? never : Extract<Filled, CheckedIn<Of>>>>)
    | undefined;
  /** The sender and the receiver, from `flow.hop`. Every handoff inside a flow needs it, and none outside may have it. */
  hop?: Hop | undefined;
  /** Keeps the redacted transcript of each accepted handoff, and supplies `raw_transcript_ref`. */
  archive?: TranscriptArchive | undefined;
  /**
   * Also keeps the redacted transcript of each final refusal in `archive`, refused arguments included. `onRefusal` gets
   * its ref as `record`. Default: false.
   */
  archiveRefusals?: boolean | undefined;
  /** Runs last, once every check has passed and `onReceipt` has been told. If it throws, the handoff fails. */
  onHandoff?:
    | ((payload: Payload<Of>, context: { prompt: string; receipt: Receipt; state: State }) => unknown)
    | undefined;
  /** How many refusals in a row one conversation gets before `retry` is false. Default: 3. */
  maxAttempts?: number | undefined;
}

export type AcceptContext<State> = {
  /** The sender's whole history, in any format that `readTranscript` reads. Without it, evidence is only claimed. */
  messages: unknown;
  /** The id of the model's tool call. `onRefusal` gets it, to tell parallel calls apart. */
  callId?: string | undefined;
} & (undefined extends State ? { state?: State } : { state: State });

/** An accepted handoff with the receiver's prompt, or a refusal with feedback for the sender's model. */
export type AcceptResult<Data> =
  | {
      readonly success: true;
      readonly data: Data;
      /** The receiver's whole input. */
      readonly prompt: string;
      readonly receipt: Receipt;
    }
  | {
      readonly success: false;
      readonly error: HandoffError;
      /** The tool's result for the sender's model. It holds no value from the arguments. */
      readonly feedback: string;
      /** False when the fault is the host's, or the attempts are used up. */
      readonly retry: boolean;
    };

/** The gate between a model's tool call and a receiver. One object serves any number of conversations. */
export interface HandoffTool<Of extends AnyContract = AnyContract, State = unknown> {
  readonly name: string;
  readonly description: string;
  readonly contract: Of;
  /** The schema of the model's arguments. Throws a DefinitionError where the target cannot express it. */
  jsonSchema(options?: { target?: SchemaTarget }): JsonSchemaObject;
  /** Checks a model's arguments, given as an object or JSON text. Never rejects on data. */
  accept(args: unknown, context: AcceptContext<State>): Promise<AcceptResult<Payload<Of>>>;
}
