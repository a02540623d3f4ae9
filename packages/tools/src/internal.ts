// What the integrations share. None of it is published.
export { isHostFault, REFUSAL_MARK } from "./handoff/feedback";
export { HANDOFF_TOOL_KEYS } from "./handoff/gate";
