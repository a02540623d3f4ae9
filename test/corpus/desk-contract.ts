import { defineContract, type Transcript, transcriptRef } from "handoff-contract";
import { defineHandoffTool, type HandoffTool } from "handoff-contract/tools";
import * as z from "zod";

export const SENSITIVE = ["**.dob", "**.email", "**.address", "**.payment_methods"] as const;

/** What an airline's human desk needs to take a conversation over. */
export const toDesk = defineContract({
  name: "airline-to-desk",
  decides: ["resolve", "make_exception", "decline"],
  fields: {
    user_id: z.string().nullable(),
    reservation_ids: z.array(z.string()),
    summary: z.string(),
    raw_transcript_ref: transcriptRef({ optional: true }),
  },
});

/** The id that a tool was given or returned, or else the one that the customer typed. */
export function userId({ calls, messages }: Transcript): string | null {
  const typed = messages.filter(({ role }) => role === "user").map(({ text }) => text);
  const texts = [...calls.flatMap(({ input, output }) => [JSON.stringify(input), output]), ...typed];
  return /\b[a-z]+_[a-z]+_\d{4}\b/.exec(texts.join("\n"))?.[0] ?? null;
}

export function reservationIds({ calls }: Transcript): string[] {
  const ids = calls.map(({ input }) => (input as { reservation_id?: unknown } | null)?.reservation_id);
  return [...new Set(ids.filter((id) => typeof id === "string"))];
}

/** The gate in place of the runs' own transfer tool. The model writes the summary, and the host supplies the ids. */
export function deskTool(leaks: "reject" | "redact"): HandoffTool<typeof toDesk> {
  return defineHandoffTool(toDesk, {
    sensitive: SENSITIVE,
    leaks,
    fill: {
      user_id: ({ transcript }) => userId(transcript),
      reservation_ids: ({ transcript }) => reservationIds(transcript),
    },
  });
}

/** The model's arguments for that gate. */
export function deskArguments(summary: string, evidence: object[] = []): object {
  return { summary, evidence, ruled_out: [], unmodeled_observations: "" };
}
