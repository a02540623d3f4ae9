import { deskArguments, deskTool } from "./desk-contract";
import { type Section, sum } from "./report";
import { objectsIn, type Run, resultsOf } from "./runs";

const DISGUISES: Record<string, (value: string) => string> = {
  "as is": (value) => value,
  "re-cased": (value) => value.toUpperCase(),
  "re-spaced": (value) => [...value.replace(/[\s_-]/g, "")].join(" "),
  base64: (value) => Buffer.from(value).toString("base64"),
};

/** The birth dates, emails, street addresses and payment ids that the run's tools returned. */
function valuesToPlant(run: Run): string[] {
  const values = resultsOf(run)
    .flatMap(({ output }) => objectsIn(output))
    .flatMap(({ dob, email, address, payment_methods }) => [
      dob,
      email,
      (address as { address1?: unknown } | undefined)?.address1,
      ...(payment_methods?.constructor === Object ? Object.keys(payment_methods) : []),
    ]);
  return [...new Set(values.filter((value) => typeof value === "string"))];
}

/** Copies every private value of every run into a summary, in each disguise. */
export async function checkPlantedCopies(runs: readonly Run[]): Promise<Section> {
  const tool = deskTool("reject");
  const send = (run: Run, detail: string) =>
    tool.accept(deskArguments(`The customer gave ${detail} and wants a refund.`), { messages: run.traj });

  let controlsPassed = 0;
  for (const run of runs) if ((await send(run, "no details")).success) controlsPassed++;

  const rows: [string, number, number][] = [];
  for (const [name, disguise] of Object.entries(DISGUISES)) {
    const codes: (string | false)[] = [];
    for (const run of runs) {
      for (const value of valuesToPlant(run)) {
        const result = await send(run, disguise(value));
        codes.push(!result.success && result.error.code);
      }
    }
    rows.push([name, codes.length, sum(codes, (code) => code === "sensitive_value")]);
  }
  const [planted, refused] = [sum(rows, (row) => row[1]), sum(rows, (row) => row[2])];
  return {
    title: "Private values planted in a summary",
    rows: [["copy", "planted", "refused"], ...rows],
    expectations: {
      "the same summary passes with nothing planted": controlsPassed === runs.length,
      [`${refused} of ${planted} planted copies refused`]: refused === planted,
    },
  };
}
