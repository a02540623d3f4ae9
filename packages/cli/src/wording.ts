export function number(value: number): string {
  return value.toLocaleString("en-US");
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${number(count)} ${count === 1 ? one : many}`;
}

/** Only none is "0.0%", and only all is "100.0%". */
export function percent(share: number): string {
  if (share > 0 && share < 0.001) return "<0.1%";
  return share > 0.999 && share < 1 ? ">99.9%" : `${(share * 100).toFixed(1)}%`;
}

/** Such as "a, b, and c". */
export function listed(items: readonly string[]): string {
  return new Intl.ListFormat("en").format(items);
}

export function titleOf(name: string, version: number): string {
  return `${name} v${version}`;
}

/** The text on one line, cut to a length. */
export function excerpt(text: string, length: number): string {
  const line = text.replace(/\s+/g, " ").trim();
  return line.length > length ? `${line.slice(0, length - 1).replace(/\p{Cs}$/u, "")}…` : line;
}
