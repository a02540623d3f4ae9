const CAPSULE_ERROR = Symbol.for("handoff-contract.CapsuleError");

/** A relay refused, or could not be reached. Safe to log: it holds no token and no content. */
export class CapsuleError extends Error {
  override readonly name = "CapsuleError";
  /**
   * The relay's code, such as `HANDOFF_EXPIRED`, `HANDOFF_TAKEN` or `NOT_FOUND`; or the client's own:
   * `INVALID_LINK`, `NO_ANSWER` (the request may still have taken effect) or `INVALID_RESPONSE`.
   */
  readonly code: string;
  /** The HTTP status, if an answer came. */
  readonly status: number | undefined;
  /** How long the relay asked the caller to wait. */
  readonly retryAfterSeconds: number | undefined;

  constructor(code: string, message: string, details: { status?: number; retryAfterSeconds?: number } = {}) {
    super(message);
    this.code = code;
    this.status = details.status;
    this.retryAfterSeconds = details.retryAfterSeconds;
    Object.defineProperty(this, CAPSULE_ERROR, {});
  }

  // The ESM and CJS builds can both be loaded.
  static override [Symbol.hasInstance](value: unknown): value is CapsuleError {
    return CAPSULE_ERROR in Object(value);
  }
}
