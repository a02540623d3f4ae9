import type { Policy } from "@handoff-contract/core";
import type { ContractModel } from "@handoff-contract/core/internal";
import type { Use } from "../input/contracts";
import { addedPolicy, maskedFor, ruleNames, titleOfUse } from "../review/policy";
import { listed, number } from "../wording";
import { html, type Markup, pathCode } from "./html";

function outcome({ leaks }: Policy, { mode }: ContractModel): string {
  if (leaks === "redact") return "What is found is redacted.";
  return mode === "observe" ? "What is found is reported, and still crosses." : "What is found stops the handoff.";
}

function exemptFields({ mayContain = {} }: Policy): string[] {
  return Object.keys(mayContain).filter((field) => mayContain[field]?.length);
}

/** The contract's own policy. Each exception stands next to the claim that it limits. */
export function guarding(model: ContractModel): Markup {
  const { policy, mode, maxBytes } = model;
  const keys = [...new Set(policy.notSecret)];
  const fields = exemptFields(policy);
  const secrets = `secret-named keys${keys.length ? ` (but not ${keys.join(", ")})` : ""}`;
  const sentences = [
    `${mode === "observe" ? "Looks for" : "Guards"} ${listed(["credentials", secrets, ...ruleNames(policy.sensitive)])}.`,
    fields.length > 0 && `Some of these are allowed in ${listed(fields)}.`,
    policy.fragments === "strict" && "Any 16 characters of a value count as a copy.",
    outcome(policy, model),
    `At most ${number(maxBytes)} bytes cross.`,
  ];
  return html`${mode === "observe" && html`<b class="alarm">Not enforced.</b> `}${sentences.filter(Boolean).join(" ")}`;
}

function hopSentence({ hop, isWayBack }: Use): Markup | false {
  if (!hop) return false;
  const [from, to] = isWayBack ? [hop.to, hop.from] : [hop.from, hop.to];
  const seen = hop.terms.readers[to] ?? [];
  const masked = maskedFor(hop.terms, to);
  const view = [seen.length > 0 && `sees ${listed(seen)}`, masked.length > 0 && `gets masks for ${listed(masked)}`];
  const who = view.filter(Boolean).join(", and ");
  const flow = hop.flow ? html`the flow ${pathCode(hop.flow)}` : "a flow that is not exported";
  return html` It is a hop of ${flow} from ${pathCode(from)} to ${pathCode(to)}${who && `, who ${who}`}.`;
}

function useItem(model: ContractModel, use: Use): Markup {
  const added = addedPolicy(model.policy, use);
  const { sensitive = [], notSecret = [], fragments } = added;
  const fields = exemptFields(added);
  const sentences = [
    sensitive.length > 0 &&
      `Also ${model.mode === "observe" ? "looks for" : "guards"} ${listed(ruleNames(sensitive))}.`,
    notSecret.length > 0 && `Does not treat ${listed(notSecret)} as secret.`,
    fields.length > 0 && `Allows some guarded values in ${listed(fields)}.`,
    fragments && `Its rule for fragments is "${fragments}".`,
    added.leaks && outcome(added, model),
    use.fills && `The host fills in ${listed(use.filled)}.`,
    use.sharedContext?.length && `Passes on ${listed(use.sharedContext)} from the request context, unchecked.`,
  ].filter(Boolean);
  return html`<li><b class="capital">${titleOfUse(use, model.name)}.</b> ${sentences.join(" ") || "It keeps the contract's policy."}${hopSentence(use)}</li>`;
}

/** What each exported tool and adapter changes. */
export function usedBy(model: ContractModel, uses: readonly Use[]): Markup {
  if (!uses.length) return html`None was found. A tool or adapter can change the guard.`;
  return html`<ul class="plain">${uses.map((use) => useItem(model, use))}</ul>`;
}
