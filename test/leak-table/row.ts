/** One way to hand off in one framework, run on the fixture in the integrations' `test-support/canaries.ts`. */
export interface Row {
  readonly framework: string;
  readonly kind: "default" | "best stock filter" | "contract";
  /** The API used, in Markdown. */
  readonly mechanism: string;
  /** Runs it, and returns the first request that the receiver's model got, less its tool definitions. */
  received(): Promise<unknown>;
}
