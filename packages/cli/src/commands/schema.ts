import { DefinitionError, type SchemaTarget } from "@handoff-contract/core";
import { loadContracts, onlyOne } from "../input/contracts";
import type { Verdict } from "../outcome";
import type { Terminal } from "../terminal";
import type { Options } from "./options";

export async function schema(
  terminal: Terminal,
  module: string,
  options: Options & { target: SchemaTarget },
): Promise<Verdict> {
  const { contract } = onlyOne(await loadContracts(module, options.contract, terminal), module);
  try {
    terminal.printJson(contract.jsonSchema({ target: options.target }));
    return 0;
  } catch (error) {
    if (!(error instanceof DefinitionError)) throw error;
    terminal.tell({ red: `${contract.name}: ` }, error.message);
    return 1;
  }
}
