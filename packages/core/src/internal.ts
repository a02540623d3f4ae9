// What the sibling packages share. None of it is published.
export { type Accepted, check, guardFor, type Request } from "./contract/check";
export { checkTextLength } from "./contract/envelope";
export { type ContractModel, isContract, isCount, modelOf } from "./contract/model";
export { refuse } from "./contract/outcome";
export { extendPolicy, POLICY_KEYS } from "./contract/policy";
export { writeReceipt } from "./contract/receipt";
export { quote } from "./contract/render";
export type { WithDates } from "./contract/types";
export { formatIssues, formatPath, hookFailure, type Path, refusal } from "./errors";
export { redactText } from "./guard/guard";
export { isSecretKey } from "./guard/rules";
export type { SensitivePath } from "./guard/sensitive-path";
export { MAX_DEPTH } from "./limits";
export { SCHEMA_TARGETS } from "./schema/dialects";
export { acceptsNull, writeSchema } from "./schema/write-schema";
export { describeShape } from "./shape/describe";
export { checkOptionNames } from "./shape/option-names";
export { readShape } from "./shape/read-shape";
export {
  type ArrayShape,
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
  withoutFields,
} from "./shape/shape";
export { didYouMean } from "./shape/suggest";
export { isSchemaMiss } from "./slots/schema-miss";
export { brokenLine } from "./transcript/broken-line";
