import { isOutage } from "../store/store-error";

/** Every error code of the HTTP API, with its status. */
export const ERROR_STATUS = {
  INVALID_REQUEST: 400,
  INVALID_JSON: 400,
  CREDENTIAL_DETECTED: 400,
  UNKNOWN_RECIPIENT: 400,
  UNAUTHENTICATED: 401,
  INVALID_SIGNATURE: 401,
  STALE_TIMESTAMP: 401,
  NONCE_REUSED: 401,
  AGENT_DISABLED: 403,
  NOT_AUTHOR: 403,
  REGISTRATION_CLOSED: 403,
  HOST_NOT_ALLOWED: 403,
  ORIGIN_NOT_ALLOWED: 403,
  NOT_FOUND: 404,
  METHOD_NOT_ALLOWED: 405,
  REQUEST_TIMEOUT: 408,
  NAME_TAKEN: 409,
  TOO_MANY_HANDOFFS: 409,
  HANDOFF_EXPIRED: 410,
  HANDOFF_TAKEN: 410,
  HANDOFF_REVOKED: 410,
  TOO_LARGE: 413,
  UNSUPPORTED_MEDIA_TYPE: 415,
  RATE_LIMITED: 429,
  HEADERS_TOO_LARGE: 431,
  INTERNAL_ERROR: 500,
  READ_UNCONFIRMED: 500,
  STORE_UNAVAILABLE: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

/** Where a caller stands against one rate limit. */
export interface Allowance {
  limit: number;
  remaining: number;
  resetSeconds: number;
}

/** A refusal whose message is safe to send: it never repeats what the caller sent. */
export class RelayError extends Error {
  override readonly name = "RelayError";
  readonly code: ErrorCode;
  readonly allowance: Allowance | undefined;

  constructor(code: ErrorCode, message: string, options: { cause?: unknown; allowance?: Allowance } = {}) {
    super(message, options);
    this.code = code;
    this.allowance = options.allowance;
  }

  toJSON(): { ok: false; code: ErrorCode; error: string } {
    return { ok: false, code: this.code, error: this.message };
  }
}

export function rateLimited(allowance: Allowance): RelayError {
  return new RelayError("RATE_LIMITED", `Too many requests. Try again in ${allowance.resetSeconds} s.`, { allowance });
}

export function toRelayError(error: unknown): RelayError {
  if (error instanceof RelayError) return error;
  if (isOutage(error)) {
    const message = "The database is unavailable. Nothing was consumed; try again.";
    return new RelayError("STORE_UNAVAILABLE", message, { cause: error });
  }
  return new RelayError("INTERNAL_ERROR", "The server failed. Its log has the cause.", { cause: error });
}
