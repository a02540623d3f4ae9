import { DefinitionError } from "@handoff-contract/core";
import type { CapsuleClientOptions } from "./types";

/** Makes the headers that prove who sends one request. */
export type Credentials = (method: string, path: string, body: string) => Promise<Record<string, string>>;

function base64url(bytes: ArrayBuffer): string {
  const base64 = btoa(String.fromCharCode(...new Uint8Array(bytes)));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function createCredentials({
  accessToken,
  signer,
}: Pick<CapsuleClientOptions, "accessToken" | "signer">): Credentials | undefined {
  if (accessToken !== undefined) {
    if (signer) throw new DefinitionError("Give accessToken or signer, not both.");
    // fetch would quote a malformed header in its error.
    if (!/^[!-~]+$/.test(accessToken)) throw new DefinitionError("The token is empty, or holds a space or line break.");
    return async () => ({ authorization: `Bearer ${accessToken}` });
  }
  if (!signer) return undefined;
  const { agent, privateKey } = signer;
  if (privateKey?.type !== "private" || privateKey.algorithm?.name !== "Ed25519") {
    throw new DefinitionError("signer.privateKey must be a private Ed25519 CryptoKey.");
  }
  return async (method, path, body) => {
    const timestamp = new Date().toISOString();
    const nonce = crypto.randomUUID();
    const signed = new TextEncoder().encode([method, path, timestamp, nonce, body].join("\n"));
    return {
      "x-waystation-agent": agent,
      "x-waystation-timestamp": timestamp,
      "x-waystation-nonce": nonce,
      "x-waystation-signature": base64url(await crypto.subtle.sign("Ed25519", privateKey, signed)),
    };
  };
}
