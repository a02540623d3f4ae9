/** 0 for fine, 1 for a finding. */
export type Verdict = 0 | 1;

/** A wrong call or unreadable input: the message is printed alone, and the exit code is 2. */
export class UsageError extends Error {}

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: "no such file or folder",
  ENOTDIR: "no such file or folder",
  EISDIR: "is a folder, not a file",
  EACCES: "permission denied",
  ENOSPC: "the disk is full",
};

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function fileError(name: string, error: unknown): UsageError {
  if (error instanceof UsageError) return error;
  return new UsageError(`${name}: ${FILE_PROBLEMS[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error)}`);
}
