import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { REPOSITORY } from "../support/run";

export type Library = typeof import("handoff-contract") & typeof import("handoff-contract/tools");

export const CACHE: string = join(REPOSITORY, "node_modules/.cache");

/** Core and tools from the sources in `root`, bundled as they are published. tsx would name every closure as it is made. */
export async function bundle<More = unknown>(
  root: string,
  name: string,
  more: readonly string[] = [],
): Promise<Library & More> {
  const entries = ["core/src/index", "tools/src/index", ...more];
  const outfile = join(CACHE, `bench-${name}.mjs`);
  const source = (path: string): string => join(root, "packages", path);
  await build({
    stdin: { contents: entries.map((entry) => `export * from "./${entry}";`).join(""), resolveDir: source("") },
    alias: {
      "@handoff-contract/core": source("core/src/index.ts"),
      "@handoff-contract/core/internal": source("core/src/internal.ts"),
    },
    bundle: true,
    packages: "external",
    format: "esm",
    target: "es2022",
    outfile,
  });
  return import(pathToFileURL(outfile).href);
}

export const core: Library = await bundle(REPOSITORY, "current");
