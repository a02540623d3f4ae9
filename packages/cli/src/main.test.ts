import { expect, test } from "vitest";
import { run } from "../../../test/support/run";
import { fixture, IMPORTS, scratch } from "./fixtures/harness";

const command = (...args) => run(process.execPath, ["--import", "tsx", fixture("../main.ts"), ...args]);

test("a module that logs and leaves a timer running spoils neither stdout nor the exit", async () => {
  const source = `${IMPORTS}console.log("connecting"); setInterval(() => {}, 1000);
    export default defineAllowlist({ name: "a", fields: { password: z.string() } });`;
  const { code, stdout, stderr } = await command("check", scratch({ "m.ts": source })("m.ts"), "--json");
  expect([code, JSON.parse(stdout).ok, stderr]).toEqual([1, false, "connecting\n"]);
});

test("a failure that the module leaves behind exits with 2, and no stack", async () => {
  const source = 'Promise.reject(new Error("no database")); await new Promise((resolve) => setTimeout(resolve, 500));';
  const result = await command("check", scratch({ "m.ts": source })("m.ts"));
  expect(result).toEqual({ code: 2, stdout: "", stderr: "error: no database\n" });
});
