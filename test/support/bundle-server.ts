import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build, type Plugin } from "esbuild";
import type { TestProject } from "vitest/node";
import server from "../../packages/server/package.json" with { type: "json" };
import { REPOSITORY } from "./run";

const SERVER = join(REPOSITORY, "packages/server");

/** The pages are bundled from files that lie beside their module. */
const sourceUrls: Plugin = {
  name: "source-urls",
  setup({ onLoad }) {
    onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replaceAll("import.meta.url", JSON.stringify(pathToFileURL(path))),
      loader: "ts",
    }));
  },
};

/** Vitest's global setup. Tests start the server's command some hundred times, and tsx would be most of each start. */
export default async function bundleServer(project: TestProject): Promise<() => void> {
  // Here the bundle finds the server's dependencies.
  const outdir = mkdtempSync(join(SERVER, "node_modules/.command-"));
  const bundle = async (): Promise<void> => {
    await build({
      entryPoints: [join(SERVER, "src/cli/main.ts")],
      outdir,
      outExtension: { ".js": ".mjs" },
      bundle: true,
      splitting: true,
      format: "esm",
      platform: "node",
      external: Object.keys({ ...server.dependencies, ...server.devDependencies }),
      plugins: [sourceUrls],
    });
  };
  await bundle();
  project.onTestsRerun(bundle);
  process.env.HANDOFF_TEST_SERVER_COMMAND = join(outdir, "main.mjs");
  return () => rmSync(outdir, { recursive: true });
}
