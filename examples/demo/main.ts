import { supportToBilling } from "./support-to-billing";
import { triageToRepair } from "./triage-to-repair";

supportToBilling();
console.log();
triageToRepair();
