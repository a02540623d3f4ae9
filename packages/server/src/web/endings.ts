/** What a person reads in place of a note, by error code. */
export const ENDINGS = {
  HANDOFF_EXPIRED: ["This note has expired", "Its time ran out. Ask the sender for a new link."],
  HANDOFF_TAKEN: [
    "This note was already read",
    "It could be read only once. If that was not you, tell the sender that someone else has seen it.",
  ],
  HANDOFF_REVOKED: ["This note was withdrawn", "It can no longer be read. Ask the sender for a new link."],
  NOT_FOUND: [
    "There is no note at this link",
    "Check that the link is complete. A note addressed to one agent does not open in a browser.",
  ],
} as const;
