import { AIMessage } from "@langchain/core/messages";
import { fakeModel } from "@langchain/core/testing";
import { TRIAGE_CALLS } from "../mock-provider/triage-script";

const triage = fakeModel();
for (const { name, input } of TRIAGE_CALLS) {
  triage.respond(new AIMessage({ content: "", tool_calls: [{ id: crypto.randomUUID(), name, args: input }] }));
}
const repair = fakeModel()
  .respond(new AIMessage("I will rerun 2026-03-02."))
  .respond(new AIMessage("About ten minutes."));

export const scripted = { triage, repair };
