import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { registerAgent } from "../../packages/server/src/identity/agents";
import { cliArguments } from "../../packages/server/src/test-support/mcp";
import { describeEachStore, sqliteStore, temporaryFolder } from "../../packages/server/src/test-support/stores";
import { connect, run } from "./fixtures/command";

const TOOLS = "save list load clear stats restart merge add_comment delete_comment append search".split(" ");

it.each([
  ["the 1.x client", "1.x"],
  ["the 2.x client", {}],
  ["the 2.x client on protocol 2026-07-28", { versionNegotiation: { mode: { pin: "2026-07-28" } } }],
])("serves %s over stdio", async (_, client) => {
  const mcp = await connect(await sqliteStore.createUrl(), { client });
  const { tools } = await mcp.client.listTools();
  expect(tools.map(({ name }) => name).sort()).toEqual(TOOLS.map((name) => `handoff_${name}`).sort());
  for (const tool of tools) {
    expect(tool).toMatchObject({
      outputSchema: { type: "object" },
      annotations: { readOnlyHint: expect.any(Boolean) },
    });
  }
  const conversation = "日本語🙂".repeat(70_000);
  await mcp.save("a", { conversation });
  expect((await mcp.ok("load", { key: "a" })).conversation === conversation).toBe(true);
  expect(JSON.parse((await mcp.call("list")).text)).toMatchObject([{ key: "a", conversation_bytes: 910_000 }]);
  expect(await mcp.refused("load", { key: "ghost" })).toMatch(/not found/);
});

describeEachStore("the command", (store) => {
  it("ends when its client does", async () => {
    expect(run(await store.createUrl(), "mcp")).toMatchObject({ status: 0, stdout: "", stderr: "" });
  });

  it("moves notes through a private file, which it never overwrites", async () => {
    const [from, to] = [await sqliteStore.createUrl(), await store.createUrl()];
    const file = join(temporaryFolder(), "notes.jsonl");
    const conversation = "日本語\u2028🙂\r\n".repeat(20_000);
    await (await connect(from)).save("a", { conversation });
    expect(run(from, "export", file)).toMatchObject({ status: 0, stderr: "Exported 1 note.\n" });
    if (process.platform !== "win32") expect(statSync(file).mode & 0o777).toBe(0o600);
    expect(run(from, "export", file)).toMatchObject({ status: 1, stderr: expect.stringContaining("already exists") });
    expect(run(from, "import", file, "--database", to).stderr).toMatch(/^Added 1 note;/);
    const { stdout } = run(to, "export");
    expect(stdout === readFileSync(file, "utf8") && JSON.parse(stdout).conversation === conversation).toBe(true);
  });
});

it("gives notes only to an owner who exists, and exports only a store that does", async () => {
  const url = await sqliteStore.createUrl();
  const file = join(temporaryFolder(), "notes.jsonl");
  expect(run(url, "export", file)).toMatchObject({ status: 1, stderr: expect.stringContaining("no database at") });
  await (await connect(url)).save("a");
  const { id } = await registerAgent(await sqliteStore.open(url), { name: "triage", capabilities: [] });
  run(url, "export", file);
  expect(run(url, "import", file, "--owner", "traige")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--owner"),
  });
  run(url, "import", file, "--owner", "triage");
  expect(JSON.parse(run(url, "export", "--owner", "triage").stdout)).toMatchObject({ owner: id, key: "a" });
});

it("refuses a damaged database in one line, and leaves it alone", () => {
  const path = join(temporaryFolder(), "handoffs.db");
  const damaged = "not a database\n".repeat(100);
  writeFileSync(path, damaged);
  expect(run(`file:${path}`, "mcp")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^error: .*damaged.*\n$/),
  });
  expect(readFileSync(path, "utf8")).toBe(damaged);
  expect(existsSync(`${path}-wal`)).toBe(false);
});

it("saves a typed handoff from one client, and loads it in another", async () => {
  const url = await sqliteStore.createUrl();
  const command = [process.execPath, ...cliArguments, "mcp", "--tools", "test/server/fixtures/notes-tools.ts"];
  const [sender, receiver] = await Promise.all([connect(url, { command, client: "1.x" }), connect(url)]);
  const added = (await sender.client.listTools()).tools.slice(TOOLS.length);
  expect(added.map(({ name }) => name).sort()).toEqual(["handoff_archived", "handoff_billing", "handoff_triage"]);
  expect(added.find(({ name }) => name === "handoff_triage").inputSchema.required).toContain("finding");

  const handoff = {
    finding: "truncated_extract",
    table: "orders",
    evidence: [{ claim: "The log stops early", source_call: "read_log" }],
    ruled_out: [],
    unmodeled_observations: "",
  };
  for (const fault of [
    { finding: "private hunch" },
    { notes: "private hunch" },
    { table: `ghp_${"a1B2".repeat(9)}` },
  ]) {
    const reason = await sender.refused("triage", { ...handoff, ...fault });
    expect(reason).toContain(Object.keys(fault)[0]);
    expect(reason).not.toContain(Object.values(fault)[0]);
  }
  const { key } = await sender.ok("triage", handoff);
  expect(await receiver.found({ tags: ["handoff_triage"] })).toEqual([key]);
  expect((await receiver.ok("load", { key })).conversation).toMatch(/truncated_extract.*only claimed.*stops early/s);

  const { finding: _, ...withoutFinding } = handoff;
  const archived = await sender.ok("archived", withoutFinding);
  expect(archived.redactions).toEqual([]);
  expect((await receiver.ok("load", { key: archived.key })).conversation).toMatch(/orders.*trace:/s);
});

it.each([
  ["test/server/fixtures/notes-clashing-tool.ts", /handoff_save is taken/],
  ["test/support/chromium.ts", /exports nothing made by defineHandoffTool/],
])("does not start with --tools %s", async (module, reason) => {
  const { status, stderr } = run(await sqliteStore.createUrl(), "mcp", "--tools", module);
  expect([status, stderr]).toEqual([1, expect.stringMatching(reason)]);
});

it("says which checks of --tools need the conversation, at the start and to a caller", async () => {
  const [url, args] = [
    await sqliteStore.createUrl(),
    ["mcp", "--tools", "test/server/fixtures/notes-checked-tools.ts"],
  ];
  const { status, stderr } = run(url, ...args);
  expect([status, ...stderr.trim().split("\n")]).toEqual([
    0,
    expect.stringMatching(/^warning: handoff_checked cannot be used here: .* checked fields \(id, done\)/),
    expect.stringMatching(/^warning: handoff_quoted requires quotes \(evidence\), .* cannot check them/),
  ]);
  const mcp = await connect(url, { command: [process.execPath, ...cliArguments, ...args] });
  expect(await mcp.refused("checked", { id: "A17" })).toMatch(/\(id, done\), and an MCP server does not see/);
  const { key } = await mcp.ok("quoted", { evidence: [{ claim: "c", source_call: "read_log", quote: "0 rows" }] });
  expect((await mcp.ok("load", { key })).conversation).toContain("only claimed");
});
