import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { REPOSITORY } from "../support/run";

const outfile = join(REPOSITORY, "node_modules/.cache/bench-core.mjs");
await build({
  entryPoints: [join(REPOSITORY, "packages/core/src/index.ts")],
  bundle: true,
  packages: "external",
  format: "esm",
  target: "es2022",
  outfile,
});

/** Core, bundled as it is published. tsx would name every closure as it is made, a cost that users do not pay. */
export const core: typeof import("handoff-contract") = await import(pathToFileURL(outfile).href);
