import { resolve } from "node:path";
import { HandoffError, readTranscript } from "handoff-contract";
import { checkCheckedFields } from "./checked-fields";
import { checkFlow } from "./flow";
import { checkPlantedCopies } from "./planted-copies";
import { checkQuotes } from "./quotes";
import { formatSection } from "./report";
import { InputError, type Run, readRuns } from "./runs";
import { checkTransfers } from "./transfers";
import { checkWholeRecords } from "./whole-records";

const USAGE = `Usage: npm run corpus -- FILE

FILE is a tau-bench results file: a JSON array of { task_id, info, traj } records.
Exits with 0 when every expectation holds, 1 when one fails, and 2 when FILE cannot be read.`;

function checkTranscripts(runs: readonly Run[]): void {
  runs.forEach(({ traj }, index) => {
    try {
      readTranscript(traj);
    } catch (error) {
      if (!(error instanceof HandoffError)) throw error;
      throw new InputError(`has an unreadable traj in record ${index + 1}: ${error.issues[0]?.message}`);
    }
  });
}

async function main([file, ...extra]: string[]): Promise<number> {
  if (file === "--help" || file === "-h") {
    console.log(USAGE);
    return 0;
  }
  if (!file || extra.length) {
    console.error(USAGE);
    return 2;
  }
  let runs: Run[];
  try {
    // npm runs scripts from the repository's root, and says in INIT_CWD where the user was.
    runs = readRuns(resolve(process.env.INIT_CWD ?? "", file));
    checkTranscripts(runs);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(`${file} ${error.message}`);
    return 2;
  }

  let failed = false;
  const checks = [checkWholeRecords, checkTransfers, checkPlantedCopies, checkQuotes, checkCheckedFields, checkFlow];
  for (const check of checks) {
    const section = await check(runs);
    console.log(`${formatSection(section)}\n`);
    failed ||= Object.values(section.expectations).includes(false);
  }
  return failed ? 1 : 0;
}

process.exitCode = await main(process.argv.slice(2));
