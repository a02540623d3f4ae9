import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer } from "handoff-contract-server";
import { expect, it, onTestFinished } from "vitest";
import { createProgram } from "../../packages/cli/src/program";
import { createProgram as createServerProgram } from "../../packages/server/src/cli/program";
import { connectToProcess } from "../../packages/server/src/test-support/mcp";

// Wording may change from release to release, so descriptions are not recorded.
const withoutProse = (value) =>
  `${JSON.stringify(value, (key, child) => (["description", "summary", "title"].includes(key) && typeof child === "string" ? undefined : child), 2)}\n`;

function usageOf(command, parents = []) {
  const words = [...parents, command.name()];
  const operands = command.registeredArguments.map(
    (one) => `${one.required ? "<" : "["}${one.name()}${one.variadic ? "..." : ""}${one.required ? ">" : "]"}`,
  );
  const options = command.options.map(({ flags, mandatory, argChoices, defaultValue, envVar }) =>
    [
      "   ",
      flags,
      mandatory && "required",
      argChoices?.join("|"),
      defaultValue !== undefined && `default ${defaultValue}`,
      envVar,
    ]
      .filter(Boolean)
      .join(" "),
  );
  return [[...words, ...operands].join(" "), ...options, ...command.commands.flatMap((child) => usageOf(child, words))];
}

it("the commands' flags are as recorded", async () => {
  const lines = [createProgram(), createServerProgram()].flatMap((program) => usageOf(program));
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot("recorded/commands.txt");
});

it("the MCP tools and the OpenAPI document are as recorded", async () => {
  const folder = mkdtempSync(join(tmpdir(), "handoff-surface-"));
  const database = `file:${join(folder, "handoffs.db")}`;
  const server = await startServer({ database, port: 0, log: () => {} });
  const session = await connectToProcess(database, { env: { HANDOFF_RELAY_URL: server.url } });
  onTestFinished(async () => {
    await session.client.close();
    await server.close();
    rmSync(folder, { recursive: true });
  });

  const { tools } = await session.client.listTools();
  expect(tools).toHaveLength(13);
  await expect(withoutProse(tools)).toMatchFileSnapshot("recorded/mcp-tools.json");
  const openApi = await (await fetch(`${server.url}/openapi.json`)).json();
  await expect(withoutProse(openApi)).toMatchFileSnapshot("recorded/openapi.json");
});
