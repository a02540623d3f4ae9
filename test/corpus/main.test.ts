import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, it } from "vitest";
import { readRuns } from "./runs";

const root = fileURLToPath(new URL("../..", import.meta.url));
const fixture = readFileSync(new URL("fixtures/made-up-runs.json", import.meta.url), "utf8");
const folder = mkdtempSync(join(tmpdir(), "corpus-"));
afterAll(() => rmSync(folder, { recursive: true }));

function save(content: string | Buffer) {
  const file = join(folder, "runs.json");
  writeFileSync(file, content);
  return file;
}

const corpus = (content: string) =>
  spawnSync(process.execPath, ["--import", "tsx", "test/corpus/main.ts", save(content)], {
    cwd: root,
    encoding: "utf8",
  });

it("counts what crosses, with and without the guard", () => {
  const { status, stdout } = corpus(fixture);
  expect(stdout).toMatch(/whole record \(control\) +1 +[\d,]+ +1 +1 +1\n/);
  expect(stdout).toMatch(/contract, nothing sensitive +1 +\d+ +1 +0 +1\n/);
  expect(stdout).toMatch(/contract +1 +\d+ +0 +0 +0\n/);
  expect(stdout).toMatch(/summary +\d+ +0 +0 of 1\n +contract +\d+ +0 +1 of 1/);
  expect(stdout).toContain("16 of 16 planted copies refused");
  expect(stdout).toMatch(/cut +3 +0\n +spliced +2 +0/);
  expect(stdout).toContain("1 of 1 looked-up records equal the latest real one");
  expect(stdout).toContain("1 of 1 writes are listed");
  expect(stdout).toContain("10 of 10 invented or altered ids are refused");
  expect(stdout).toContain("1 of 1 runs send no birth date");
  expect(stdout).toMatch(/without a flow \(control\) +1 +1 +1\n +in the flow +0 +0 +0\n/);
  expect(status).toBe(0);
});

it("exits with 1 when a private value crosses", () => {
  // No sensitive path leads to an address that the customer only typed.
  const { status, stdout } = corpus(fixture.replace("Please move", "Write to other@example.com and move"));
  expect(stdout).toContain("FAILED 1 private values crossed");
  expect(status).toBe(1);
});

it("exits with 2 on a file of another kind", () => {
  const { status, stderr } = corpus('[{ "task_id": 0, "info": {} }]');
  expect(stderr).toContain("is not a tau-bench results file (record 1, traj:");
  expect(status).toBe(2);
});

it("reads JSON Lines and UTF-16, and says what is wrong with other files", () => {
  const runs = JSON.parse(fixture);
  expect(readRuns(save(`${JSON.stringify(runs[0])}\r\n\r\n`.repeat(2)))).toEqual([runs[0], runs[0]]);
  expect(readRuns(save(Buffer.from(`\ufeff${fixture}`, "utf16le")))).toEqual(runs);
  expect(() => readRuns(save(""))).toThrow("holds no runs");
  expect(() => readRuns(save(fixture.slice(0, 200)))).toThrow("is neither JSON nor JSON Lines");
  expect(() => readRuns(join(folder, "missing.json"))).toThrow("cannot be read");
});
