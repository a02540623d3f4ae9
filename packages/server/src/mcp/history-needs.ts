// An MCP server never sees the conversation, so a contract's checks against it cannot run here.

// The library is the user's copy, which keeps a contract's slots under this registered key. Release 0.1.0 has none.
const MODEL = Symbol.for("handoff-contract.model.2");

interface Served {
  readonly name: string;
  readonly contract?: unknown;
}

interface Slot {
  readonly traced?: unknown;
  readonly terms?: { readonly demands: ReadonlyMap<string, unknown> };
}

function fieldsWhere({ contract }: Served, test: (slot: Slot) => unknown): string {
  const slots: ReadonlyMap<string, Slot> = Object(contract)[MODEL]?.slots ?? new Map();
  return [...slots].flatMap(([name, slot]) => (test(slot) ? name : [])).join(", ");
}

/** Why no call of the tool can be accepted, if that is so. */
export function whyUnusable(tool: Served): string | undefined {
  const checked = fieldsWhere(tool, (slot) => slot.traced);
  if (!checked) return undefined;
  return (
    `${tool.name} cannot be used here: its contract has checked fields (${checked}), and an MCP server does not see ` +
    "the conversation that they are checked against. Serve a contract that has plain fields in their place."
  );
}

/** What the tool's author should hear when the server starts, if anything. */
export function historyWarning(tool: Served): string | undefined {
  const quoted = fieldsWhere(tool, (slot) => slot.terms?.demands.has("each piece has a quote"));
  const unchecked = `${tool.name} requires quotes (${quoted}), but an MCP server does not see the conversation and cannot check them. Its notes say that the evidence is only claimed.`;
  return whyUnusable(tool) ?? (quoted ? unchecked : undefined);
}
