import { BlockList, isIP, isIPv6 } from "node:net";

export function isLoopback(host: string): boolean {
  return /^(?:localhost|127\.\d+\.\d+\.\d+|::1|\[::1\])$/i.test(host);
}

function family(address: string): "ipv4" | "ipv6" {
  return isIPv6(address) ? "ipv6" : "ipv4";
}

function plain(address: string): string {
  return address.replace(/^::ffff:(?=\d+\.)/i, "");
}

// Some proxies add the client's port.
function forwardedAddress(entry: string): string {
  return plain(entry.trim().replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2"));
}

/** Finds a request's client: the nearest hop that is not a trusted proxy. Anything further left could be made up. */
export function clientAddressReader(trustProxy: readonly string[]): (peer: string, forwardedFor?: string) => string {
  if (trustProxy.length === 0) return plain;
  const proxies = new BlockList();
  for (const range of trustProxy) {
    const [address = "", bits = isIPv6(address) ? 128 : 32] = range.split("/");
    proxies.addSubnet(address, Number(bits), family(address));
  }
  return (peer, forwardedFor = "") => {
    let client = plain(peer);
    for (const hop of forwardedFor.split(",").reverse().map(forwardedAddress)) {
      if (!isIP(hop) || !proxies.check(client, family(client))) break;
      client = hop;
    }
    return client;
  };
}

/** What a rate limit counts by. One IPv6 host usually has a whole /64 to itself. */
export function networkOf(address: string): string {
  if (!address.includes(":")) return address;
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(Math.max(0, 8 - head.length - tail.length)).fill("0"), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16))
    .join(":");
}
