// An envelope's `labels`, by which the flow of another service learns what it was sent.
import { refusal } from "../errors";
import type { Shown } from "../labels/shown";
import { isObject } from "../shape/shape";
import { LABEL_NAME } from "../text/masks";

/** Labels can only add masks, so a peer's word is taken. Unreadable ones refuse, as their values would go unlabelled. */
export function readLabels(labels: unknown): Shown | undefined {
  if (labels === undefined || labels === null) return undefined;
  const isListed = ([label, values]: [string, unknown]): boolean =>
    LABEL_NAME.test(label) && Array.isArray(values) && values.every((value) => typeof value === "string");
  if (isObject(labels) && Object.entries(labels).every(isListed)) return labels as Shown;
  throw refusal("invalid_envelope", "expected labels as lists of strings, by each label's name");
}
