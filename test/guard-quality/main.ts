import { resolve } from "node:path";
import { formatSection, type Section } from "../corpus/report";
import { checkAgentLeak } from "./agentleak";
import { checkAuditOnAgentLeak, checkAuditOnTauBench } from "./audit";
import { checkCodingText, checkTranscripts } from "./false-alarms";
import { checkFlowsOnAgentLeak } from "./flows";
import { checkDetectors } from "./personal-data";
import { checkPrintedForms } from "./printed-forms";

const [data, ...extra] = process.argv.slice(2);
if (extra.length || data?.startsWith("-")) {
  console.error(`Usage: npm run guard-quality -- [FOLDER]

FOLDER holds agentleak-sample.jsonl, tau-bench-airline.json and a folder of transcripts. Without it, only generated
data and this repository's dependencies are used. Exits with 1 when a target is missed.`);
  process.exit(2);
}

const checks: (() => Section | Promise<Section>)[] = [
  () => checkDetectors(2000),
  () => checkPrintedForms(100),
  checkCodingText,
];
if (data) {
  // npm runs scripts from the repository's root, and says in INIT_CWD where the user was.
  const folder = resolve(process.env.INIT_CWD ?? "", data);
  checks.push(
    () => checkTranscripts(folder),
    () => checkAgentLeak(folder),
    () => checkFlowsOnAgentLeak(folder),
    () => checkAuditOnTauBench(folder),
    () => checkAuditOnAgentLeak(folder),
  );
}
for (const check of checks) {
  const section = await check();
  console.log(`${formatSection(section)}\n`);
  if (Object.values(section.expectations).includes(false)) process.exitCode = 1;
}
