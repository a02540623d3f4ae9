import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CompilerState, Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { afterAll, expect, it } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { REPOSITORY } from "../support/run";

const entries = [
  ...Object.entries(manifest.exports)
    .filter(([, target]) => target.import)
    .map(([subpath, target]) => ({
      name: subpath.slice(2) || "index",
      root: REPOSITORY,
      types: join(REPOSITORY, target.import.types),
    })),
  {
    name: "server",
    root: join(REPOSITORY, "packages/server"),
    types: join(REPOSITORY, "packages/server/dist/index.d.ts"),
  },
];

const scratch = mkdtempSync(join(tmpdir(), "handoff-api-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function configFor({ name, root, types }) {
  const compilerOptions = {
    strict: true,
    target: "es2022",
    module: "esnext",
    moduleResolution: "bundler",
    skipLibCheck: true,
    types: [],
  };
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(root, "package.json"),
    configObject: {
      projectFolder: root,
      mainEntryPointFilePath: types,
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions, files: entries.map((entry) => entry.types) } },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: scratch,
        reportTempFolder: scratch,
        includeForgottenExports: true,
      },
    },
  });
}

let compilerState: CompilerState;

it.each(entries)("the types of $name are as recorded", async (entry) => {
  const config = configFor(entry);
  compilerState ??= CompilerState.create(config, { additionalEntryPoints: entries.map(({ types }) => types) });
  const messageCallback = (message) => {
    message.handled = true;
  };
  Extractor.invoke(config, { localBuild: true, compilerState, messageCallback });
  const report = readFileSync(join(scratch, `${entry.name}.api.md`), "utf8");
  expect(report, "every exported name needs a doc comment").not.toMatch(/@public \(undocumented\)\nexport /);
  await expect(report).toMatchFileSnapshot(`../surface/recorded/${entry.name}.api.md`);
});
