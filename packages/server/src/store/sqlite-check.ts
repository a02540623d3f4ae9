import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { damaged } from "./store-error";

// Text, so that it runs alike from source and from the bundle. The driver's own errors do not cross threads intact.
const CHECK = `
const { parentPort, workerData: { driver, path } } = require("node:worker_threads");
let file;
let outcome;
try {
  file = new (require(driver))(path, { readonly: true });
  outcome = { intact: file.pragma("quick_check(1)", { simple: true }) === "ok" };
} catch ({ code, message }) {
  outcome = { fault: { code, message } };
}
file?.close();
parentPort.postMessage(outcome);
`;

/** Reads every page on another thread and changes nothing, so that requests are served meanwhile. */
export async function checkEveryPage(path: string): Promise<void> {
  const driver = createRequire(import.meta.url).resolve("better-sqlite3");
  const worker = new Worker(CHECK, { eval: true, execArgv: [], workerData: { driver, path } });
  const [{ intact, fault }] = await once(worker, "message");
  if (fault) throw Object.assign(new Error(fault.message), fault);
  if (!intact) throw damaged();
}
