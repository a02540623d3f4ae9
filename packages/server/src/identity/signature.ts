import { createPublicKey, verify } from "node:crypto";

/** How far a signed timestamp may be from the server's clock, either way. */
export const SIGNATURE_WINDOW_MS = 5 * 60_000;

export interface SignedRequest {
  method: string;
  /** Without the query. */
  path: string;
  timestamp: string;
  nonce: string;
  body: Uint8Array;
  /** Unpadded base64url. */
  signature: string;
}

/** Checks an Ed25519 signature over method, path, timestamp, nonce and raw body, joined by newlines. */
export function isSignedBy(publicKey: string, request: SignedRequest): boolean {
  const { method, path, timestamp, nonce, body, signature } = request;
  if (!/^[\w-]{86}$/.test(signature)) return false;
  const key = createPublicKey({ format: "jwk", key: { kty: "OKP", crv: "Ed25519", x: publicKey } });
  const signed = Buffer.concat([Buffer.from(`${method}\n${path}\n${timestamp}\n${nonce}\n`), body]);
  return verify(null, signed, key, Buffer.from(signature, "base64url"));
}
