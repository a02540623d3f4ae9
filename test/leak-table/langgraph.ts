import { inSwarm } from "../../packages/integrations/src/langgraph/test-support/graphs";
import {
  throughStockSupervisor,
  throughStockSwarm,
} from "../../packages/integrations/src/langgraph/test-support/stock";
import { receivedThrough } from "../../packages/integrations/src/shared/test-support/calls/harness";
import type { Row } from "./row";

const framework = "LangGraph";

export const rows: Row[] = [
  { framework, kind: "default", mechanism: "`createSwarm`, `createHandoffTool`", received: throughStockSwarm },
  { framework, kind: "default", mechanism: "`createSupervisor`", received: throughStockSupervisor },
  {
    framework,
    kind: "best stock filter",
    mechanism: "`addHandoffMessages: false`",
    received: () => throughStockSupervisor({ addHandoffMessages: false }),
  },
  {
    framework,
    kind: "contract",
    mechanism: "`contractHandoff`, `contractNode`",
    received: () => receivedThrough(inSwarm),
  },
];
