import { type HandoffIssue, type IssueCode, type Path, refusal } from "../errors";
import { MAX_DEPTH } from "../limits";
import type { ObjectShape } from "./shape";

/** A string, number or key that the sender chose, as opposed to one that the schema lists. */
export interface FreeText {
  readonly text: string;
  readonly kind: "string" | "number" | "key";
  readonly path: Path;
  /** How much of `path` is declared. The rest is keys from the input, which must not be shown. */
  readonly declared: number;
}

/** A key that the contract does not list. It is input, so it must not be shown as it is. */
export interface UnlistedKey {
  readonly key: string;
  readonly parent: Path;
  readonly shape: ObjectShape;
}

/** What one pass of the projector found, and where it is now. */
export class Walk {
  readonly issues: HandoffIssue[] = [];
  readonly texts: FreeText[] = [];
  readonly unlisted: UnlistedKey[] = [];
  /** Where a union had several branches that could fit. */
  readonly contested: Path[] = [];
  /** While a union's branch is on trial: the declared paths that the input holds. */
  taken: Set<string> | undefined;
  /** A lower bound on the payload's size. */
  bytes = 0;

  constructor(
    readonly maxBytes: number,
    readonly path: (string | number)[] = [],
    // Trials of nested unions multiply, so all trials share one allowance of work.
    private readonly work = { steps: maxBytes * 4 + 1000 },
  ) {}

  fail(code: IssueCode, message: string): undefined {
    this.issues.push({ code, path: [...this.path], message });
  }

  /** Counts output, and stops the whole pass as soon as a limit is passed. */
  spend(bytes: number): void {
    this.bytes += bytes;
    if (this.bytes > this.maxBytes || --this.work.steps < 0) throw tooLarge(this.maxBytes, this.path.slice(0, 1));
    if (this.path.length > MAX_DEPTH) {
      throw refusal("too_deep", `cyclic, or nested deeper than the limit of ${MAX_DEPTH}`, this.path.slice(0, 1));
    }
  }

  addText(text: string, kind: FreeText["kind"], declared: number = this.path.length): void {
    this.spend(text.length);
    this.texts.push({ text, kind, path: [...this.path], declared });
  }

  startTrial(): Walk {
    const trial = new Walk(this.maxBytes, this.path, this.work);
    trial.bytes = this.bytes;
    trial.taken = new Set();
    return trial;
  }

  adopt(trial: Walk): void {
    this.bytes = trial.bytes;
    for (const issue of trial.issues) this.issues.push(issue);
    for (const text of trial.texts) this.texts.push(text);
    for (const key of trial.unlisted) this.unlisted.push(key);
    for (const path of trial.contested) this.contested.push(path);
    for (const path of trial.taken ?? []) this.taken?.add(path);
  }
}

export function tooLarge(maxBytes: number, path: Path = []): Error {
  return refusal("too_large", `the payload is over the limit of ${maxBytes} bytes (maxBytes)`, path);
}
