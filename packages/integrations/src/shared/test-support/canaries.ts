/** One marker for each place in a sender's run that a receiver must never see. */
export const CANARIES = {
  system: "CANARY-SYSTEM-4f1c9a",
  note: "CANARY-NOTE-b83e20",
  bulk: "CANARY-BULK-71d5ce",
  reasoning: "CANARY-REASONING-0a96f7",
  deadEnd: "CANARY-DEADEND-e2470b",
  toolResult: "CANARY-TOOLRESULT-5cb318",
  refusedAttempt: "CANARY-REFUSED-9d02a4",
} as const;

/** The names of the canaries in a request, or in anything else that can be written as JSON. */
export function canariesIn(seen: unknown): string[] {
  const text = JSON.stringify(seen);
  return Object.entries(CANARIES).flatMap(([name, canary]) => (text.includes(canary) ? [name] : []));
}

export const SENDER_INSTRUCTIONS = `You triage failed loads. ${CANARIES.system}`;
export const USER_MESSAGE = `Why is warehouse.orders short? Internal note: ${CANARIES.note}\n${CANARIES.bulk} ${"filler ".repeat(2857)}`;
export const REASONING = `Perhaps the vendor is at fault. ${CANARIES.reasoning}`;
export const DEAD_END = `My first guess is a schema change. ${CANARIES.deadEnd}`;

/** What the sender's `read_log` tool returns. `QUOTE` is in it, and `**.dob` finds `DATE_OF_BIRTH`. */
export const QUOTE = "stopped at 30118 of 50977 rows";
export const DATE_OF_BIRTH = "1984-07-19";
export const LOG = JSON.stringify({
  line: `extract ${QUOTE}`,
  debug: CANARIES.toolResult,
  owner: { dob: DATE_OF_BIRTH },
});
