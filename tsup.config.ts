import { readFile, writeFile } from "node:fs/promises";
import { defineConfig } from "tsup";
import { lateBoundPeers } from "./build/late-bound-peers";
import manifest from "./package.json" with { type: "json" };
import base from "./tsconfig.base.json" with { type: "json" };

// The published entry points are the `handoff-contract` and `handoff-contract/…` paths of the base tsconfig.
const entry = Object.fromEntries(
  Object.entries(base.compilerOptions.paths)
    .filter(([name]) => name.split("/")[0] === "handoff-contract")
    .map(([name, [source]]) => [name.split("/")[1] ?? "index", source as string]),
);

const peers = new RegExp(`^(${Object.keys(manifest.peerDependenciesMeta).join("|")})(/|$)`);

/** The command's parsers of JSON and of patterns are bundled into it, and their licences have to go along. */
async function writeBundledLicences(): Promise<void> {
  const licences = ["@streamparser/json", "@eslint-community/regexpp"].map(
    async (name) => `${name}\n\n${await readFile(`node_modules/${name}/LICENSE`, "utf8")}`,
  );
  await writeFile("dist/cli.LICENSE.txt", (await Promise.all(licences)).join("\n\n"));
}

export default defineConfig([
  // Splitting keeps one copy of the shared code in each format.
  {
    entry: { ...entry, cli: "packages/cli/src/main.ts" },
    format: "esm",
    splitting: true,
    onSuccess: writeBundledLicences,
    noExternal: [peers],
    esbuildPlugins: [lateBoundPeers(peers)],
  },
  { entry, format: "cjs", splitting: true, define: { "import.meta.url": "__filename" } },
  // An install from git runs this, so it needs no framework and leaves checking types to `npm run lint`.
  { entry, format: ["esm", "cjs"], dts: { only: true, compilerOptions: { noCheck: true } } },
]);
