import { DefinitionError } from "@handoff-contract/core";
import { CapsuleError } from "./capsule-error";

const LINK_PATH = /^\/(?:h|api\/handoffs)\/(hf_[\w-]{1,200})\/?$/;

function httpUrl(text: string, base?: string): URL | undefined {
  const url = URL.canParse(text, base) ? new URL(text, base) : undefined;
  return url && /^https?:$/.test(url.protocol) && !url.username && !url.password ? url : undefined;
}

export function relayOrigin(text: string): string {
  const url = httpUrl(text);
  if (url && url.href === `${url.origin}/`) return url.origin;
  throw new DefinitionError("The relay's URL must be an origin such as https://relay.example.com, with no path.");
}

/** The API address for a token or either kind of link. Nothing but a capsule's address can come out. */
export function apiAddress(tokenOrLink: string, ownOrigin: string): URL {
  const text = typeof tokenOrLink === "string" ? tokenOrLink.trim() : "";
  const url = /^hf_[\w-]+$/.test(text) ? httpUrl(`/h/${text}`, ownOrigin) : httpUrl(text);
  const token = LINK_PATH.exec(url?.pathname ?? "")?.[1];
  if (url && token) return new URL(`/api/handoffs/${token}`, url.origin);
  throw new CapsuleError(
    "INVALID_LINK",
    "Expected an hf_… token, or a link that ends in /h/hf_… or /api/handoffs/hf_….",
  );
}
