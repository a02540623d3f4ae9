const SPEAKER = "(?:User|Assistant|Human|Claude|AI)";
// "## User", "**User**", "**User:**" or "User:" at the start of a line.
const MESSAGE_START = new RegExp(`^(?:#{1,6} {1,3}${SPEAKER}\\b|\\*\\*${SPEAKER}:?\\*\\*|${SPEAKER}:)`, "gim");

export function countMessages(conversation: string): number {
  return conversation.match(MESSAGE_START)?.length ?? 0;
}

/** The last `count` messages, behind a line that says what was left out. */
export function lastMessages(conversation: string, count: number): string {
  const starts = Array.from(conversation.matchAll(MESSAGE_START), (match) => match.index);
  if (starts.length <= count) return conversation;
  return `[Truncated: the last ${count} of ${starts.length} messages]\n\n${conversation.slice(starts.at(-count))}`;
}
