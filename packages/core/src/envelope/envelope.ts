import { callHook, refusal } from "../errors";
import { findCredentials } from "../guard/credentials";
import type { Submission } from "../pipeline/handoff";
import { type ContractModel, idOf, isCount, type Provenance } from "../pipeline/model";
import { isObject } from "../shape/shape";
import { tooLarge } from "../shape/walk";
import { abandon } from "../steps";
import { readLabels } from "./labels";

export function writeEnvelope({ name, version }: ContractModel, provenance: Provenance): string {
  const labels = provenance.labels ? `,"labels":${JSON.stringify(provenance.labels)}` : "";
  return `{"contract":${JSON.stringify(name)},"version":${version},"id":"${idOf(provenance)}","payload":${provenance.json}${labels}}`;
}

/** Refuses text that cannot hold a payload within the limit, with room for indentation, escapes and an envelope. */
export function checkTextLength(text: string, maxBytes: number): void {
  if (text.length > maxBytes * 8 + 4096) throw tooLarge(maxBytes);
}

function parseText(text: string, maxBytes: number): unknown {
  checkTextLength(text, maxBytes);
  try {
    return JSON.parse(text.trim());
  } catch {
    // The parser's own message quotes the text.
    throw refusal("invalid_json", "the envelope is not valid JSON");
  }
}

/** The payload in an envelope, upgraded to the contract's version and not yet checked. */
export function openEnvelope(model: ContractModel, given: unknown): Pick<Submission, "input" | "id" | "labels"> {
  const envelope = typeof given === "string" ? parseText(given, model.maxBytes) : given;
  const { contract, version, id, payload, labels } = isObject(envelope) ? envelope : ({} as Record<string, unknown>);
  if (typeof contract !== "string" || !isCount(version) || !isObject(payload)) {
    throw refusal("invalid_envelope", "expected an envelope from serialize(): { contract, version, id, payload }");
  }
  if (contract !== model.name) throw refusal("wrong_contract", "the envelope is for another contract");
  if (version > model.version) {
    throw refusal(
      "version_too_new",
      `the envelope is newer than version ${model.version}. Update the receiver's contract`,
    );
  }
  let input: unknown = payload;
  for (let from = version; from < model.version; from++) {
    const upgrade = model.upgrades.get(from);
    if (!upgrade)
      throw refusal("no_upgrade", `there is no upgrade from version ${from}. Add upgrades[${from}] to the contract`);
    // An upgrade may edit its argument, which must not be the caller's object.
    input = callHook(`upgrades[${from}]`, () => upgrade(given === envelope ? structuredClone(input) : input));
    abandon(input);
  }
  // The id goes into receipts and logs, so it is kept only if it looks like one.
  const isId = typeof id === "string" && /^[\w-]{1,64}$/.test(id) && !findCredentials(id).length;
  return { input, id: isId ? id : undefined, labels: readLabels(labels) };
}
