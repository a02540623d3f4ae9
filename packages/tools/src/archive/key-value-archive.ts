import { DefinitionError } from "@handoff-contract/core";
import type { TranscriptArchive } from "./archive";
import { decodeEntry, encodeEntry } from "./archive-entry";
import { newTraceRef, traceId } from "./trace-ref";

/** The two methods an archive needs. An unstorage `Storage` has them, with any driver. Either may be async. */
export interface KeyValueStorage {
  /** The stored text, or that text parsed as JSON. Null or undefined when there is none. */
  getItem(key: string): unknown;
  setItem(key: string, value: string): unknown;
}

const KEY_PREFIX = "handoff-transcript:";

/**
 * An archive in a key-value store, for refs that outlive the process or cross to another. It never deletes: set an
 * expiry on the store.
 *
 * @example keyValueArchive(createStorage({ driver: fsDriver({ base: "./transcripts" }) }))
 */
export function keyValueArchive(storage: KeyValueStorage): TranscriptArchive {
  if (typeof storage?.getItem !== "function" || typeof storage.setItem !== "function") {
    throw new DefinitionError(
      "keyValueArchive needs an object with getItem and setItem, such as an unstorage Storage.",
    );
  }
  return {
    async put(transcript) {
      const ref = newTraceRef();
      await storage.setItem(KEY_PREFIX + traceId(ref), encodeEntry(transcript));
      return ref;
    },
    async get(ref) {
      // A ref arrives in a payload, so it must not be able to name another key or a file path.
      const id = traceId(ref);
      const stored = id && (await storage.getItem(KEY_PREFIX + id));
      return stored === undefined || stored === null ? undefined : decodeEntry(stored);
    },
  };
}
