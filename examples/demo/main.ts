import { auditALog } from "./audit-a-log";
import { supportToBilling } from "./support-to-billing";
import { triageToRepair } from "./triage-to-repair";

supportToBilling();
console.log();
triageToRepair();
console.log();
await auditALog();
