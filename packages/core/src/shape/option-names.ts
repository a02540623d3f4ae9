import { DefinitionError } from "../errors";
import { didYouMean } from "./suggest";

/** A misspelt `sensitive` would protect nothing, so an unknown option is an error. */
export function checkOptionNames(options: object, known: readonly string[]): void {
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  // A caller may have passed state here by mistake, so only a near miss is named.
  const hint = didYouMean(unknown, known);
  throw new DefinitionError(hint ? `unknown option "${unknown}"${hint}` : `unknown option. Known: ${known.join(", ")}`);
}
