import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cli, fixture, IMPORTS, scratch } from "../fixtures/harness";

const SIDES = ["before", "after"].map((name) => fixture(`../diff/fixtures/${name}.ts`));
const STORED = readFileSync(fixture("../diff/fixtures/approvals-1.json"), "utf8");
const judge = (content, ...flags) =>
  cli(["diff", ...SIDES, "--approvals", scratch({ "a.json": content })("a.json"), ...flags]);

test.each([
  ["as it was written", STORED],
  ["from Windows", Buffer.from(`\ufeff${STORED.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["reworded", STORED.replace(/"change": ".*"/g, '"change": "Größer", "ticket": 7')],
])("a file of version 1 approves its changes, %s", async (_, content) => {
  const { code, stdout } = await judge(content, "--json");
  const approved = JSON.parse(stdout).changes.filter((change) => change.approved);
  expect([code, approved.length]).toEqual([0, JSON.parse(STORED).approvals.length]);
});

test("each approval is needed, and --approve adds only what is missing", async () => {
  const { approvals } = JSON.parse(STORED);
  const file = scratch({ "a.json": JSON.stringify({ owner: "me", version: 1, approvals: approvals.slice(1) }) })(
    "a.json",
  );
  const args = ["diff", ...SIDES, "--approvals", file];
  expect((await cli(args)).code).toBe(1);
  expect((await cli([...args, "--approve", "Again"])).code).toBe(0);
  const again = { ...approvals[0], reason: "Again", approvedAt: expect.any(String), change: expect.any(String) };
  expect(JSON.parse(readFileSync(file, "utf8"))).toEqual({
    owner: "me",
    version: 1,
    approvals: [...approvals.slice(1), again],
  });
  expect((await cli([...args, "--old-approvals", file])).code).toBe(1);
});

test.each([
  ['{ "version": 2, "approvals": [] }', "Update handoff-contract"],
  ['{ "name": "my-package" }', "not an approvals file"],
  ["[]", "not an approvals file"],
  ['{ "version": 1, "approvals": [{ "change": "anything" }] }', "approval 1 lacks"],
  ['{ "version": 1,\n<<<<<<< HEAD\n', "a.json:2: not valid JSON"],
])("%j is refused, and left as it is", async (content, message) => {
  const file = scratch({ "a.json": content })("a.json");
  const { code, stderr } = await cli(["diff", ...SIDES, "--approvals", file, "--approve", "Why"]);
  expect([code, stderr, readFileSync(file, "utf8")]).toEqual([2, expect.stringContaining(message), content]);
});

test.each([
  [["--approve", "Why"], "--approve needs --approvals"],
  [["--approvals", "a.json", "--approve", " "], "needs a reason"],
  [["--approvals", "a.json", "--old-approvals", "absent.json"], "absent.json: no such file"],
])("%j is a wrong call", async (flags, message) => {
  expect(await cli(["diff", ...SIDES, ...flags])).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test("in a repository, an approval passes its own pull request and no other", async () => {
  const path = scratch();
  // A git hook that runs the tests sets variables that would point git at the project's own repository.
  const env = { PATH: process.env.PATH, HOME: path(".") };
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@example.com", ...args], {
      cwd: path("."),
      env,
      stdio: "pipe",
    });
  const write = (max) =>
    writeFileSync(
      path("src/contracts.ts"),
      `${IMPORTS}export default defineAllowlist({ name: "a", fields: { q: z.string().max(${max}) } });`,
    );
  const file = path("approvals.json");
  const gate = async (...flags) =>
    (await cli(["diff", path("base/src/contracts.ts"), path("src/contracts.ts"), "--approvals", file, ...flags])).code;
  function merge() {
    rmSync(path("base"), { recursive: true, force: true });
    git("add", ".");
    git("commit", "-m", "Change");
    git("worktree", "add", "--force", "--detach", "base", "HEAD");
  }
  git("init");
  mkdirSync(path("src"));
  write(10);
  merge();
  expect([await gate("--approve", "Nothing"), existsSync(file)]).toEqual([0, false]);

  write(20);
  expect([await gate(), await gate("--approve", "Longer questions"), await gate()]).toEqual([1, 0, 0]);
  write(30);
  expect(await gate()).toBe(1);
  write(20);
  merge();
  expect(await gate()).toBe(0);

  write(10);
  expect([await gate(), await gate("--approve", "Revert")]).toEqual([1, 0]);
  merge();
  write(20);
  expect([await gate(), await gate("--approve", "Longer after all"), await gate()]).toEqual([1, 0, 0]);
}, 60_000);

test("a pass claims nothing of an upgrade, and says what was not compared", async () => {
  const module = (rest) => `${IMPORTS}export default defineAllowlist({ name: "a", ${rest} });`;
  const path = scratch({
    "old.ts": module("fields: { q: z.string() }"),
    "new.ts": module("fields: { q: z.string().max(5) }, version: 2, upgrades: { 1: () => { throw 1; } }"),
  });
  const args = ["diff", path("old.ts"), path("new.ts")];
  const { code, stdout } = await cli(args);
  expect([code, stdout]).toEqual([0, expect.stringMatching(/which was not run.*Not compared:.*upgrades return/s)]);
  expect(stdout).not.toContain("still parse");
  expect(JSON.parse((await cli([...args, "--json"])).stdout)).toMatchObject({
    ok: true,
    changes: [{ contract: "a", kind: "upgraded", path: "q", message: expect.any(String) }, { kind: "note" }],
    notCompared: expect.arrayContaining([expect.stringContaining("not exported")]),
  });
});
