// Reads the Secrets that `kubectl` prints, as YAML or as JSON. Their values are in base64, under keys of any name.
import { undoEscapes } from "../text/escapes";
import { findCredentials } from "./credentials";
import { encodedValueAt, fromBase64 } from "./encoded-secrets";
import { isSecretKey } from "./secret-keys";
import { findSecretKeys } from "./text-search";
import type { SensitiveValues } from "./values";
import { textAround } from "./word-passwords";

const KIND = /kind[\\"']{0,8}: ?[\\"']{0,8}Secret(?:List)?\b/;
const KEY = /(?<![\w.-])([\w.-]{1,253})["']?(?=:)/g;
/** Elsewhere these say too little. */
const SHORT_NAME = /(?:^|[_.-])(?:pass|pwd?|pin|(?<!(?:public|pub).)key)$/i;

/** A Secret also holds user names and hosts, so only what is named or formed like a secret is added. */
export function collectKubernetesSecrets(printed: string, found: SensitiveValues): void {
  if (!printed.includes("Secret") || !KIND.test(printed)) return;
  const { text } = undoEscapes({ text: printed });
  for (const { 0: match, 1: key = "", index } of text.matchAll(KEY)) {
    const encoded = encodedValueAt(text, index + match.length);
    if (!encoded || found.ignores(key)) continue;
    if (isSecretKey(key) || SHORT_NAME.test(key)) found.add(encoded.value, key, textAround(text, encoded));
    const value = fromBase64(encoded.value as string) as string;
    for (const span of findCredentials(value))
      found.add(value.slice(span.start, span.end), key, textAround(value, span));
    findSecretKeys(value, (inner, origin) => found.add(inner.value, origin, textAround(value, inner)));
  }
}
