interface Output {
  write(text: string): unknown;
  readonly isTTY?: boolean;
  readonly columns?: number;
}

/** The parts of the process that commands use. */
export interface Host {
  readonly stdin: AsyncIterable<Uint8Array> & { readonly isTTY?: boolean };
  readonly stdout: Output;
  readonly stderr: Output;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly isStdinRedirected?: boolean;
}

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };

/** Plain text, or text in one style: `{ red: "refused" }`. */
export type Part = string | Partial<Record<keyof typeof STYLES, string>>;

const PROGRESS_MS = 100;

/** Escapes control and direction characters, so that logged text cannot move the cursor or pass for another line. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Results go to stdout; everything else goes to stderr. */
export class Terminal {
  private progressAt = 0;

  constructor(readonly host: Host) {}

  print(...parts: Part[]): void {
    this.writeLine(this.host.stdout, parts);
  }

  tell(...parts: Part[]): void {
    this.writeLine(this.host.stderr, parts);
  }

  printJson(value: unknown): void {
    this.endProgress();
    this.host.stdout.write(`${JSON.stringify(value, null, 2).split("\n").map(printable).join("\n")}\n`);
  }

  /** Rewrites one status line, on a terminal only. */
  showProgress(text: string): void {
    const { stderr, env } = this.host;
    if (!stderr.isTTY || env.TERM === "dumb" || Date.now() - this.progressAt < PROGRESS_MS) return;
    this.progressAt = Date.now();
    stderr.write(`\r\x1b[K${printable(text).slice(0, (stderr.columns || 80) - 1)}`);
  }

  endProgress(): void {
    if (this.progressAt) this.host.stderr.write("\r\x1b[K");
    this.progressAt = 0;
  }

  private writeLine(output: Output, parts: Part[]): void {
    const { NO_COLOR, TERM } = this.host.env;
    const hasColour = output.isTTY && !NO_COLOR && TERM !== "dumb";
    const texts = parts.map((part) => {
      if (typeof part === "string") return printable(part);
      const [style, text] = Object.entries(part)[0] as [keyof typeof STYLES, string];
      return hasColour ? `\x1b[${STYLES[style]}m${printable(text)}\x1b[0m` : printable(text);
    });
    this.endProgress();
    output.write(`${texts.join("")}\n`);
  }
}
