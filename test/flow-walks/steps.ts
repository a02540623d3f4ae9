// What an agent can do in a turn. Each step uses the library, and has the model judge what came of it.
import { actionsTaken, constraints, defineAllowlist, defineContract, type Transcript } from "handoff-contract";
import type { Flow } from "handoff-contract/flow";
import { defineAppealTool, defineHandoffTool, memoryArchive } from "handoff-contract/tools";
import * as z from "zod";
import { defineWayBack } from "../../packages/integrations/src/shared/way-back";
import { type Knowledge, type Message, Violation } from "./knowledge";
import type { Action, Ledger, Limit, Lists } from "./ledger";
import type { Random } from "./random";

export interface Step {
  readonly flow: Flow;
  readonly random: Random;
  readonly knowledge: Knowledge;
  readonly ledger: Ledger;
  readonly from: string;
  readonly to: string;
  /** The results that an agent's history still holds. */
  historyOf(agent: string): Result[];
}

export interface Result {
  readonly tool: string;
  readonly output: string;
}

const MAX_ADDED_LIMITS = 20;

const note = z.string();
const done = actionsTaken({ tools: ["act"], input: { serial: z.number(), memo: z.string() } });
const FULL = defineAllowlist({ name: "full", fields: { note, limits: constraints(), done } });
const BARE = defineAllowlist({ name: "bare", fields: { note } });
const CITED = defineContract({ name: "cited", decides: ["what to do"], fields: {} });

function transcriptOf(results: readonly Result[]): Transcript {
  const calls = results.map((result, at) => ({ ...result, ref: `${result.tool}#${at + 1}`, input: {}, failed: false }));
  return { messages: [{ role: "assistant", text: "", calls: calls.map(({ ref }) => ref) }], calls };
}

/** What a sender writes and has read. It may copy a value that only an unwrapped tool has shown it. */
function draft({ random, knowledge, historyOf }: Step, sender: string): { message: Message; messages: Transcript } {
  const message = [...knowledge.compose(random, sender), ...knowledge.foreignMask(random)];
  const results = [...historyOf(sender)];
  if (random.chance(0.15)) {
    const found = knowledge.introduce(random);
    results.push({ tool: "search", output: knowledge.write(found, sender) });
    message.push(" also ", found[1] as Message[number]);
  }
  return { message, messages: transcriptOf(results) };
}

/** A model adds limits, quotes the user in whole or in part, and repeats the application's as its own. */
function writeLimits({ random, knowledge, ledger }: Step, sender: string): { own: Limit[]; texts: string[] } {
  const own: Limit[] = [];
  if (ledger.added.length < MAX_ADDED_LIMITS && random.chance(0.3)) {
    const quoted = random.chance(0.5) ? ledger.said.pop() : undefined;
    if (!quoted) own.push(ledger.limit("agent", ["the ", ...knowledge.recall(random, sender, 1), " matter"]));
    else if (random.chance(0.6)) own.push(quoted);
    else own.push({ ...quoted, by: "agent", message: [knowledge.write(quoted.message, sender).replace("Never ", "")] });
    ledger.added.push(...own);
  }
  const repeated = random.some(ledger.host ?? [], 0, 1);
  return { own, texts: [...repeated, ...own].map(({ message }) => knowledge.write(message, sender)) };
}

async function handOff(step: Step): Promise<void> {
  const { flow, random, knowledge, ledger, from, to } = step;
  const { message, messages } = draft(step, from);
  const limits = random.chance(0.7) ? writeLimits(step, from) : undefined;
  const check = limits && ledger.expect(to, limits.own);
  const args = { note: knowledge.write(message, from), ...(limits && { limits: limits.texts }) };
  const contract = (limits ? FULL : BARE) as typeof BARE;
  const result = await defineHandoffTool(contract, { hop: flow.hop({ from, to }) }).accept(args, { messages });
  if (!result.success) throw result.error;
  knowledge.checkHidden(to, [result.prompt, result.receipt, contract.serialize(result.data)], "a handoff");
  knowledge.receive(to, message, result.data.note, "a handoff");
  check?.(result.data as unknown as Lists);
}

/** `to` answers a handoff of `from`, as text or under a contract. */
async function returnTrip(step: Step): Promise<void> {
  const { flow, random, knowledge, ledger, from, to } = step;
  const { message, messages } = draft(step, to);
  const text = knowledge.write(message, to);
  const hop = flow.hop({ from, to });
  const request = { id: "1", sent: {}, tool: "ask", callId: undefined, fail: (error: Error) => Promise.reject(error) };
  if (random.chance(0.5)) {
    const answer = await defineWayBack({ hop })("", async () => ({ answer: text, messages }), request);
    return knowledge.receive(from, message, answer, "an answer");
  }
  const { own, texts } = writeLimits(step, to);
  const check = ledger.expect(from, own);
  let payload: (Lists & { note: string }) | undefined;
  const wayBack = defineWayBack({ hop, returns: FULL, maxAttempts: 1, onReturn: (given) => (payload = given) });
  const prompt = await wayBack("", async () => ({ answer: { note: text, limits: texts }, messages }), request);
  if (!payload) throw new Error(prompt);
  knowledge.checkHidden(from, prompt, "a return trip");
  knowledge.receive(from, message, payload.note, "a return trip");
  check(payload);
}

