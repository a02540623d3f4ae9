import { readTranscript, type Transcript } from "@handoff-contract/core";
import { refusal } from "@handoff-contract/core/internal";

// Every later release must still open entries of every earlier version.
const FORMAT = "handoff-contract/transcript";
const VERSION = 1;

/** The stored form of a transcript: JSON text that names its format and version. */
export function encodeEntry(transcript: Transcript): string {
  const { messages, calls } = readTranscript(transcript);
  try {
    return JSON.stringify({ format: FORMAT, version: VERSION, messages, calls });
  } catch {
    throw refusal("invalid_transcript", "The transcript cannot be archived: the input of a call is not JSON.");
  }
}

/** Opens an entry, as text or as a store has already parsed it. */
export function decodeEntry(stored: unknown): Transcript {
  const { format, version, messages, calls } = parseEntry(stored);
  if (format === FORMAT && typeof version === "number" && version > VERSION) {
    throw refusal("version_too_new", "The archived transcript was written by a later release of handoff-contract.");
  }
  if (format !== FORMAT || version !== VERSION || !Array.isArray(messages) || !Array.isArray(calls)) {
    throw refusal("invalid_transcript", "The archived transcript is damaged.");
  }
  return readTranscript({ messages, calls });
}

function parseEntry(stored: unknown): Record<string, unknown> {
  try {
    return Object(typeof stored === "string" ? JSON.parse(stored) : stored);
  } catch {
    return {};
  }
}
