export { constraints } from "@handoff-contract/core";
export type { Hop } from "@handoff-contract/core/internal";
export { defineFlow, type Flow } from "./define-flow";
export type { FlowStore } from "./store";
