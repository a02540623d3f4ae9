// The handoff tool on the OpenAI SDK, with no framework. The SDK is real; a loopback server plays the model.
//
//   npx tsx examples/openai-sdk/main.ts
import assert from "node:assert/strict";
import { defineHandoffTool, memoryArchive } from "handoff-contract/tools";
import OpenAI from "openai";
import { toRepair } from "../contracts/triage-to-repair";
import { startMockProvider } from "../mock-provider/mock-provider";
import { LOG, PRIVATE_NOTE, TASK, TRIAGE_CALLS } from "../mock-provider/triage-script";

const reply = (message: object): object => ({
  choices: [{ message: { role: "assistant", content: null, ...message } }],
});
const provider = await startMockProvider([
  ...TRIAGE_CALLS.map(({ name, input }, index) =>
    reply({
      tool_calls: [{ id: `call_${index}`, type: "function", function: { name, arguments: JSON.stringify(input) } }],
    }),
  ),
  reply({ content: "rerun" }),
]);
const client = new OpenAI({ baseURL: provider.url, apiKey: "unused" });
const model = "scripted";

const handoff = defineHandoffTool(toRepair, { name: "hand_off_to_repair", archive: memoryArchive() });
const tools: OpenAI.ChatCompletionTool[] = [
  { type: "function", function: { name: "read_log", description: "Read the load job's log." } },
  {
    type: "function",
    function: {
      name: handoff.name,
      description: handoff.description,
      parameters: handoff.jsonSchema({ target: "openai" }),
      strict: true,
    },
  },
];

/** Runs the triage agent until a handoff is accepted, and returns the receiver's prompt. */
async function triage(task: string): Promise<string> {
  const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: "user", content: task }];
  for (let step = 0; step < 10; step++) {
    const completion = await client.chat.completions.create({ model, messages, tools, tool_choice: "required" });
    const message = completion.choices[0]?.message;
    assert(message);
    messages.push(message);

    for (const call of message.tool_calls ?? []) {
      let content = LOG;
      if (call.type === "function" && call.function.name === handoff.name) {
        const result = await handoff.accept(call.function.arguments, { messages });
        if (result.success) return result.prompt;
        if (!result.retry) throw result.error;
        console.log(`Feedback to the model:\n\n${result.feedback}\n`);
        content = result.feedback;
      }
      messages.push({ role: "tool", tool_call_id: call.id, content });
    }
  }
  throw new Error("The triage agent never handed off.");
}

try {
  const prompt = await triage(TASK);
  // The receiver starts a new conversation, from the prompt alone.
  const answer = await client.chat.completions.create({ model, messages: [{ role: "user", content: prompt }] });
  const decision = toRepair.decision.parse(answer.choices[0]?.message.content);
  console.log(`The repair agent's whole input:\n\n${prompt}\n\nDecision: ${decision}`);

  const [, , retried = "", received = ""] = provider.requests;
  assert(retried.includes("evidence[0].quote") && retried.includes(PRIVATE_NOTE));
  assert(received.includes("read_log#1") && !received.includes(PRIVATE_NOTE) && !received.includes("disk full"));
} finally {
  provider.close();
}
