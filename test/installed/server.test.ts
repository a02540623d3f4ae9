import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, it, onTestFinished } from "vitest";
import { buildSqlite, createProject, tarballOf } from "./support";

const SAVE_OVER_STDIO = [
  {
    id: 1,
    method: "initialize",
    params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "test", version: "1" } },
  },
  { method: "notifications/initialized" },
  {
    id: 2,
    method: "tools/call",
    params: { name: "handoff_save", arguments: { key: "first", summary: "s", conversation: "再実行" } },
  },
  { id: 3, method: "resources/read", params: { uri: "ui://handoff-contract/viewer.html" } },
];

const RELAY_A_CAPSULE = `
import { createHash } from "node:crypto";
import { startServer } from "handoff-contract-server";
const server = await startServer({ database: "file:handoffs.db", port: 0, log: () => {} });
const post = (path, body, headers) =>
  fetch(server.url + path, { method: "POST", body: JSON.stringify(body), headers: { "content-type": "application/json", ...headers } }).then((response) => response.json());
const { accessToken } = await post("/api/agents/register", { name: "a" });
const { url, readUrl } = await post("/api/handoffs", { title: "t", body: "once", mode: "one-shot" }, { authorization: "Bearer " + accessToken });
const page = await fetch(url);
const script = /<script type="module">(.*)<\\/script>/s.exec(await page.text())[1];
const hash = createHash("sha256").update(script).digest("base64");
console.log(script.includes("render=html"), page.headers.get("content-security-policy").includes(hash));
console.log((await (await fetch(readUrl)).json()).handoff.body, (await fetch(readUrl)).status);
await server.close();`;

it("the server's tarball installs alone, and serves notes, the viewer and capsules", async () => {
  const project = await createProject([tarballOf("handoff-contract-server"), "--ignore-scripts"]);
  onTestFinished(() => project.remove());
  await buildSqlite(project);

  const bin = join(project.dir, "node_modules/.bin/handoff-contract-server");
  const child = spawn(bin, ["mcp", "--database", "file:handoffs.db"], {
    cwd: project.dir,
    stdio: ["pipe", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  for (const message of SAVE_OVER_STDIO) child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const results = new Map();
  for await (const line of createInterface(child.stdout)) {
    const { id, result } = JSON.parse(line);
    if (results.set(id, result).size === 3) child.stdin.end();
  }
  await exited;
  expect(results.get(3).contents[0].text).toContain("<script");
  expect(JSON.parse((await project.run(bin, ["export", "--database", "file:handoffs.db"])).stdout).conversation).toBe(
    "再実行",
  );

  project.write("relay.mjs", RELAY_A_CAPSULE);
  expect(await project.run("node", ["relay.mjs"])).toMatchObject({ code: 0, stdout: "true true\nonce 410\n" });
});
