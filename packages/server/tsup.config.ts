import { defineConfig } from "tsup";
import { viewerPage } from "./src/viewer/page";

export default defineConfig({
  entry: { index: "src/index.ts", cli: "src/cli/main.ts" },
  format: "esm",
  target: "node20",
  dts: { entry: "src/index.ts" },
  clean: true,
  esbuildPlugins: [
    {
      name: "built-viewer",
      setup(build) {
        build.onLoad({ filter: /src[\\/]viewer[\\/]page\.ts$/ }, async () => ({
          contents: `export async function viewerPage() { return ${JSON.stringify(await viewerPage())}; }`,
        }));
      },
    },
  ],
});
