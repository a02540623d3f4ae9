import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";
import { expect, it } from "vitest";
import base from "../../tsconfig.base.json" with { type: "json" };
import { REPOSITORY } from "../support/run";

const pages = [
  "README.md",
  "packages/server/README.md",
  ...readdirSync(join(REPOSITORY, "docs"), { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
].map((path) => ({ path, text: readFileSync(join(REPOSITORY, path), "utf8") }));

/** Type-checks each source as a module in examples/, where the frameworks are installed. */
function typeErrorsIn(sources) {
  const { options } = ts.convertCompilerOptionsFromJson(
    { ...base.compilerOptions, moduleDetection: "force", baseUrl: "." },
    REPOSITORY,
  );
  const files = new Map(sources.map((source, index) => [join(REPOSITORY, "examples", `snippet-${index}.ts`), source]));
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (name) => files.get(name)?.code ?? readFile(name);
  const program = ts.createProgram([...files.keys()], options, host);
  return [...files].flatMap(([name, { place }]) => {
    const file = program.getSourceFile(name);
    const diagnostics = [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)];
    return diagnostics.map(({ messageText }) => `${place}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`);
  });
}

it("every TypeScript snippet type-checks, and the commonest mistakes read as sentences", () => {
  const snippets = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/^ *```ts\n(.*?)^ *```/gms)].map((match) => ({
      place: `${path}:${text.slice(0, match.index).split("\n").length}`,
      code: match[1],
    })),
  );
  const imports = `import { certainty, defineAllowlist } from "handoff-contract"; import { toBilling } from "./contracts/support-to-billing";`;
  const fields = `question: "", customer_id: "", findings: []`;
  const mistakes = [
    `toBilling.adapter({ map: (state: { notes: string }) => ({ ...state, ${fields} }) });`,
    `defineAllowlist({ name: "t", fields: { sure: certainty("tabel") } });`,
    `toBilling.render({ ${fields} });`,
  ].map((code) => ({ place: "mistake", code: imports + code }));

  expect(snippets.length).toBeGreaterThan(10);
  expect(typeErrorsIn([...snippets, ...mistakes])).toEqual([
    expect.stringMatching(/^mistake: .*"map returns fields that the contract does not list": "notes"/s),
    expect.stringMatching(/^mistake: .*names a field that the contract does not have": "tabel"/s),
    expect.stringMatching(/^mistake: .*made by project\(\), parse\(\) or an adapter/s),
  ]);
}, 300_000);

it("every relative link leads to a file, and to a heading where it names one", () => {
  const anchorsOf = (file) =>
    [...readFileSync(file, "utf8").matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/\]\((?!\w+:)([^)#\s]*)(?:#([^)]+))?\)/g)].flatMap(([link, target, anchor]) => {
      const file = join(REPOSITORY, target ? join(dirname(path), target) : path);
      return existsSync(file) && (!anchor || anchorsOf(file).includes(anchor)) ? [] : `${path}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});
