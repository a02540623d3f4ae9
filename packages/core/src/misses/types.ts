/** Observations that seem to be about one thing. */
export interface MissTheme {
  /** A name for the missing field, from the theme's commonest words. */
  readonly field: string;
  readonly count: number;
  /** The first five distinct observations, each cut at 500 characters. They are a model's text. */
  readonly examples: readonly string[];
  /** Whether the theme has reached `suggestAt`. */
  readonly suggested: boolean;
}

/** The misses of one version of one contract. */
export interface MissReport {
  readonly contract: string;
  readonly version: number;
  readonly handoffs: number;
  readonly misses: number;
  /** `misses / handoffs`, from 0 to 1. */
  readonly rate: number;
  /** The largest, in order of size. There are at most `maxThemes`. */
  readonly themes: readonly MissTheme[];
  /** The misses that no theme here counts, because there were too many themes or because `embed` failed. */
  readonly dropped: number;
}

/** How a miss tracker groups observations, and whom it tells. */
export interface MissTrackerOptions {
  /** How many observations on one theme make a suggestion. Default: 3. */
  suggestAt?: number | undefined;
  /** Called once for each theme, when it reaches `suggestAt`. */
  onSuggestion?: ((suggestion: MissTheme & Pick<MissReport, "contract" | "version">) => unknown) | undefined;
  /** Groups by meaning instead of by shared words. Called once for each miss. */
  embed?: ((observation: string) => ArrayLike<number> | PromiseLike<ArrayLike<number>>) | undefined;
  /** The cosine at which an observation joins a theme, above 0 and at most 1. Default: 0.2, or 0.6 with `embed`. */
  similarity?: number | undefined;
  /**
   * The themes reported for each version of a contract, at most 10,000. Five times as many are remembered, up to
   * 10,000, so that a rare one has time to recur. Default: 200.
   */
  maxThemes?: number | undefined;
}

/** Counts schema misses and finds their themes, for up to 200 versions of contracts. */
export interface MissTracker {
  /**
   * Counts one handoff. Without `embed` the work is done by the time it returns. If `embed` or `onSuggestion` fails,
   * the handoff is still counted and the promise rejects.
   */
  record(contract: { readonly name: string; readonly version: number }, payload: object): Promise<void>;
  /** One entry for each version of each contract, in the order first seen. */
  report(): MissReport[];
  /** The whole state as JSON text, examples included. Later releases can read it. */
  save(): string;
  /** Adds a saved state to this one, and suggests the themes that reach `suggestAt` by it. Merge each state once. */
  merge(saved: string): Promise<void>;
}
