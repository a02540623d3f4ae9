// What each reader may know, worked out from the clearances alone. Nothing here calls the library.
import type { Random } from "./random";
import type { Kind, World } from "./world";

type Invariant = "leak" | "exact" | "mask" | "limits" | "actions" | "false refusal" | "lost record";

export class Violation extends Error {
  constructor(invariant: Invariant, detail: string) {
    super(`${invariant}: ${detail}`);
  }
}

export interface Secret {
  readonly text: string;
  readonly kind: Kind;
  readonly labels: readonly string[];
  /** The first mask that anyone was given for it. */
  mask?: string;
}

/** A text, with its labelled values set apart. */
export type Message = readonly (string | Secret)[];

const WORDS = ["please", "check", "naïve", "the\nnext", "payment_provider", "[see above]", "日本語", "🙂", "then,"];
const MASK = String.raw`(\[[\w-]+_[a-z]{8}\])`;

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
const secretsIn = (message: Message): Secret[] => message.filter((part) => typeof part !== "string");

/** The secrets of one conversation, and which of them each reader has been given, in clear or as a mask. */
export class Knowledge {
  readonly secrets: Secret[] = [];
  private readonly given = new Map<string, Set<Secret>>();

  /** `masks` holds those of every conversation. */
  constructor(
    private readonly world: World,
    private readonly masks: Map<string, Secret>,
  ) {}

  maySee(reader: string, { labels }: Secret): boolean {
    return labels.every((label) => this.world.readers[reader]?.includes(label));
  }

  invent(random: Random): Secret {
    const kind = random.pick(Object.values(this.world.labels).flat());
    const text = kind.make(random);
    if (this.secrets.some((secret) => secret.text === text)) return this.invent(random);
    const secret = { text, kind, labels: this.world.labelsOf(kind) };
    this.secrets.push(secret);
    return secret;
  }

  /** A new secret in a text, where its rule finds it. */
  introduce(random: Random): Message {
    const secret = this.invent(random);
    const { keys } = secret.kind;
    if (!keys.length) return ["it is ", secret, " now"];
    if (keys.length === 1 && random.chance(0.5)) return [`${keys[0]}: "`, secret, '" now'];
    return [`${keys.map((key) => `{"${key}":`).join("")}"`, secret, `"${"}".repeat(keys.length)} now`];
  }

  /** Some of what `reader` has been given, in free text. */
  recall(random: Random, reader: string, most = 3): Secret[] {
    return random.some([...(this.given.get(reader) ?? [])], 1, most);
  }

  compose(random: Random, reader: string, words = 3): Message {
    const filler = (): string => random.times(1, words, () => random.pick(WORDS)).join(" ");
    return [...this.recall(random, reader).flatMap((secret) => [`${filler()} `, secret, " and "]), filler()];
  }

  /** A mask of another conversation, which is only text in this one. */
  foreignMask(random: Random): Message {
    const foreign = [...this.masks].filter(([, secret]) => !this.secrets.includes(secret));
    return random.some(foreign, 0, 1).map(([mask]) => ` or ${mask}`);
  }

  /** A message as its writer has it: with a mask for what it knows only by one. */
  write(message: Message, writer: string): string {
    const spell = (secret: Secret): string =>
      this.maySee(writer, secret) ? secret.text : (secret.mask ?? secret.text);
    return message.map((part) => (typeof part === "string" ? part : spell(part))).join("");
  }

  /** Fails if anything that `reader` got holds a secret that it may not see. */
  checkHidden(reader: string, got: unknown, route: string): void {
    const all = JSON.stringify(got) ?? "";
    for (const secret of this.secrets) {
      if (this.maySee(reader, secret) || !all.includes(secret.text)) continue;
      if (secret.text.length > 3 || new RegExp(String.raw`\b${secret.text}\b`).test(all))
        throw new Violation("leak", `${reader} got ${secret.text} (${secret.labels}) by ${route}: ${all}`);
    }
  }

  /** Fails unless `got` is `message`, with each secret exact or under its one mask. */
  receive(reader: string, message: Message, got: unknown, route: string): void {
    this.checkHidden(reader, got, route);
    const expected = message.map((part) => {
      if (typeof part === "string") return escaped(part);
      return this.maySee(reader, part) ? escaped(part.text) : MASK;
    });
    const match = typeof got === "string" && new RegExp(`^${expected.join("")}$`).exec(got);
    if (!match)
      throw new Violation("exact", `${reader} got ${JSON.stringify(got)} by ${route}, not /${expected.join("")}/`);
    const hidden = secretsIn(message).filter((secret) => !this.maySee(reader, secret));
    for (const [index, secret] of hidden.entries()) {
      const mask = match[index + 1] as string;
      secret.mask ??= mask;
      if (secret.mask !== mask || (this.masks.get(mask) ?? secret) !== secret)
        throw new Violation("mask", `${reader} got ${mask} by ${route} for ${secret.text}, first ${secret.mask}`);
      this.masks.set(mask, secret);
    }
    this.given.set(reader, new Set([...(this.given.get(reader) ?? []), ...secretsIn(message)]));
  }
}