async function appeal({ flow, random, knowledge, from, to, historyOf }: Step): Promise<void> {
  const quote = ["Found ", ...knowledge.recall(random, from, 1), " in the file"];
  const output = [...quote, " where ", ...knowledge.introduce(random)];
  const messages = transcriptOf([{ tool: "read", output: knowledge.write(output, from) }, ...historyOf(from)]);
  const evidence = [{ claim: "It is there", source_call: "read#1", quote: knowledge.write(quote, from) }];
  const archive = memoryArchive();
  const handoff = defineHandoffTool(CITED, { hop: flow.hop({ from, to }), archive });
  const result = await handoff.accept({ evidence, ruled_out: [], unmodeled_observations: "" }, { messages });
  if (!result.success) throw result.error;
  const { data } = result;
  knowledge.receive(to, quote, data.evidence[0]?.quote, "a quote");
  knowledge.checkHidden(to, [result.prompt, await archive.get(data.raw_transcript_ref)], "an archive");
  const answer = await defineAppealTool({ archive }).accept({ call: "read#1" }, { payload: data, messages: [] });
  if (!answer.success) throw answer.error;
  const { text } = answer;
  knowledge.checkHidden(to, text, "an appeal");
  knowledge.receive(to, output, JSON.parse(/^output: (.*)/m.exec(text)?.[1] ?? "null"), "an appeal");
}

async function callTool({ flow, random, knowledge, ledger, from, to, historyOf }: Step): Promise<void> {
  // An agent acts on an input that the flow has shown it.
  await flow.view("Act.", { to: from });
  const action: Action = { serial: ledger.nextSerial(), memo: knowledge.compose(random, from) };
  ledger.actions.push(action);
  const fails = random.chance(0.3);
  const secret = knowledge.invent(random);
  const keys = secret.kind.keys.length ? secret.kind.keys : ["found"];
  let reply: Message = [];
  let violation: unknown;
  const tool = flow.tool({ name: "act", from, to }, async ({ memo }: { serial: number; memo: string }) => {
    action.outcome = fails ? "failed" : "returned";
    try {
      knowledge.receive(to, action.memo, memo, "a tool's arguments");
    } catch (error) {
      // The flow would mask it on its way out.
      violation = error;
    }
    reply = [...knowledge.compose(random, to), " and ", ...(fails ? knowledge.introduce(random) : [secret])];
    const text = knowledge.write(reply, to);
    if (fails) throw new RangeError(text);
    return { text, rows: [keys.reduceRight<unknown>((inner, key) => ({ [key]: inner }), secret.text)] };
  });
  const got = await tool({ serial: action.serial, memo: knowledge.write(action.memo, from) }).catch(
    (error: Error) => error,
  );
  if (violation) throw violation;
  if (got instanceof Error) {
    if (got.name !== "RangeError") throw got;
    knowledge.checkHidden(from, [got.stack, got.cause], "a tool's error");
    knowledge.receive(from, reply, got.message, "a tool's error");
  } else {
    if (fails) throw new Violation("exact", "a tool's error was swallowed");
    const found = keys.reduce((inner, key) => Reflect.get(Object(inner), key), got.rows[0]);
    knowledge.receive(from, [secret], found, "a tool's result");
    knowledge.receive(from, reply, got.text, "a tool's result");
    historyOf(from).push({ tool: "act", output: JSON.stringify(got) });
  }
  action.isSettled = true;
}

async function reply({ flow, random, knowledge, from, to }: Step): Promise<void> {
  const message = [...knowledge.compose(random, from), ...knowledge.foreignMask(random)];
  knowledge.receive(to, message, await flow.view(knowledge.write(message, from), { to }), "a reply");
}

async function stream({ flow, random, knowledge, from, to }: Step): Promise<void> {
  const fresh = random.chance(0.5) ? knowledge.introduce(random) : [];
  const message = [...knowledge.compose(random, from, 20), " ", ...fresh, " ", ...knowledge.compose(random, from, 20)];
  let rest = knowledge.write(message, from);
  const longest = random.pick([1, 5, 40, 200]);
  const pieces = new ReadableStream<string>({
    pull(controller) {
      const cut = random.between(1, longest);
      controller.enqueue(rest.slice(0, cut));
      rest = rest.slice(cut);
      if (!rest) controller.close();
    },
  });
  const reader = pieces.pipeThrough(flow.viewStream({ to })).getReader();
  let shown = "";
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) shown += next.value;
  } finally {
    knowledge.checkHidden(to, shown, "a stream");
  }
  knowledge.receive(to, message, shown, "a stream");
}

export const STEPS = { handOff, returnTrip, appeal, callTool, reply, stream };
