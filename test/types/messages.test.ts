import { join } from "node:path";
import ts from "typescript";
import { expect, it } from "vitest";
import base from "../../tsconfig.base.json" with { type: "json" };
import { REPOSITORY } from "../support/run";

const FILE = join(REPOSITORY, "test/types/program.ts");
const IMPORTS = `import type { Flow } from "handoff-contract/flow";
import { defineHandoffTool } from "handoff-contract/tools";
import { type Billing, configured, customerId, type State, state, toBilling } from "./support";`;

const { options } = ts.convertCompilerOptionsFromJson({ ...base.compilerOptions, baseUrl: "." }, REPOSITORY);
let text = "";
const editor = ts.createLanguageService({
  ...ts.sys,
  useCaseSensitiveFileNames: () => true,
  getCompilationSettings: () => options,
  getDefaultLibFileName: ts.getDefaultLibFilePath,
  getScriptFileNames: () => [FILE],
  getScriptVersion: (name) => (name === FILE ? text : ""),
  getScriptSnapshot: (name) => ts.ScriptSnapshot.fromString(name === FILE ? text : (ts.sys.readFile(name) ?? "")),
});

it.each([
  [
    "defineHandoffTool(toBilling, { fill: { question: customerId, teir: customerId } })",
    '"fill names a field that the contract does not have": "teir"',
  ],
  [
    "defineHandoffTool<Billing, State>(toBilling, { fill: { customer_di: customerId } })",
    "Did you mean to write 'customer_id'?",
  ],
  ['toBilling.project(state, { sensitive: ["notes", "customer.dbo"] })', `Did you mean '"customer.dob"'?`],
  ['toBilling.project<State>(state, { sensitive: ["customer.dbo"] })', `Did you mean '"customer.dob"'?`],
  ['toBilling.project(state, { sensitive: [...configured, "note"] })', '"the state has no such path": "note"'],
  [
    'declare const flow: Flow<"intake" | "payments">; flow.turn({ conversation: "", to: "intak" }, () => {})',
    `Did you mean '"intake"'?`,
  ],
])("the one error for %s says what is wrong", (code, message) => {
  text = IMPORTS + code;
  const errors = editor.getSemanticDiagnostics(FILE);
  expect(errors.map((error) => ts.flattenDiagnosticMessageText(error.messageText, "\n"))).toEqual([
    expect.stringContaining(message),
  ]);
});

it.each([
  ['toBilling.project(state, { sensitive: ["|"] })', "notes"],
  ['toBilling.project(state, { sensitive: ["notes", "customer.|"] })', "customer.dob"],
  ["defineHandoffTool(toBilling, { fill: { | } })", "customer_id"],
])("an editor completes %s", (code, name) => {
  text = IMPORTS + code.replace("|", "");
  const completions = editor.getCompletionsAtPosition(FILE, IMPORTS.length + code.indexOf("|"), {});
  expect(completions?.entries.map((entry) => entry.name)).toContain(name);
});
