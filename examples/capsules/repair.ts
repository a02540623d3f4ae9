// The receiver. It prints the prompt that it would give its model.
import { CapsuleError, createCapsuleClient } from "handoff-contract/capsules";
import { toRepair } from "../contracts/triage-to-repair";

const { RELAY_URL = "", RELAY_TOKEN, LINK = "" } = process.env;
const relay = createCapsuleClient({ url: RELAY_URL, accessToken: RELAY_TOKEN });

try {
  console.log(toRepair.render(await relay.receive(toRepair, LINK)));
} catch (error) {
  if (!(error instanceof CapsuleError) || error.status !== 410) throw error;
  console.log(`${error.code}: ${error.message}`);
}
