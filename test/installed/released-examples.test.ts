// The examples of release 0.1.0, as they were, against today's tarballs. They are a fixture: never edit them.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { parse } from "yaml";
import manifest from "../../package.json" with { type: "json" };
import base from "../../tsconfig.base.json" with { type: "json" };
import { REPOSITORY } from "../support/run";
import { buildSqlite, createProject, type Project, tarballOf } from "./support";

const EXAMPLES = join(import.meta.dirname, "fixtures/examples-0.1.0");
const files = readdirSync(EXAMPLES, { recursive: true })
  .filter((name) => /\.(ts|json)$/.test(name))
  .sort();
const read = (name) => readFileSync(join(EXAMPLES, name), "utf8");

let project: Project;
beforeAll(async () => {
  const { catalog } = parse(readFileSync(join(REPOSITORY, "pnpm-workspace.yaml"), "utf8"));
  const versions = { ...catalog, ...manifest.devDependencies };
  const names = Object.keys(JSON.parse(read("package.json")).devDependencies);
  const packages = [...names, "@types/node", "fast-check", "tsx", "vitest"].map((name) => `${name}@${versions[name]}`);
  const tarballs = [tarballOf("handoff-contract"), tarballOf("handoff-contract-server")];
  project = await createProject([...tarballs, ...packages, "--ignore-scripts"]);
  await buildSqlite(project);
  cpSync(EXAMPLES, join(project.dir, "examples"), { recursive: true });
});
afterAll(() => project?.remove());

it("are the files of that release", () => {
  const digest = createHash("sha256").update(JSON.stringify(files.map((name) => [name, read(name)])));
  expect(digest.digest("hex")).toBe("27ca313b091ccee8326fe7bb7472db5532538280659887cb1a8f7b1816552d0d");
});

it("compile", async () => {
  const { paths: _, ...compilerOptions } = base.compilerOptions;
  project.write("tsconfig.json", JSON.stringify({ compilerOptions, include: ["examples"] }));
  expect(await project.run(join(REPOSITORY, "node_modules/.bin/tsc"), [])).toMatchObject({ code: 0, stdout: "" });
});

// Each example asserts what it shows.
it.each(files.filter((name) => name.endsWith("main.ts")))("%s runs", async (name) => {
  const { code, stdout, stderr } = await project.run("node", ["--import", "tsx", `examples/${name}`]);
  expect(code, stderr).toBe(0);
  expect(stdout).not.toBe("");
});

it("the leak test passes, and its snapshot of a failure still holds", async () => {
  const { stdout } = await project.run("npx", ["--no", "--", "vitest", "run", "--reporter=json"]);
  expect(JSON.parse(stdout), stdout).toMatchObject({ numPassedTests: 2, numFailedTests: 0 });
});
