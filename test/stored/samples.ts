import { type Draft, defineContract } from "handoff-contract";
import * as z from "zod";

// What each release's files hold. Old releases' files are compared with these, so add to them and change nothing.

export const contract = defineContract({ name: "stored", decides: ["go"], fields: { text: z.string() } });

export const TEXT = 'Zoë said "再実行" 👍\nsecond line';

export const draft: Draft<typeof contract> = {
  text: TEXT,
  evidence: [{ claim: "It stopped", source_call: "read_log#1", freshness: "replica", quote: "reset" }],
  ruled_out: ["dns"],
  unmodeled_observations: "The disk was nearly full.",
  raw_transcript_ref: "trace://run/1",
};

export const transcript = {
  messages: [
    { role: "user", text: TEXT },
    { role: "assistant", text: "", calls: ["read_log#1"] },
  ],
  calls: [{ ref: "read_log#1", tool: "read_log", input: { lines: 5 }, output: "connection reset", failed: false }],
} as const;

/** A transcript in which a call's result is another agent's answer. */
export const secondHandTranscript = { ...transcript, calls: [{ ...transcript.calls[0], secondHand: true }] } as const;

export const note = {
  key: "kept",
  title: "A note",
  summary: "A summary",
  conversation: TEXT,
  tags: ["release"],
  status: "pending",
  next_action: "Open it",
};

/** Node's arguments for a `diff` that fails until its changes are approved. */
export const WIDENING_DIFF = [
  ...["--import", "tsx", "packages/cli/src/main.ts", "diff"],
  ...["test/stored/widening/before.ts", "test/stored/widening/after.ts"],
];

/** What a reader needs to find the stored things again. The tokens open nothing but the sample database. */
export interface Keys {
  ref: string;
  agentToken: string;
  capsuleToken: string;
  writtenAt: number;
  /** Release 0.1.0 has neither of these. */
  secondHandRef?: string;
  handoffToken?: string;
}
