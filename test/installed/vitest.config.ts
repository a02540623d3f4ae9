import { defineConfig } from "vitest/config";

const INSTALL_TIMEOUT = 15 * 60_000;

// These tests use what `npm run pack` wrote, so they have no alias to the source.
export default defineConfig({
  test: {
    include: ["test/installed/*.test.ts"],
    testTimeout: INSTALL_TIMEOUT,
    hookTimeout: INSTALL_TIMEOUT,
  },
});
