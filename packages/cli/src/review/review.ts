import { DefinitionError, type Policy } from "@handoff-contract/core";
import {
  authorsOf,
  type ContractModel,
  type FlowTerms,
  formatPath,
  inexpressibleIn,
  isSecretKey,
  SCHEMA_TARGETS,
  writeSchema,
} from "@handoff-contract/core/internal";
import type { Use } from "../input/contracts";
import { listed } from "../wording";
import { type FieldRow, listFields } from "./fields";
import { addedPolicy, ruleNames, titleOfUse } from "./policy";

/** A warning needs a decision, and makes `check` exit with 1. A note is something that a reviewer should know. */
export interface Finding {
  readonly level: "warning" | "note";
  readonly code:
    | "secret_name"
    | "unchecked"
    | "provider"
    | "free_text"
    | "no_transcript_ref"
    | "observe"
    | "checked"
    | "unspaced"
    | "not_secret"
    | "may_contain"
    | "shared_context"
    | "plain_store";
  readonly path: string;
  readonly message: string;
}

function reviewField({ path, name, ownOpenness, reason, carriesData }: FieldRow): Finding[] {
  const findings: Finding[] = [];
  if (carriesData && !path.endsWith("]") && isSecretKey(name)) {
    const message = "named like a secret. Declaring it lets the state's value of that name cross";
    findings.push({ level: "warning", code: "secret_name", path, message });
  }
  if (reason !== undefined) {
    findings.push({
      level: "warning",
      code: "unchecked",
      path,
      message: `unchecked, so undeclared data can cross. Reason given: ${reason}`,
    });
  } else if (ownOpenness === "free text") {
    findings.push({ level: "note", code: "free_text", path, message: "free text" });
  } else if (ownOpenness === "unspaced") {
    findings.push({ level: "note", code: "unspaced", path, message: "no spaces, but words can be run together" });
  }
  return findings;
}

function reviewProviders(model: ContractModel): Finding[] {
  // A provider sees only what a model writes.
  const shape = authorsOf(model).argumentShape;
  const problems: { targets: string[]; path: string; problem: string }[] = [];
  for (const target of SCHEMA_TARGETS) {
    try {
      writeSchema(shape, target);
    } catch (error) {
      if (!(error instanceof DefinitionError)) throw error;
      const path = formatPath(error.path).replaceAll(".*", "[]");
      const problem = `cannot express ${inexpressibleIn(error)}`;
      const same = problems.find((other) => other.path === path && other.problem === problem);
      if (same) same.targets.push(target);
      else problems.push({ targets: [target], path, problem });
    }
  }
  return problems.map(({ targets, path, problem }) => {
    const message = `${listed(targets)} ${problem}`;
    return { level: "warning", code: "provider", path, message };
  });
}

function reviewTranscriptRef({ record }: ContractModel): Finding[] {
  if (record && !record.optional) return [];
  const message = record
    ? "the transcript reference is optional, so the sender's full record may be out of reach"
    : "no transcript reference, so the sender's full record is out of reach. Add transcriptRef()";
  return [{ level: "note", code: "no_transcript_ref", path: "", message }];
}

function reviewSources({ slots, mode }: ContractModel): Finding[] {
  return [...slots].flatMap(([path, { terms, traced }]): Finding[] => {
    // Only a check of sources is waived. Limits are kept in every mode.
    const verb = mode === "observe" && traced ? "checked, but not enforced" : "checked";
    return terms?.summary ? [{ level: "note", code: "checked", path, message: `${verb}: ${terms.summary}` }] : [];
  });
}

/** The holes that a policy makes in the guard. `where` names the tool or adapter that has it. */
function reviewExceptions({ notSecret = [], mayContain = {} }: Policy, where = ""): Finding[] {
  const keys = [...new Set(notSecret)].map((key): Finding => {
    const message = `the key ${key} is listed in notSecret${where}, so its value is not guarded as a secret`;
    return { level: "note", code: "not_secret", path: "", message };
  });
  const fields = Object.entries(mayContain).flatMap(([path, rules]): Finding[] => {
    const message = `mayContain${where} lets it hold what is guarded by ${listed(ruleNames(rules))}`;
    return rules?.length ? [{ level: "note", code: "may_contain", path, message }] : [];
  });
  return [...keys, ...fields];
}

/** `title` is what to call the flow. */
export function reviewFlow({ storesPlainText }: FlowTerms, title = "the flow"): Finding[] {
  const message = `${title} has a store and no secret, so the store holds private values as plain text. Give it a secret`;
  return storesPlainText ? [{ level: "warning", code: "plain_store", path: "", message }] : [];
}

function reviewUse(model: ContractModel, use: Use): Finding[] {
  const title = titleOfUse(use, model.name);
  const findings = reviewExceptions(addedPolicy(model.policy, use), ` on ${title}`);
  if (use.sharedContext?.length) {
    const message = `${title} also passes on ${listed(use.sharedContext)} from the request context, unchecked`;
    findings.push({ level: "note", code: "shared_context", path: "", message });
  }
  // An exported flow is reviewed by itself, and an answer has its request's hop.
  if (use.hop && !use.hop.flow && !use.isWayBack) findings.push(...reviewFlow(use.hop.terms, `the flow of ${title}`));
  return findings;
}

function reviewMode({ mode }: ContractModel): Finding[] {
  const message = 'mode is "observe", so what the guard or a check of sources finds still crosses';
  return mode === "observe" ? [{ level: "warning", code: "observe", path: "", message }] : [];
}

/** Warnings come first. */
export function reviewContract(model: ContractModel, uses: readonly Use[] = []): Finding[] {
  const findings = [
    ...reviewMode(model),
    ...reviewExceptions(model.policy),
    ...uses.flatMap((use) => reviewUse(model, use)),
    ...listFields(model)
      .filter(({ path }) => path !== model.record?.name)
      .flatMap(reviewField),
    ...reviewProviders(model),
    ...reviewSources(model),
    ...reviewTranscriptRef(model),
  ];
  return findings.sort((a, b) => Number(a.level === "note") - Number(b.level === "note"));
}
