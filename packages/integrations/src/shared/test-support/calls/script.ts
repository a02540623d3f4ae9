import { readTranscript, type Transcript } from "@handoff-contract/core";
import { ANSWER_MARKER } from "@handoff-contract/core/internal";
import type { ScriptedReply } from "@handoff-contract/testing";
import { DEAD_END, REASONING } from "../canaries";

/** What a scripted model answers to one request, in no framework's format. */
export interface Reply {
  readonly text?: string;
  readonly reasoning?: string;
  /** A call with no `id` gets a new one each time it is made. An `input` that is a string is sent as it is. */
  readonly calls?: readonly { readonly id?: string; readonly name: string; readonly input: unknown }[];
  /** For a reply that was cut short. */
  readonly finishReason?: string;
  /** What a stream sends in place of the whole text. */
  readonly pieces?: readonly string[];
}

type WholeReply = ScriptedReply & Pick<Reply, "finishReason" | "pieces">;

/** What a model says, and every request that it got. Each framework wraps one in a model of its own. */
export interface Script {
  readonly requests: unknown[];
  answer(request: unknown): WholeReply;
}

/** For a test that reads a framework's own requests: replies in order, or a function of the request's JSON. */
export type Replies = readonly Reply[] | ((request: string) => Reply | Promise<Reply>);

let callCount = 0;

function whole({ text = "", calls: made = [], ...rest }: Reply = says("Done.")): WholeReply {
  const numbered = made.map(({ id = `call_${++callCount}`, ...one }) => ({ id, ...one }));
  return { ...rest, text, calls: numbered as ScriptedReply["calls"] };
}

/** The reply to the last of `requests`. After the end of a list, it is plain text. */
export async function nextReply(replies: Replies, requests: readonly unknown[]): Promise<WholeReply> {
  return whole(
    typeof replies === "function" ? await replies(JSON.stringify(requests.at(-1))) : replies[requests.length - 1],
  );
}

/** A call's arguments as a provider sends them. */
export function argumentText(input: unknown): string {
  return typeof input === "string" ? input : JSON.stringify(input);
}

/** A reply of one call and no words, which may be given many times. */
export function call(name: string, input: unknown = {}): Reply {
  return { calls: [{ name, input }] };
}

export function together(...replies: Reply[]): Reply {
  return { calls: replies.flatMap(({ calls: made = [] }) => made) };
}

/** The sender's first step: it reasons, guesses wrongly and reads the log. */
export const INVESTIGATE: Reply = { reasoning: REASONING, text: DEAD_END, ...call("read_log") };

export function says(text: string): ScriptedReply {
  return { text, calls: [] };
}

/** A reply that calls tools together. Like every step of a real sender, it has reasoning and a dead end. */
export function calls(...made: [name: string, input?: object][]): ScriptedReply {
  return { ...quietlyCalls(...made), text: DEAD_END, reasoning: REASONING };
}

/** The same for a receiver, whose own words must not look like the sender's canaries. */
export function quietlyCalls(...made: Parameters<typeof calls>): ScriptedReply {
  return whole(together(...made.map(([name, input]) => call(name, { ...input }))));
}

/** Decides from the request alone, so one script serves many conversations at once. */
export function reacting(decide: (transcript: Transcript) => Reply): Script {
  const requests: unknown[] = [];
  return {
    requests,
    answer(request) {
      requests.push(request);
      return whole(decide(readTranscript(request)));
    },
  };
}

/** Gives the replies in order, and then plain text. An error among them is thrown. */
export function scripted(...replies: (Reply | Error)[]): Script {
  return reacting(() => {
    const reply = replies.shift() ?? says("Done.");
    if (reply instanceof Error) throw reply;
    return reply;
  });
}

/** The results that a model was shown in its last request, in order, less the line that marks an A2A answer. */
export function resultsSeen({ requests }: Script): string[] {
  return readTranscript(requests.at(-1)).calls.map(({ output, pending }) =>
    pending ? "NO RESULT" : output.replace(`${ANSWER_MARKER}\n`, ""),
  );
}

/** What a model was told in the user's role, in one request. */
export function userTexts(request: unknown): string[] {
  return readTranscript(request).messages.flatMap(({ role, text }) => (role === "user" ? text : []));
}
