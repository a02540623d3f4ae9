const MORE = "( (other|further|additional|else|more|extra|notable|unusual|relevant|significant|unmodell?ed))*";
const WHAT = "( (observations?|notes?|comments?|remarks?|information|details))?";
const TO_SAY = "( (to (report|add|note|mention)|of note|noted|observed))?( (at this time|for now|so far|here))?";
const PHRASE = `(n ?a|nil|null|undefined|empty|not applicable|(there (is|are|were) |i have )?(no|none|nothing)${MORE}${WHAT}${TO_SAY})`;
const NOTHING = new RegExp(`^(${PHRASE}( ${PHRASE})?)?$`);

/**
 * Whether an observation says something. Models write "none" and "N/A" where they were asked for an empty string.
 * Only the whole text counts: "None of the replicas answered" is a miss.
 */
export function isSchemaMiss(observation: string): boolean {
  if (observation.length > 200) return /[\p{L}\p{N}]/u.test(observation);
  const words = observation.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ");
  return !NOTHING.test(words.trim());
}
