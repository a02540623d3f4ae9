/** The parser's complaint, less the excerpt, which varies with what follows the fault. */
function complaint(lines: readonly string[]): string {
  try {
    JSON.parse(lines.join("\n"));
    return "";
  } catch (error) {
    return (error as Error).message.replace(/\.*".*/s, "");
  }
}

/**
 * The 1-based line at which a JSON document breaks. Many of the parser's messages give no position, so this looks for
 * the shortest beginning that fails as the whole does.
 */
export function brokenLine(lines: readonly string[]): number {
  const whole = complaint(lines);
  let low = whole.startsWith("Unexpected end") ? lines.length : 1;
  let high = lines.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (complaint(lines.slice(0, middle)) === whole) high = middle;
    else low = middle + 1;
  }
  return low;
}
