import { inMastra } from "../../packages/integrations/src/mastra/test-support/agents";
import { throughStockAgents } from "../../packages/integrations/src/mastra/test-support/stock";
import { receivedThrough } from "../../packages/integrations/src/shared/test-support/calls/harness";
import type { Row } from "./row";

const framework = "Mastra";

export const rows: Row[] = [
  { framework, kind: "default", mechanism: "`agents`", received: throughStockAgents },
  {
    framework,
    kind: "best stock filter",
    mechanism: "`messageFilter: () => []`",
    received: () => throughStockAgents({ messageFilter: () => [] }),
  },
  { framework, kind: "contract", mechanism: "`contractHandoff`", received: () => receivedThrough(inMastra) },
];
