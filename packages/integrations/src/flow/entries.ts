// The stored format of a flow, version 1. Users' stores hold it, so every later release must read it.
import { Buffer } from "node:buffer";
import { createCipheriv, createDecipheriv, createHash, hkdfSync, randomBytes } from "node:crypto";
import type { HandoffError } from "@handoff-contract/core";
import { type Constraint, type Masked, refusal } from "@handoff-contract/core/internal";

/** One call of a wrapped tool, as far as it has come. A later entry with the same `id` tells how it ended. */
export interface CallFact {
  readonly id: string;
  readonly status: "pending" | "paused" | "returned" | "failed";
  readonly tool?: string;
  readonly from?: string;
  readonly input?: unknown;
}

/** `isRelayed` marks a limit that came from another service, and counted against that conversation's allowance. */
export type LimitFact = Constraint & { readonly isRelayed?: true };

/** What one entry adds to a conversation. Adding it twice changes nothing, so a write can be tried again. */
export interface Facts {
  /** In a conversation's first entry: the key from which its masks are made. */
  salt?: string;
  values?: Masked[];
  /** The application's limits, in place of its earlier ones. */
  host?: readonly string[];
  limits?: LimitFact[];
  /** Digests of the user's sentences. */
  said?: string[];
  calls?: CallFact[];
}

/** Facts, and where they stand. A store need keep no order, and an entry that it loses is missed by the next. */
export interface Entry extends Facts {
  /** The ids of the latest entries that its writer had seen. */
  readonly after: readonly string[];
  /** One more than the highest of theirs. */
  readonly at: number;
}

export interface Identified {
  readonly id: string;
  readonly entry: Entry;
}

const VERSION = 1;
const HEADER = /^handoff-contract\/flow (\d+) (plain|sealed) /;
const [IV_BYTES, TAG_BYTES, ID_LENGTH] = [12, 16, 16];

function unreadable(why: string): HandoffError {
  return refusal("unreadable_record", `This conversation's record cannot be read: ${why}.`);
}

/** Writes and reads the entries of one conversation. Those of any other do not open. */
export class EntryCodec {
  private readonly keys: Buffer[];
  private readonly name: string;

  constructor(conversation: string, secrets: readonly string[]) {
    // As JSON, since UTF-8 would make all lone surrogates alike.
    this.name = JSON.stringify(conversation);
    this.keys = secrets.map((secret) =>
      Buffer.from(hkdfSync("sha256", secret, this.name, "handoff-contract flow", 32)),
    );
  }

  encode(entry: Entry): { id: string; text: string } {
    const json = JSON.stringify(entry);
    const id = this.idOf(json);
    const [key] = this.keys;
    if (!key) return { id, text: `handoff-contract/flow ${VERSION} plain ${id} ${json}` };
    const iv = randomBytes(IV_BYTES);
    const cipher = createCipheriv("aes-256-gcm", key, iv);
    const sealed = Buffer.concat([iv, cipher.update(`${id} ${json}`), cipher.final(), cipher.getAuthTag()]);
    return { id, text: `handoff-contract/flow ${VERSION} sealed ${sealed.toString("base64url")}` };
  }

  decode(text: unknown): Identified {
    const [header, version, form] = (typeof text === "string" && HEADER.exec(text)) || [];
    if (!header) throw unreadable("store.read must return the strings that store.append was given");
    if (Number(version) > VERSION)
      throw refusal("version_too_new", "A later release of handoff-contract wrote to this conversation's record.");
    // Whoever can write to the store could otherwise add a limit in the application's name.
    if ((form === "sealed") !== this.keys.length > 0)
      throw unreadable(`it was written ${form === "sealed" ? "with" : "without"} a secret`);
    const body = (text as string).slice(header.length);
    const plain = form === "sealed" ? this.unseal(Buffer.from(body, "base64url")) : body;
    const [id, json] = [plain.slice(0, ID_LENGTH), plain.slice(ID_LENGTH + 1)];
    if (id !== this.idOf(json)) throw unreadable("an entry is damaged, or belongs to another conversation");
    return { id, entry: JSON.parse(json) };
  }

  private idOf(json: string): string {
    return createHash("sha256").update(this.name).update(json).digest("base64url").slice(0, ID_LENGTH);
  }

  private unseal(bytes: Buffer): string {
    for (const key of this.keys) {
      try {
        const decipher = createDecipheriv("aes-256-gcm", key, bytes.subarray(0, IV_BYTES), {
          authTagLength: TAG_BYTES,
        });
        decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
        return Buffer.concat([decipher.update(bytes.subarray(IV_BYTES, -TAG_BYTES)), decipher.final()]).toString();
      } catch {
        // The next secret may be the one.
      }
    }
    throw unreadable("an entry is damaged, or was sealed under another secret or conversation");
  }
}
