/** Marks a tool result as read from an archive. Stored histories hold it, so later releases must keep recognising it. */
export const APPEAL_STAMP: RegExp = /Appeal (\d+) of \d+ on <([^\s<>]+)>/;
