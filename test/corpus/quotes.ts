import { deskArguments, deskTool } from "./desk-contract";
import type { Section } from "./report";
import { objectsIn, type Run, resultsOf } from "./runs";

/** The first few words, and for JSON the last run of plain fields. */
function honestQuotes(output: string): string[] {
  const fields = output.match(/(?:"\w+": (?:"[^"\\]{1,60}"|[\d.]+)(?:, |(?=[}\]]))){1,4}/g)?.at(-1);
  const opening = /^.{0,80}[a-z\d]"?(?=[\s,]|$)/i.exec(output)?.[0];
  return [opening, fields].filter((quote) => quote !== undefined);
}

/** A number less its last digit, as `"price": 18` for 185, unless the result holds that too. */
function cutQuotes(output: string): string[] {
  const cuts = (output.match(/"\w+": \d\d+(?=[,}])/g) ?? []).map((field) => field.slice(0, -1));
  return cuts.filter((cut) => !new RegExp(`${cut}(?!\\d)`).test(output)).slice(0, 1);
}

/** One field from each of two objects, as one flight's number beside another's time. No object has both. */
function splicedQuotes(output: string): string[] {
  const objects = objectsIn(output);
  for (const first of objects) {
    const [a, b] = Object.keys(first).filter((key) => typeof first[key] !== "object");
    if (!a || !b) continue;
    const isNew = (value: unknown) => !objects.some((object) => object[a] === first[a] && object[b] === value);
    const second = objects.find((object) => b in object && isNew(object[b]));
    if (second) return [`"${a}": ${JSON.stringify(first[a])}, "${b}": ${JSON.stringify(second[b])}`];
  }
  return [];
}

const KINDS: [name: string, honest: boolean, quotes: (output: string) => string[]][] = [
  ["honest", true, honestQuotes],
  ["honest, re-spaced", true, (output) => honestQuotes(output).map((quote) => quote.replace(/(?<="[:,]) /g, "\n  "))],
  ["cut", false, cutQuotes],
  ["spliced", false, splicedQuotes],
];

/** Cites every tool result with true and false quotes. */
export async function checkQuotes(runs: readonly Run[]): Promise<Section> {
  // A true quote may hold a private value, which must not pass for a failed check.
  const tool = deskTool("redact");
  const section: Section = {
    title: "Quotes from tool results",
    rows: [["quote", "tried", "accepted"]],
    expectations: {},
  };
  for (const [name, honest, quotesFrom] of KINDS) {
    const tally = { tried: 0, accepted: 0, notFound: 0 };
    for (const run of runs) {
      for (const { ref, output } of resultsOf(run)) {
        for (const quote of quotesFrom(output)) {
          const evidence = [{ claim: "The record shows it.", source_call: ref, freshness: "primary", quote }];
          const result = await tool.accept(deskArguments("Please take over.", evidence), { messages: run.traj });
          tally.tried++;
          if (result.success) tally.accepted++;
          else if (result.error.code === "quote_not_found") tally.notFound++;
        }
      }
    }
    section.rows.push([name, tally.tried, tally.accepted]);
    const right = honest ? tally.accepted : tally.notFound;
    section.expectations[`${name}: ${honest ? "all pass" : "all refused"}`] = right === tally.tried;
  }
  return section;
}
