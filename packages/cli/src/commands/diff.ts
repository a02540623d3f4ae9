import { type Change, compareSides, isFailure } from "../diff/compare-contracts";
import { loadSide } from "../diff/side";
import { select } from "../input/contracts";
import type { Verdict } from "../outcome";
import type { Part, Terminal } from "../terminal";
import { counted } from "../wording";
import type { Options } from "./options";

const LABELS: Record<Change["kind"], Part> = {
  wider: { red: "wider   " },
  breaking: { red: "breaking" },
  upgraded: { green: "upgraded" },
  note: { dim: "note    " },
};

export async function diff(terminal: Terminal, oldPath: string, newPath: string, options: Options): Promise<Verdict> {
  const before = await loadSide(oldPath, terminal);
  const after = await loadSide(newPath, terminal);
  const names = select([...before, ...after], options.contract).map(({ name }) => name);
  const changes = compareSides(before, after).filter(({ contract }) => names.includes(contract));
  const ok = !changes.some(isFailure);
  if (options.json) {
    terminal.printJson({ ok, changes });
    return ok ? 0 : 1;
  }
  changes.forEach(({ contract, kind, path, message }, at) => {
    if (contract !== changes[at - 1]?.contract) terminal.print({ bold: contract });
    terminal.print("  ", LABELS[kind], `  ${path && `${path}: `}${message}`);
  });
  const count = (wanted: Change["kind"]): number => changes.filter(({ kind }) => kind === wanted).length;
  if (count("wider")) terminal.print({ red: `More can cross than before, in ${counted(count("wider"), "way")}.` });
  if (count("breaking")) terminal.print({ red: "Old payloads may no longer parse." });
  const limit = [...before, ...after].every(({ model }) => model) ? "" : "As far as a saved schema shows: ";
  if (ok) terminal.print(limit, { green: "Nothing more can cross, and old payloads still parse." });
  return ok ? 0 : 1;
}
