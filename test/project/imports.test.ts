import { dirname, join } from "node:path";
import ts from "typescript";
import { expect, it } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import base from "../../tsconfig.base.json" with { type: "json" };
import { sources } from "./sources";

// A package may import the packages listed for it.
const PACKAGES = {
  core: [],
  tools: ["core"],
  integrations: ["core", "tools"],
  testing: ["core", "tools"],
  cli: ["core"],
  server: ["core/src/credentials.ts", "integrations/src/capsules"],
};

// Bundled into the command, so that installing the library does not bring them.
const BUNDLED_IN_CLI = ["@streamparser/json", "@eslint-community/regexpp"];

// Within a package, a folder may import itself and the rows above its own. Files at the top may import any.
const LAYERS = {
  core: [
    ["errors", "limits", "process-wide"],
    ["steps", "text"],
    ["shape", "transcript"],
    ["slots", "schema", "guard"],
    ["labels"],
    ["pipeline", "pii"],
    ["envelope"],
    ["contract", "misses"],
  ],
  tools: [["archive"], ["handoff", "appeal"]],
  integrations: [["shared"], ["openai-agents", "langgraph", "ai-sdk", "mastra", "a2a", "otel", "capsules", "flow"]],
  server: [
    ["store"],
    ["identity"],
    ["notes", "capsules"],
    ["viewer", "web"],
    ["mcp"],
    ["http"],
    ["start-server"],
    ["cli"],
  ],
};

const placeOf = (path) => {
  const [, name, , folder] = path.split("/");
  return { name, folder: folder?.replace(/\.ts$/, "") };
};

function faultIn(file, specifier) {
  const from = placeOf(file);
  const [aliased] = base.compilerOptions.paths[specifier] ?? [];
  if (!aliased && !specifier.startsWith(".")) {
    if (specifier.startsWith("node:")) return ["core", "tools"].includes(from.name) && "must run without Node";
    if (specifier === "zod" && from.name !== "server")
      return !file.endsWith("/zod3.ts") && 'may be zod 3. Import "zod/v4"';
    const dependency = specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
    return (
      from.name !== "server" &&
      !(from.name === "cli" && BUNDLED_IN_CLI.includes(dependency)) &&
      !(dependency in { ...manifest.dependencies, ...manifest.peerDependencies }) &&
      "is not declared"
    );
  }
  const target = join(aliased ?? join(dirname(file), specifier));
  if (target === "package.json") return false;
  const to = placeOf(target);
  if (to.name !== from.name)
    return !PACKAGES[from.name].some((allowed) => target.startsWith(`packages/${allowed}`)) && "points right";
  const [row, targetRow] = [from, to].map(
    ({ folder }) => LAYERS[from.name]?.findIndex((folders) => folders.includes(folder)) ?? -1,
  );
  return row >= 0 && to.folder !== from.folder && targetRow >= row && "points right";
}

const imports = new Map(
  sources.map(({ file, text }) => [file, ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName)]),
);

it("imports point one way", () => {
  const faults = [...imports].flatMap(([file, specifiers]) =>
    specifiers.flatMap((specifier) => {
      const fault = faultIn(file, specifier);
      return fault ? `${file}: ${specifier} ${fault}` : [];
    }),
  );
  expect(imports.size).toBeGreaterThan(100);
  expect(faults).toEqual([]);
});

function cyclesIn(graph) {
  const cycles = [];
  const done = new Set();
  const visit = (file, trail) => {
    if (trail.includes(file)) return cycles.push([...trail.slice(trail.indexOf(file)), file].join(" > "));
    if (done.has(file)) return;
    for (const specifier of graph.get(file) ?? []) visit(`${join(dirname(file), specifier)}.ts`, [...trail, file]);
    done.add(file);
  };
  for (const file of graph.keys()) visit(file, []);
  return cycles;
}

it("no file imports itself, even by way of a type", () => {
  expect(cyclesIn(imports)).toEqual([]);
  expect(cyclesIn(new Map(Object.entries({ "a.ts": ["./b"], "b.ts": ["./a"] })))).toEqual(["a.ts > b.ts > a.ts"]);
});

it.each([
  ["packages/core/src/shape/pick.ts", "../pipeline/run"],
  ["packages/core/src/shape/pick.ts", "@handoff-contract/tools"],
  ["packages/core/src/shape/pick.ts", "zod"],
  ["packages/tools/src/archive/archive.ts", "node:fs"],
  ["packages/integrations/src/mastra/index.ts", "../langgraph/index"],
  ["packages/integrations/src/langgraph/index.ts", "langchain"],
  ["packages/server/src/notes/note.ts", "@handoff-contract/core"],
])("would notice %s importing %s", (file, specifier) => {
  expect(faultIn(file, specifier)).toBeTruthy();
});
