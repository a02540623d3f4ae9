import type * as ai from "ai";
import { vi } from "vitest";
import type { createTeamUIStream } from "../index";
import { SDKS } from "./agents";
import { type Page, pageOf } from "./page";

async function loadWith(version: 6 | 7): Promise<typeof createTeamUIStream> {
  vi.resetModules();
  vi.doMock("ai", () => SDKS[version]);
  const loaded = await import("../chat/create-team-ui-stream");
  vi.doUnmock("ai");
  return loaded.createTeamUIStream;
}

/** `createTeamUIStream`, as it is when each version is the one installed. */
export const CREATE = { 6: await loadWith(6), 7: await loadWith(7) };

/** A page whose client and server both have this version. */
export function openPage(version: 6 | 7, options: Page["options"], messages?: ai.UIMessage[]): Page {
  return pageOf(SDKS[version], CREATE[version], options, messages);
}
