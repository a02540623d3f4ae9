import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

function findChromium(): string | undefined {
  const { CHROMIUM_PATH, PATH = "" } = process.env;
  if (CHROMIUM_PATH) {
    if (!existsSync(CHROMIUM_PATH)) throw new Error("CHROMIUM_PATH names no file.");
    return CHROMIUM_PATH;
  }
  const folders = PATH.split(delimiter).filter(Boolean);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** Undefined when there is no browser: `describe.skipIf(!chromiumPath)`. */
export const chromiumPath: string | undefined = findChromium();

/** Goes at the end of a suite's title, to say why it was skipped. Empty when the browser is there. */
export const chromiumSkipNote: string = chromiumPath ? "" : " (skipped: install Chromium or set CHROMIUM_PATH)";

/** Keeps the browser off the network. */
const chromiumArgs: string[] = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** For Playwright: `chromium.launch(chromiumLaunchOptions)`. */
export const chromiumLaunchOptions = { executablePath: chromiumPath, args: chromiumArgs };

if (!chromiumPath && process.env.HANDOFF_REQUIRE_SERVICES === "1") {
  throw new Error("HANDOFF_REQUIRE_SERVICES=1, but Chromium is not on PATH and CHROMIUM_PATH is not set.");
}
