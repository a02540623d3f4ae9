import { DEAD_END, REASONING } from "./canaries";

/** What a scripted model answers to one request, in no framework's format. */
export interface Reply {
  readonly text?: string;
  readonly reasoning?: string;
  /** An `input` that is a string is sent as it is. */
  readonly calls?: readonly { readonly id?: string; readonly name: string; readonly input: unknown }[];
}

/** Replies in order, then plain text; or a function of the request's JSON, which serves many conversations. */
export type Script = readonly Reply[] | ((request: string) => Reply | Promise<Reply>);

export function call(name: string, input: unknown = {}): Reply {
  return { calls: [{ name, input }] };
}

export function together(...replies: Reply[]): Reply {
  return { calls: replies.flatMap(({ calls = [] }) => calls) };
}

/** The sender's first step: it reasons, guesses wrongly and reads the log. */
export const INVESTIGATE: Reply = { reasoning: REASONING, text: DEAD_END, ...call("read_log") };

let calls = 0;

/** The reply to the last of `requests`, with an id for each call and its arguments as text. */
export async function nextReply(
  script: Script,
  requests: readonly unknown[],
): Promise<Omit<Reply, "calls"> & { calls: { id: string; name: string; args: string }[] }> {
  const reply =
    typeof script === "function" ? await script(JSON.stringify(requests.at(-1))) : script[requests.length - 1];
  return {
    ...(reply ?? { text: "Done." }),
    calls: (reply?.calls ?? []).map(({ id = `call_${++calls}`, name, input }) => ({
      id,
      name,
      args: typeof input === "string" ? input : JSON.stringify(input),
    })),
  };
}
