// What the sibling packages share. None of it is published.
export type { WithDates } from "./contract/types";
export { checkTextLength, openEnvelope } from "./envelope/envelope";
export { readLabels } from "./envelope/labels";
export {
  formatIssues,
  formatPath,
  hookFailure,
  isPause,
  namingContract,
  type Path,
  refusal,
} from "./errors";
export { copyFinder } from "./guard/copies";
export { findCredentials } from "./guard/credentials";
export { plainReading, readings } from "./guard/decode";
export { isDetector, readsLabels } from "./guard/detectors";
export { redactText } from "./guard/guard";
export type { NoneUntilKnown, PathList } from "./guard/path-list";
export { firstName, pathRules, ruleId } from "./guard/rules";
export { isSecretKey, snakeCase } from "./guard/secret-keys";
export { isPersonsName } from "./guard/spellings";
export { collectTranscript, PrintedSecrets } from "./guard/transcript-values";
export { SensitiveValues, type Source } from "./guard/values";
export { LabelRules } from "./labels/label-rules";
export { apart } from "./labels/layouts";
export { Lens, type Spares } from "./labels/lens";
export { type Shown, shownIn } from "./labels/shown";
export { TextView } from "./labels/text-view";
export { type Masked, Vault } from "./labels/vault";
export { MAX_DEPTH } from "./limits";
export { redactUnder } from "./pipeline/archive-stage";
export { blame, type Fault, Refused } from "./pipeline/findings";
export { type Delivery, FLOW, type FlowTerms, flowTermsOf } from "./pipeline/flow-terms";
export type { Submission, Trace } from "./pipeline/handoff";
export { HOP, type Hop, type HopModel, hopModelOf, type Passage, refuseInsideTurn, TURNS } from "./pipeline/hop";
export { isFieldName } from "./pipeline/key-names";
export { maskTranscript } from "./pipeline/mask-stage";
export { exemptRules } from "./pipeline/may-contain";
export { arrivals, type ContractModel, isContract, isCount, modelOf } from "./pipeline/model";
export { extendPolicy, POLICY_KEYS } from "./pipeline/policy";
export { type Listening, refuse, report } from "./pipeline/refuse";
export { type Outcome, runHandoff } from "./pipeline/run";
export { USES, type UseTerms, usesOf, withUses } from "./pipeline/use-terms";
export { type Authors, authorsOf } from "./pipeline/written-shape";
export { processWide } from "./process-wide";
export { SCHEMA_TARGETS } from "./schema/dialects";
export { inexpressibleIn, writeSchema } from "./schema/write-schema";
export { constraintsOf, describeShape, inWords } from "./shape/describe";
export { checkOptionNames } from "./shape/option-names";
export { pick } from "./shape/pick";
export { readShape } from "./shape/read-shape";
export {
  type ArrayShape,
  acceptsNull,
  type ConcreteShape,
  childrenAt,
  type Field,
  isObject,
  type NumberShape,
  type ObjectShape,
  optionsOf,
  type Shape,
  type StringShape,
  valueAt,
} from "./shape/shape";
export { didYouMean } from "./shape/suggest";
export { MAX_ADDED_LIMITS, MAX_LIMIT_LENGTH } from "./slots/constraints";
export { type Cites, citedIn } from "./slots/evidence";
export { isSchemaMiss, splitObservations, withObservations } from "./slots/observations";
export { quote } from "./slots/quote";
export type { Constraint, Remembered, Scripting } from "./slots/slot";
export { occurrencesIn } from "./slots/sources/occurrence";
export { userWords } from "./slots/sources/user-words";
export { type HasRef, refIn } from "./slots/transcript-ref";
export { abandon, isThenable, runAwaiting, runNow, type Steps, waitFor } from "./steps";
export { fold } from "./text/fold";
export { findKeyed, keyPattern, nameSource } from "./text/key-search";
export { LABEL_NAME } from "./text/masks";
export { isRounded, MAY_BE_ROUNDED } from "./text/rounding";
export { jsonFaultCause } from "./transcript/json-log";
export { printedObjects } from "./transcript/printed-objects";
export { holdsMessages } from "./transcript/read-transcript";
export { ANSWER_MARKER, APPEAL_STAMP } from "./transcript/second-hand";
