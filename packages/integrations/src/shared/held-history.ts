import { DefinitionError } from "@handoff-contract/core";

const KEYS = ["previousResponseId", "previous_response_id", "conversation"];

/** A provider adds a stored conversation on its own server, where no contract reaches. `place` names the setting. */
export function refuseHeldHistory(place: string, settings: readonly unknown[]): void {
  const key = KEYS.find((name) => settings.some((each) => (each as Record<string, unknown> | undefined)?.[name]));
  if (!key) return;
  throw new DefinitionError(`the receiver would read history that its provider holds. Remove ${key} from its ${place}`);
}
