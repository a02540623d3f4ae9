import type { HandoffIssue } from "@handoff-contract/core";
import { formatPath } from "@handoff-contract/core/internal";
import type { Part } from "../terminal";

export function issueLine({ code, path, message }: HandoffIssue): Part[] {
  return [`  ${path.length ? `${formatPath(path)}: ` : ""}${message} `, { dim: `[${code}]` }];
}
