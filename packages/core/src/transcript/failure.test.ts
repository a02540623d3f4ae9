import { expect, it } from "vitest";
import { hasFailed } from "./failure";

const json = JSON.stringify;

it.each([
  ["shell", (code) => json({ output: "x", metadata: { exit_code: code } })],
  ["apply_patch", (code) => `Exit code: ${code}\nWall time: 0.1 seconds\nOutput:\nExit code: 7`],
  ["write_stdin", (code) => `Chunk ID: a1\nWall time: 0.1 seconds\nProcess exited with code ${code}\nOutput:\nx`],
  ["shell", (code) => json([{ stdout: "", stderr: "", outcome: { type: "exit", exitCode: code } }])],
  ["bash_code_execution", (code) => json({ type: "bash_code_execution_result", stdout: "", return_code: code })],
  ["python", (code) => json({ stdout: "", returncode: code })],
  ["ssh", (code) => json({ stdout: "", exit_status: code })],
  ["run", (code) => json({ stdout: "", stderr: "", code })],
  ["bash", (code) => `<returncode>${code}</returncode>\n<output>x</output>`],
  ["bash", (code) => `{'stdout': 'it\\'s \\'exit_code\\': 3', 'ok': True, 'returncode': ${code}}`],
  ["run_shell_command", (code) => `Output: x\nExit Code: ${code}\nProcess Group PGID: 12`],
  ["run_shell_command", (code) => json({ output: `Output: x\nExit Code: ${code}\nSignal: (none)` })],
])("goes by the exit code that %s reports, whatever the host's flag (%#)", (tool, output) => {
  expect([0, 1, 127, -1].map((code) => hasFailed(tool, output(code), false))).toEqual([false, true, true, true]);
});

it.each([
  ["shell", json([{ stdout: "", outcome: { type: "timeout" } }]), undefined, true],
  ["bash", "Exit code 2\nno such file", undefined, true],
  ["terminal", "no such file\n\nCommand exited with code 2\n", undefined, true],
  ["execute", "boom\n[Command failed with exit code 1]", undefined, true],
  ["bash", "Exit code 0\nfine", undefined, false],
  ["bash", "the last build:\nexit code 2", false, false],
  ["bash", "a\nexit code 2\nb", undefined, false],
  ["bash", "exit\nstatus: 200", undefined, false],
  ["ask_support", "Exit code 2", undefined, false],
  ["run", json({ stdout: "", code: 200 }), undefined, false],
  ["get_job", json({ stdout: "", exit_code: 1 }), undefined, false],
  ["job_status", json({ id: 7, exit_code: 1 }), undefined, false],
  ["shell", json({ output: json({ exit_code: 1 }), metadata: { exit_code: 0 } }), undefined, false],
])("%s returning %j with the flag %s has failed: %s", (tool, output, flag, failed) => {
  expect(hasFailed(tool, output, flag)).toBe(failed);
});

it("takes an MCP result's own word that it failed", () => {
  const content = [{ type: "text", text: "No such order" }];
  const results = [{ content, isError: true }, { content, isError: false }, { job: { isError: true } }];
  expect(results.map((result) => hasFailed("get_order", json(result), false))).toEqual([true, false, false]);
});

it.each([
  "Tool execution was not approved.",
  "An error occurred while parsing tool arguments. Please try again with valid JSON.",
])("takes a call that the OpenAI Agents SDK never ran for failed: %s", (output) => {
  expect(hasFailed("refund", output, undefined)).toBe(true);
  expect(hasFailed("read_log", `09:00 ${output}`, undefined)).toBe(false);
});

it.each([
  "Error rate is 2% over the last hour",
  "Error rates by region: eu 1%, us 3%",
  "Errors: 0",
  "Error budget: 43% left",
  "Error Budget exceeded on checkout",
  "Error count: 12",
  "Error log for 3 March\n09:00 timeout",
  "Error summary\n- 2 timeouts",
  "Error codes: E1 means low battery",
  "Error-free for 30 days",
  "Error handling is described in chapter 4",
  "Error.captureStackTrace(this)",
  "Error,Count\ntimeout,3",
  "Error: none\nRows: 4",
  "Error: 0, Warning: 2",
])("takes a report about errors for a result: %j", (output) => {
  expect([undefined, true].map((flag) => hasFailed("metrics", output, flag))).toEqual([false, true]);
});

it.each([
  "Error: null",
  "Error.NotFound: no such order",
  "Error messages: card declined",
  "Error report could not be created",
  "Error: null\n    at run (tool.js:4)",
  "Error",
  "Error: rate is too high",
  "Error: 0 rows were updated",
  "Error: None of the flights has seats",
  "Error 404",
  "Error code: 429",
  "Error. Try again",
  "Error, no such user",
  "Error - no such user",
  "Error rate limit exceeded",
  "Error count must be positive",
  "Error executing tool get_order: timeout",
  "Error handling request: timeout",
  "Error logging in",
  "Error reporting the incident",
  "Error from server (NotFound): no such pod",
  "Error response from daemon: no such image",
])("takes %j for a failure", (output) => expect(hasFailed("metrics", output, undefined)).toBe(true));
