// Each agent has a model of its own, which copies the values that it was shown, as a real one would.
import { assistantMessage, functionCall, modelResponder, ScriptedModel } from "@openai/agents/testing";

type Reply = ReturnType<typeof functionCall> | ReturnType<typeof assistantMessage>;

/** Each reply is made from the model's input so far, as JSON. */
function replying(...replies: ((seen: string) => Reply)[]): ScriptedModel {
  return new ScriptedModel(
    replies.map((reply) => modelResponder(({ request }) => [reply(JSON.stringify(request.input))])),
  );
}

const call = (name: string, input: Record<string, unknown>): Reply => functionCall(name, input, { callId: name });
const cardIn = (seen: string): string | undefined => /\[payment_\w+\]|\d{4}( \d{4}){3}/.exec(seen)?.[0];
const diagnosisIn = (seen: string): string | undefined => /diagnosis\W+?(\[\w+\]|\w[\w ]+)/.exec(seen)?.[1];

export const scripted = {
  intake: replying((seen) => call("to_clinical", { summary: "Charged twice.", card: cardIn(seen), limits: [] })),
  clinical: replying(
    () => call("read_chart", {}),
    // It repeats the diagnosis, and passes on no limit.
    (seen) =>
      call("to_payments", {
        summary: `One scan for ${diagnosisIn(seen)}. Refund $240.`,
        card: cardIn(seen),
        limits: [],
      }),
  ),
  payments: replying(
    (seen) => call("refund", { card: cardIn(seen), amount: 240 }),
    (seen) => assistantMessage(`I refunded $240 for the second ${/\[health_\w+\]/.exec(seen)?.[0]} scan.`),
  ),
};

/** All that a model was given, in its last request, apart from its own calls. */
export function seenBy({ calls }: ScriptedModel): string {
  const input = calls.at(-1)?.request.input ?? [];
  if (typeof input === "string") return input;
  return input
    .flatMap((item) => {
      if (item.type === "function_call") return [];
      if (item.type === "function_call_result") return `${item.name} returned: ${textOf(item.output)}`;
      return textOf("content" in item ? item.content : item);
    })
    .join("\n");
}

function textOf(content: unknown): string {
  if (Array.isArray(content)) return content.map(textOf).join("\n");
  return typeof content === "string" ? content : ((content as { text?: string }).text ?? JSON.stringify(content));
}
