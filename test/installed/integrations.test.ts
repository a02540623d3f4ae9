import { cpSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { REPOSITORY } from "../support/run";
import { installInEmptyProject, type Project } from "./support";

const FRAMEWORKS = ["openai-agents", "langgraph", "ai-sdk", "mastra", "a2a"];
const PACKAGES = [...Object.keys(manifest.peerDependenciesMeta), "langchain", "express"];

// The versions that the workspace tests. Unpinned, npm would choose older majors for Node 20.
function pinned(name) {
  const folder = name === "fast-check" ? "." : "packages/integrations";
  return `${name}@${createRequire(import.meta.url)(join(REPOSITORY, folder, "node_modules", name, "package.json")).version}`;
}

let project: Project;
beforeAll(async () => {
  project = await installInEmptyProject([...PACKAGES.map(pinned), `tsx@${manifest.devDependencies.tsx}`]);
  cpSync(join(REPOSITORY, "examples"), join(project.dir, "examples"), {
    recursive: true,
    filter: (path) => !path.endsWith("node_modules"),
  });
});
afterAll(() => project?.remove());

it.each(FRAMEWORKS)("the %s example runs on the tarball", async (name) => {
  const { code, stderr } = await project.run("node", ["--import", "tsx", `examples/${name}/main.ts`]);
  expect(code, stderr).toBe(0);
});

it("every entry point exports the same names to ESM and CommonJS", async () => {
  const specifiers = Object.keys(manifest.exports).flatMap((subpath) =>
    subpath.endsWith(".json") ? [] : join(manifest.name, subpath),
  );
  const namesWith = async (load, file) => {
    project.write(
      file,
      `Promise.all(${JSON.stringify(specifiers)}.map((name) => ${load}(name))).then((all) => console.log(JSON.stringify(all.map((one) => Object.keys(one).sort()))));`,
    );
    const { code, stdout, stderr } = await project.run("node", [file]);
    expect(code, stderr).toBe(0);
    return JSON.parse(stdout);
  };
  const esm = await namesWith("import", "names.mjs");
  expect(esm.every((names) => names.length)).toBe(true);
  expect(await namesWith("require", "names.cjs")).toEqual(esm);
});
