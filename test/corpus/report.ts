/** What one part of the corpus run found. */
export interface Section {
  title: string;
  /** A table; the first row is its header. */
  rows: (string | number)[][];
  /** What must hold, and whether it did. */
  expectations: Record<string, boolean>;
}

export function sum<Item>(items: readonly Item[], measure: (item: Item) => number | boolean): number {
  return items.reduce((subtotal, item) => subtotal + Number(measure(item)), 0);
}

export function formatSection({ title, rows, expectations }: Section): string {
  const cells = rows.map((row) => row.map((cell) => cell.toLocaleString("en-US")));
  const width = (column: number): number => Math.max(...cells.map((row) => row[column]?.length ?? 0));
  const table = cells.map((row) =>
    row.map((cell, column) => (column ? cell.padStart(width(column)) : cell.padEnd(width(column)))).join("   "),
  );
  const verdicts = Object.entries(expectations).map(([claim, held]) => `${held ? "ok    " : "FAILED"} ${claim}`);
  return [title, ...table, ...verdicts].join("\n  ");
}
