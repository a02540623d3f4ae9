import type { AnyContract, SchemaTarget } from "@handoff-contract/core";
import type { DeliveryOptions } from "./delivery";
import type { RouteOptions } from "./route";

/** The options of a route that becomes a framework's tool. */
export interface ToolOptions<Of extends AnyContract, State = unknown> extends RouteOptions<Of, State> {
  /** The dialect of the schema that the sender's model is shown. Default: `"draft-2020-12"`. */
  target?: SchemaTarget | undefined;
}

/** The options of `contractTool`: those of `defineHandoffTool`, with `onHandoff` required, and these. */
export type ContractToolOptions<Of extends AnyContract, State = unknown> = ToolOptions<Of, State> &
  DeliveryOptions<Of, State>;
