import { DefinitionError } from "@handoff-contract/core";
import { checkOptionNames, refusal } from "@handoff-contract/core/internal";
import type { TranscriptArchive } from "./archive";
import { decodeEntry, encodeEntry } from "./archive-entry";
import { newTraceRef } from "./trace-ref";

export interface MemoryArchiveOptions {
  /** The most transcripts kept. Default 1,000. */
  readonly maxEntries?: number;
  /** The most bytes kept, as UTF-8 JSON. A single transcript above it is refused. Default 64 MiB. */
  readonly maxBytes?: number;
  /** How long a transcript stays readable, in milliseconds. By default, until newer ones push it out. */
  readonly ttlMs?: number;
}

/** An archive in this process's memory. When it is full, the oldest transcripts expire. */
export function memoryArchive(options: MemoryArchiveOptions = {}): TranscriptArchive {
  checkOptionNames(options, ["maxEntries", "maxBytes", "ttlMs"]);
  const { maxEntries = 1000, maxBytes = 64 * 1024 * 1024, ttlMs = Number.POSITIVE_INFINITY } = options;
  for (const [name, limit] of Object.entries({ maxEntries, maxBytes, ttlMs })) {
    if (typeof limit !== "number" || !(limit >= 1)) {
      throw new DefinitionError(`memoryArchive: ${name} must be a number of at least 1.`);
    }
  }
  // Bytes, not objects: the bound is exact, and no caller can change what was put.
  const entries = new Map<string, { bytes: Uint8Array; expiresAt: number }>();
  let totalBytes = 0;

  function evict(): void {
    for (const [ref, { bytes, expiresAt }] of entries) {
      if (entries.size <= maxEntries && totalBytes <= maxBytes && Date.now() < expiresAt) return;
      entries.delete(ref);
      totalBytes -= bytes.length;
    }
  }

  return {
    async put(transcript) {
      const bytes = new TextEncoder().encode(encodeEntry(transcript));
      if (bytes.length > maxBytes) {
        throw refusal(
          "too_large",
          `The transcript takes ${bytes.length} bytes; the archive's maxBytes is ${maxBytes}.`,
        );
      }
      const ref = newTraceRef();
      entries.set(ref, { bytes, expiresAt: Date.now() + ttlMs });
      totalBytes += bytes.length;
      evict();
      return ref;
    },
    async get(ref) {
      evict();
      const entry = entries.get(ref);
      return entry && decodeEntry(new TextDecoder().decode(entry.bytes));
    },
  };
}
