import { createServer } from "node:http";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { chromiumLaunchOptions, chromiumPath, chromiumSkipNote } from "../support/chromium";
import { REPOSITORY } from "../support/run";

const PROGRAM = `
import { defineHandoffTool, memoryArchive } from "handoff-contract/tools";
import { toRepair } from "./examples/contracts/triage-to-repair";

const args = {
  finding: "truncated_extract", confidence: "high", affected_table: "orders", affected_partitions: ["2026-03-03"],
  partition_range_certain: false, ruled_out: [], evidence: [], unmodeled_observations: "",
};
const tool = defineHandoffTool(toRepair, { archive: memoryArchive(), sensitive: ["notes"] });
const context = { messages: [{ role: "user", content: "Why?" }], state: { notes: "canary-4821" } };
window.outcome = Promise.all([tool.accept(args, context), tool.accept({ ...args, affected_table: btoa("canary-4821") }, context)])
  .then(([good, bad]) => [toRepair.deserialize(toRepair.serialize(good.data)).affected_table, bad.error.code]);
`;

it.skipIf(!chromiumPath)(`core and tools run in Chromium, with eval forbidden${chromiumSkipNote}`, async () => {
  const { outputFiles } = await build({
    stdin: { contents: PROGRAM, resolveDir: REPOSITORY },
    bundle: true,
    platform: "browser",
    write: false,
  });
  const server = createServer(({ url }, response) => {
    const [type, body] =
      url === "/app.js" ? ["text/javascript", outputFiles[0].text] : ["text/html", '<script src="/app.js"></script>'];
    response
      .writeHead(200, { "content-type": `${type}; charset=utf-8`, "content-security-policy": "script-src 'self'" })
      .end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const browser = await chromium.launch(chromiumLaunchOptions);
  onTestFinished(async () => {
    await browser.close();
    server.close();
  });

  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  expect(await page.evaluate("window.outcome")).toEqual(["orders", "sensitive_value"]);
});
