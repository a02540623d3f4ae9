import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { call, outcome, tokenOf } from "../../packages/server/src/http/fixtures/relay";
import { cliArguments } from "../../packages/server/src/test-support/mcp";
import { sqliteStore } from "../../packages/server/src/test-support/stores";
import { spawnServer } from "./fixtures/capsule-process";

function run(...args) {
  return spawnSync(process.execPath, [...cliArguments, ...args], { encoding: "utf8" });
}

test("an operator serves under a public name, adds and disables an agent, and stops the server", async () => {
  const database = await sqliteStore.createUrl();
  const { base, lines, stop } = await spawnServer(database, { HANDOFF_PUBLIC_URL: "https://relay.example.com" });
  const agents = (...args) => JSON.parse(run("agents", ...args, "--database", database).stdout);
  const post = (agent) => call("POST", `${base}/api/handoffs`, { agent, json: { title: "a", body: "b" } });

  const agent = agents("add", "triage");
  const { json: link } = await post(agent);
  expect(link.url).toMatch(/^https:\/\/relay\.example\.com\/h\/hf_/);
  expect(agents("disable", "triage")).toEqual({ id: agent.id, name: "triage" });
  expect(agents("list")).toMatchObject({ id: agent.id, disabled: true });
  expect(outcome(await post(agent))).toBe("403 AGENT_DISABLED");
  expect(outcome(await call("GET", `${base}/api/handoffs/${tokenOf(link)}`))).toBe("410 HANDOFF_REVOKED");

  expect(await stop("SIGTERM")).toBe(0);
  expect(lines.map((line) => JSON.parse(line).event).join(" ")).toBe("listening request request request stopped");
  expect(lines.join()).not.toMatch(/hf_|hcat_/);
});

test("a wrong flag stops serve with a message", () => {
  expect(run("serve", "--port", "70000")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("port: Too big"),
  });
});
