import { overA2A, servers } from "../../packages/integrations/src/a2a/test-support/agents";
import { throughPlainSend } from "../../packages/integrations/src/a2a/test-support/stock";
import { receivedThrough } from "../../packages/integrations/src/shared/test-support/calls/harness";
import type { Row } from "./row";

const framework = "A2A";

function closeServers(): void {
  for (const { close } of servers) close();
}

export const rows: Row[] = [
  { framework, kind: "default", mechanism: "`sendMessage` with the model's arguments", received: throughPlainSend },
  {
    framework,
    kind: "contract",
    mechanism: "`contractHandoff`, `contractExecutor`",
    received: () => receivedThrough(overA2A).finally(closeServers),
  },
];
