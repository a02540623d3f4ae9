import type { Transcript } from "@handoff-contract/core";

/**
 * Keeps the sender's record so that a payload can point to it. An archive stores what it is given: the handoff tool
 * redacts first, and code that calls `put` itself should use `redactTranscript`.
 */
export interface TranscriptArchive {
  /** Stores a snapshot that never changes, and resolves to a new, unguessable URI for it. */
  put(transcript: Transcript): Promise<string>;
  /** Resolves to the snapshot, or to undefined when the ref is unknown or has expired. */
  get(ref: string): Promise<Transcript | undefined>;
}
