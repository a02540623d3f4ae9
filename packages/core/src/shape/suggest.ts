function editDistance(a: string, b: string): number {
  let previous = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const substitution = (previous[j - 1] as number) + Number(a[i - 1] !== b[j - 1]);
      row[j] = Math.min(substitution, (previous[j] as number) + 1, (row[j - 1] as number) + 1);
    }
    previous = row;
  }
  return previous[b.length] as number;
}

function plain(name: string): string {
  return name.toLowerCase().replace(/[-_ ]/g, "");
}

/** The candidate that `name` is most likely a misspelling of. */
export function closestName(name: string, candidates: Iterable<string>): string | undefined {
  if (name.length > 100) return undefined;
  const wanted = plain(name);
  let best: string | undefined;
  let limit = wanted.length > 4 ? 3 : wanted.length > 2 ? 2 : 1;
  for (const candidate of candidates) {
    const distance = candidate.length > 100 ? limit : editDistance(wanted, plain(candidate));
    if (distance < limit) [best, limit] = [candidate, distance];
  }
  return best;
}

/** Ends a message about an unknown name. */
export function didYouMean(name: string, candidates: Iterable<string>): string {
  const closest = closestName(name, candidates);
  return closest ? `. Did you mean "${closest}"?` : "";
}
