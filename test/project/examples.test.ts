import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { REPOSITORY, run } from "../support/run";

const examples = readdirSync(join(REPOSITORY, "examples"))
  .map((name) => `examples/${name}/main.ts`)
  .filter((path) => existsSync(join(REPOSITORY, path)));

// Each example asserts what it shows.
it.each(examples)("%s runs offline", async (path) => {
  const { code, stdout, stderr } = await run(process.execPath, ["--import", "tsx", path]);
  expect(code, stderr).toBe(0);
  expect(stdout).not.toBe("");
});
