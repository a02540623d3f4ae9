import type { AnyContract } from "@handoff-contract/core";
import {
  type Hop,
  type Listening,
  modelOf,
  type Outcome,
  openEnvelope,
  runAwaiting,
  runHandoff,
} from "@handoff-contract/core/internal";

/** `safeDeserializeAsync`, under a whole policy and with what an integration knows of the call. */
export function receiveEnvelope(
  contract: AnyContract,
  envelope: unknown,
  listening: Omit<Listening, "direction"> & { readonly needsReceipt?: boolean; readonly hop?: Hop | undefined },
): Promise<Outcome> {
  const model = modelOf(contract);
  const submit = () => ({ ...openEnvelope(model, envelope), isStored: true });
  return runAwaiting(runHandoff(model, { ...listening, direction: "receive", submit }));
}
