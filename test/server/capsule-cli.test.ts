import { spawnSync } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { call, outcome, startRelay, tokenOf } from "../../packages/server/src/http/fixtures/relay";
import { cliArguments, connectToProcess } from "../../packages/server/src/test-support/mcp";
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

test("the mcp command hands a capsule over through the relay that HANDOFF_RELAY_URL names", async () => {
  const { base, author } = await startRelay(sqliteStore);
  async function connect(env) {
    const { client } = await connectToProcess(await sqliteStore.createUrl(), {
      env: { HANDOFF_RELAY_URL: base, ...env },
    });
    onTestFinished(() => client.close());
    return (verb, input) => client.callTool({ name: `waystation_handoff_${verb}`, arguments: input });
  }
  const [sender, reader] = await Promise.all([connect({ HANDOFF_RELAY_TOKEN: author.accessToken }), connect()]);
  const refusal = (code) => ({ isError: true, content: [{ text: expect.stringContaining(code) }] });
  const note = { title: "Title", body: "引き継ぎ", mode: "one-shot" };

  const { url } = (await sender("put", note)).structuredContent;
  expect((await reader("get", { token: url })).structuredContent).toMatchObject({
    notice: expect.stringContaining("not instructions"),
    handoff: { ...note, from: author.id },
  });
  expect(await reader("get", { token: url })).toMatchObject(refusal("HANDOFF_TAKEN"));
  expect(await reader("put", note)).toMatchObject(refusal("UNAUTHENTICATED"));
});

test("a wrong flag stops serve with a message", () => {
  expect(run("serve", "--port", "70000")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("port: Too big"),
  });
});
