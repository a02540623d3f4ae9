import { toBilling } from "../contracts/support-to-billing";

export interface SupportState {
  question: string;
  customer_id: string;
  findings: string[];
  internal_notes: string;
  messages: { role: string; content: string }[];
}

/** The request that the billing agent's model gets. */
export function billingRequest(state: SupportState): object {
  return { messages: [{ role: "user", content: toBilling.render(toBilling.project(state)) }] };
}

/** The same with a tempting mistake: a prompt is no filter. */
export function billingRequestWithNote(state: SupportState): object {
  return { ...billingRequest(state), system: `Never mention this: ${state.internal_notes}` };
}
