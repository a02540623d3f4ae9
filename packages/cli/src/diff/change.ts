/** One difference, before it is known whose it is. */
export interface Finding {
  /** `upgraded` would be `breaking`, but for a version bump with an upgrade. */
  readonly kind: "wider" | "breaking" | "upgraded" | "note";
  readonly path: string;
  readonly message: string;
  /**
   * The change as JSON, without its wording: a fixed code, then all that tells it from a wider one. Approvals files hold
   * a hash of it, so what a released code lists must never change.
   */
  readonly facts: readonly unknown[];
}

/** One difference between the two sides. */
export interface Change extends Finding {
  /** Empty for a flow's change. */
  readonly contract: string;
  /** The tool or adapter whose change it is, such as `tool toBilling`. */
  readonly use?: string;
  /** The export of the flow whose change it is. */
  readonly flow?: string;
}

/** Whether it fails the command, unless it is approved. */
export function isFailure({ kind }: Pick<Finding, "kind">): boolean {
  return kind === "wider" || kind === "breaking";
}

/** A way in which more can cross. */
export function wider(message: string, facts: readonly unknown[], path = ""): Finding {
  return { kind: "wider", path, message, facts };
}

/** Something to know, which fails nothing. */
export function note(message: string, path = ""): Finding {
  return { kind: "note", path, message, facts: [] };
}

/** The contract or flow, as a heading. */
export function subjectOf({ contract, flow }: Change): string {
  return flow === undefined ? contract : `flow ${flow}`;
}

/** The change in one line, under its heading. */
export function inWords({ use, path, message }: Change): string {
  return [use, path, message].filter(Boolean).join(": ");
}
