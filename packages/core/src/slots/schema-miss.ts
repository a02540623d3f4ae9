const NOTHING =
  /^(none|n ?a|nil|null|nothing|no|not applicable|(no|nothing) (other|further|additional|else|to report)( observations)?)?$/;

/** Whether an observation says something. Models write "none" and "N/A" where they were asked for an empty string. */
export function isSchemaMiss(observation: string): boolean {
  return !NOTHING.test(
    observation
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim(),
  );
}
