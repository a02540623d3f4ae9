import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import base from "./tsconfig.base.json" with { type: "json" };

const alias = Object.entries(base.compilerOptions.paths).map(([name, [source]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(source as string, import.meta.url)),
}));

export default defineConfig({
  resolve: { alias },
  test: {
    include: ["{packages,examples,test}/**/*.test.ts"],
    exclude: ["**/node_modules/**", "**/fixtures/**", "test/installed/**"],
    typecheck: { include: ["{packages,test}/**/*.test-d.ts"], tsconfig: "tsconfig.json" },
    globalSetup: [fileURLToPath(new URL("test/support/bundle-server.ts", import.meta.url))],
    maxWorkers: "100%",
    // A guard against hangs, not a speed target: some tests start processes on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    env: { MASTRA_TELEMETRY_DISABLED: "1", OPENAI_AGENTS_DISABLE_TRACING: "1", LANGSMITH_TRACING: "false" },
  },
});
