import { type AnyContract, type Payload, readTranscript, type Transcript } from "@handoff-contract/core";
import { checkOptionNames, refusal, refuse, writeReceipt, writeSchema } from "@handoff-contract/core/internal";
import { admit, awaitHook, ModelFault, NO_HISTORY } from "./admit";
import { AttemptCounter, withoutAttempts } from "./attempts";
import { hostFaultFeedback, modelFeedback } from "./feedback";
import { readGate } from "./gate";
import type { AcceptResult, HandoffTool, HandoffToolOptions } from "./handoff-types";

/**
 * Makes the tool that a sender's model calls to hand off. Give any provider SDK its `name`, `description` and
 * `jsonSchema({ target })`, and pass the model's arguments to `accept`.
 *
 * @example
 * const handoff = defineHandoffTool(toRepair, { archive: memoryArchive() });
 * const result = await handoff.accept(call.arguments, { messages });
 * if (result.success) await runReceiver(result.prompt);
 * else messages.push({ role: "tool", tool_call_id: call.id, content: result.feedback });
 */
export function defineHandoffTool<Of extends AnyContract, State = unknown>(
  contract: Of,
  options: HandoffToolOptions<Of, State> = {},
): HandoffTool<Of, State> {
  const gate = readGate(contract, options as HandoffToolOptions<AnyContract>);
  const { model, name, policy } = gate;
  const { onHandoff } = options;
  const attempts = new AttemptCounter(name, gate.maxAttempts);

  async function accept(
    args: unknown,
    context: { messages?: unknown; state?: State } = {},
  ): Promise<AcceptResult<Payload<Of>>> {
    checkOptionNames(context, ["messages", "state"]);
    const { messages } = context;
    const state = context.state as State;
    let transcript: Transcript | undefined;
    try {
      // A host with no history to give says so. One that forgot would otherwise archive empty records unawares.
      if (gate.archive && !("messages" in context)) {
        throw refusal("hook_failed", "there is nothing to archive. Pass messages to accept()");
      }
      transcript = messages === undefined ? undefined : readTranscript(messages);
      const { accepted, request } = await admit(gate, args, state, transcript);
      const receipt = writeReceipt(model, accepted, request);
      await awaitHook("onReceipt", () => policy.onReceipt?.(receipt));
      model.checked.set(accepted.payload, accepted.provenance);
      const data = accepted.payload as Payload<Of>;
      const prompt = contract.render(data);
      await awaitHook("onHandoff", () => onHandoff?.(data, { prompt, receipt, state }));
      attempts.accepted(messages);
      return { success: true, data, prompt, receipt };
    } catch (thrown) {
      const isMendable = thrown instanceof ModelFault;
      const error = refuse(model, isMendable ? thrown.error : thrown, policy, "send");
      if (!isMendable) return { success: false, error, feedback: hostFaultFeedback(name), retry: false };
      const retry = attempts.allowsRetry(messages, transcript ?? NO_HISTORY);
      const citesCalls = model.slots.freshness && gate.argumentShape.fields.has("evidence");
      const citable = citesCalls && transcript ? withoutAttempts(transcript, name) : undefined;
      return {
        success: false,
        error,
        feedback: modelFeedback(error, name, retry, citable),
        retry,
      };
    }
  }

  return Object.freeze<HandoffTool<Of, State>>({
    name,
    description: gate.description,
    contract,
    jsonSchema: (schemaOptions = {}) => {
      checkOptionNames(schemaOptions, ["target"]);
      return writeSchema(gate.argumentShape, schemaOptions.target);
    },
    accept,
  });
}
