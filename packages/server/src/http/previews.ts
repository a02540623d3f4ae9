import type { IncomingHttpHeaders } from "node:http";

const LINK_EXPANDERS =
  /Slackbot|facebookexternalhit|Twitterbot|Discordbot|TelegramBot|WhatsApp\/|LinkedInBot|SkypeUriPreview|BingPreview/i;

/**
 * Whether a GET comes from something that follows links unasked: a prefetch, an embed, a browser's address bar or
 * a chat app. This only narrows the risk of sharing the API's address; the page's address is safe with all of them.
 */
export function isPreview(headers: IncomingHttpHeaders): boolean {
  const { accept = "", "sec-fetch-dest": destination = "empty" } = headers;
  return (
    Boolean(headers["sec-purpose"] ?? headers.purpose ?? headers["x-purpose"] ?? headers["x-moz"]) ||
    destination !== "empty" ||
    (accept.includes("text/html") && !accept.includes("application/json")) ||
    LINK_EXPANDERS.test(headers["user-agent"] ?? "")
  );
}
