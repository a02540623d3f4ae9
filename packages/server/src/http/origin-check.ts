import { isIP } from "node:net";
import { RelayError } from "../identity/relay-error";
import type { Settings } from "./options";

/**
 * Keeps web pages out. A page that rebinds its own DNS name to this server still sends that name as `Host`,
 * and any other page names itself in `Origin`. A bare IP address cannot be rebound.
 */
export function createOriginCheck(
  settings: Pick<Settings, "host" | "publicUrl">,
): (host: string | undefined, origin: string | undefined) => void {
  const names = new Set(["localhost", settings.host.toLowerCase(), new URL(settings.publicUrl).hostname]);
  return (host = "", origin) => {
    const name = host.toLowerCase().replace(/:\d+$/, "");
    if (!names.has(name) && !isIP(name.replace(/^\[(.+)\]$/, "$1"))) {
      throw new RelayError(
        "HOST_NOT_ALLOWED",
        "The Host header is not this server's name. See its public URL setting.",
      );
    }
    if (origin !== undefined && origin !== settings.publicUrl && origin !== `http://${host}`) {
      throw new RelayError("ORIGIN_NOT_ALLOWED", "Pages from other origins cannot call this server.");
    }
  };
}
