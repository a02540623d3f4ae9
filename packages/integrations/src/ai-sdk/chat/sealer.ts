import { Buffer } from "node:buffer";
import { DefinitionError } from "@handoff-contract/core";
import { isCount, isObject, refusal } from "@handoff-contract/core/internal";
import { readSecrets } from "../../shared/secrets";
import { invalidHistory, type RunRecord, type TeamDataParts } from "./run-record";

const VERSION = 1;
const IV_BYTES = 12;

type Speaker = TeamDataParts["speaker"];

/** Encrypts and authenticates the records of one chat. */
export interface Sealer {
  seal(agent: string, record: RunRecord): Promise<Speaker>;
  /** Rejects with a HandoffError unless this chat sealed exactly this data. `message` is for that error. */
  open(data: unknown, message: number): Promise<Speaker & { record: RunRecord }>;
}

/** Each chat has a key of its own, so one chat's parts mean nothing in another. */
async function deriveKey(secret: string, chatId: string): Promise<CryptoKey> {
  const material = await crypto.subtle.importKey("raw", Buffer.from(secret), "HKDF", false, ["deriveKey"]);
  // As JSON, since UTF-8 would make all lone surrogates alike.
  const salt = Buffer.from(JSON.stringify(chatId));
  const hkdf = { name: "HKDF", hash: "SHA-256", salt, info: Buffer.from("handoff-contract chat") };
  return crypto.subtle.deriveKey(hkdf, material, { name: "AES-GCM", length: 256 }, false, ["encrypt", "decrypt"]);
}

function cipher(iv: Uint8Array<ArrayBuffer>, version: unknown, agent: unknown): AesGcmParams {
  return { name: "AES-GCM", iv, additionalData: Buffer.from(JSON.stringify([version, agent])) };
}

/** The first secret seals, and any of them opens. */
export async function createSealer(secret: string | readonly string[], chatId: string): Promise<Sealer> {
  const secrets = readSecrets(secret);
  if (typeof chatId !== "string" || !chatId) throw new DefinitionError("chatId must be a string that names this chat");
  const keys = await Promise.all(secrets.map((each) => deriveKey(each, chatId)));

  return {
    async seal(agent, record) {
      const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES));
      const plain = Buffer.from(JSON.stringify(record));
      const encrypted = await crypto.subtle.encrypt(cipher(iv, VERSION, agent), keys[0] as CryptoKey, plain);
      return { version: VERSION, agent, sealed: Buffer.concat([iv, Buffer.from(encrypted)]).toString("base64url") };
    },

    async open(data, message) {
      const { version, agent, sealed } = isObject(data) ? data : ({} as Record<string, unknown>);
      if (isCount(version) && version > VERSION) {
        const problem = "a later release of handoff-contract wrote this message. Upgrade the server";
        throw refusal("version_too_new", problem, ["uiMessages", message]);
      }
      const bytes = Buffer.from(typeof sealed === "string" ? sealed : "", "base64url");
      // The decoder skips what it cannot read, which would let some edits pass.
      for (const key of bytes.toString("base64url") === sealed ? keys : []) {
        const plain = await crypto.subtle
          .decrypt(cipher(bytes.subarray(0, IV_BYTES), version, agent), key, bytes.subarray(IV_BYTES))
          .catch(() => undefined);
        if (plain) return { ...(data as Speaker), record: JSON.parse(Buffer.from(plain).toString()) };
      }
      throw invalidHistory("its data-speaker part was edited, or comes from another chat or secret", message);
    },
  };
}
