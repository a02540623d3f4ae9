import { defineHandoffTool } from "@handoff-contract/tools";
import { defineFlow } from "handoff-contract/flow";
import { describe, expect, it, onTestFinished } from "vitest";
import * as z from "zod";
import { agentOf } from "../ai-sdk/test-support/harness";
import { CARD, DIAGNOSIS, MASK, openStore } from "../flow/test-support/clinic";
import { call, says } from "../shared/test-support/calls/script";
import { acting, cardIn, diagnosisIn, HOST_LIMIT, note, sentTo } from "../shared/test-support/flows/stage";
import { contractExecutor, contractHandoff } from "./index";
import { loopOf } from "./test-support/agents";
import { serve } from "./test-support/server";

const USER_LIMIT = "Do not call me.";
const ADDED_LIMIT = "Keep the receipt.";
const MEDICINE = "ocrelizumab";

/** The two services have the same labels, and no rule in common. So each knows the other's values only by `labels`. */
function clinicFlow(readers = {}) {
  return defineFlow({
    labels: { health: ["diagnosis"], payment: ["card"] },
    readers: { triage: ["health", "payment"], records: [], insurer: ["health"], clerk: [], ...readers },
    store: openStore(),
    secret: "the clinic's secret, of 32 characters or more",
  });
}

function insurerFlow({ store = openStore(), readers = {} } = {}) {
  return defineFlow({
    labels: { health: ["medicine"], payment: ["iban"] },
    readers: { clinic: ["health"], assessor: ["health"], accounts: [], files: [], ...readers },
    store,
    secret: "the insurer's secret, of 32 characters or more",
  });
}

const toolOf = (flow, ends, result) => {
  const execute = async () => result;
  return { name: ends.name, parameters: z.object({}), execute: flow?.tool(ends, execute) ?? execute };
};
const claim = (request) => `Claim ${cardIn(request)} for ${diagnosisIn(request)}`;
const medicineIn = (request) => /medicine\W+?(\[health_\w+\]|ocrelizumab)/.exec(request)?.[1];

/** How the insurer's `run` starts its agent. */
const STARTS = {
  "in the request's own turn": (_, { prompt }, start) => start(prompt),
  "in a stored conversation, from the payload": (flow, { payload }, start) =>
    flow.turn({ conversation: "case", first: true, to: "assessor", input: payload }, (shown) =>
      start(note.render(shown)),
    ),
  "in a stored conversation, from the prompt": (flow, { prompt }, start) =>
    flow.turn({ conversation: "case", first: true, to: "assessor", input: prompt }, start),
};

async function listen(executor, binding) {
  const served = await serve(executor, binding);
  onTestFinished(served.close);
  return served;
}

/** The insurer: an AI SDK assessor, which reads its file, hands off to accounts, and answers. */
async function insurer(flow, start, { returns, binding } = {}) {
  const assessor = acting(
    call("get_file"),
    (request) => call("handoff_note", { note: claim(request), limits: [ADDED_LIMIT] }),
    (request) => says(`${claim(request)} is paid, with ${medicineIn(request)}.`),
  );
  const accounts = acting();
  const agent = agentOf(7, {
    model: assessor,
    tools: [toolOf(flow, { name: "get_file", from: "assessor", to: "files" }, { medicine: MEDICINE })],
    handoffs: [
      {
        contract: note,
        receiver: { model: accounts },
        options: { hop: flow?.hop({ from: "assessor", to: "accounts" }) },
      },
    ],
  });
  const generate = async (prompt) => (await agent.generate({ prompt })).text;
  const run = async (received) => {
    const text = await (flow ? start(flow, received, generate) : generate(received.prompt));
    return returns ? { note: text, limits: [] } : text;
  };
  const executor = contractExecutor(note, run, { returns, hop: flow?.hop({ from: "clinic", to: "assessor" }) });
  return { assessor, accounts, ...(await listen(executor, binding)) };
}

/** The clinic: triage reads its record, asks the insurer, and passes the answer on to a clerk. */
async function clinic(flow, client, { returns } = {}) {
  const remote = contractHandoff(note, client, { returns, hop: flow?.hop({ from: "triage", to: "insurer" }) });
  const toClerk = defineHandoffTool(note, { hop: flow?.hop({ from: "triage", to: "clerk" }) });
  const seen = {};
  const triage = acting(
    call("get_record"),
    (request) => call("ask", { note: claim(request), limits: [USER_LIMIT] }),
    () => call("tell", { note: /Claim .*? is paid, with \S+?\./.exec(seen.reply)?.[0] ?? seen.reply }),
  );
  const keep = (tool, member) => async (args) => {
    seen[member] = (await tool.accept(args, { messages: conversation.messages }))[member];
    return seen[member];
  };
  const loop = await loopOf({
    model: triage,
    tools: [
      toolOf(flow, { name: "get_record", from: "triage", to: "records" }, { diagnosis: DIAGNOSIS, card: CARD }),
      { name: "ask", execute: keep(remote, "reply") },
      { name: "tell", execute: keep(toClerk, "prompt") },
    ],
  });
  const conversation = { messages: [] };
  const input = `Please claim my scan. ${USER_LIMIT}`;
  const talk = (content) => {
    conversation.messages.push({ role: "user", content });
    return loop(conversation);
  };
  const opening = { conversation: "chat", first: true, to: "triage", input, constraints: [HOST_LIMIT] };
  await (flow ? flow.turn(opening, talk) : talk(input));
  return { reply: seen.reply, clerk: seen.prompt };
}

describe.each(Object.entries(STARTS))("a second service that runs %s", (_, start) => {
  it.each(["JSONRPC", "HTTP+JSON"])("learns the labels, and masks for its own readers (%s)", async (binding) => {
    const store = openStore();
    const { client, wire, assessor, accounts } = await insurer(insurerFlow({ store }), start, { binding });
    await clinic(clinicFlow(), client);
    const body = JSON.parse(wire[0]);
    expect((body.params ?? body).message.parts[0].data.labels).toEqual({ health: [DIAGNOSIS] });
    expect(wire.join()).not.toContain(CARD);
    expect(sentTo(assessor)).toMatch(/Claim \[payment_[a-z]{8}\] for multiple sclerosis/);
    expect(sentTo(accounts)).toMatch(/Claim \[payment_[a-z]{8}\] for \[health_[a-z]{8}\]/);
    expect(sentTo(accounts) + JSON.stringify([...store.lists])).not.toContain("sclerosis");
  });

  it("keeps the caller's limits over its own hops, as no more than an agent's", async () => {
    const { client, accounts } = await insurer(insurerFlow(), start);
    await clinic(clinicFlow(), client);
    expect(sentTo(accounts).match(/(?:\$500|call me|receipt)\.\W+[^)]+/g)).toEqual(
      ["$500", "call me", "receipt"].map((end) => `${end}.\\" (added by an agent`),
    );
  });

  describe.each([
    ["text", undefined],
    ["a payload", note],
  ])("and answers with %s", (_, returns) => {
    const whole = `Claim ${CARD} for ${DIAGNOSIS} is paid, with ${MEDICINE}.`;

    it("gives the caller its own values back, and the labels of new ones", async () => {
      const { client } = await insurer(insurerFlow(), start, { returns });
      const { reply, clerk } = await clinic(clinicFlow(), client, { returns });
      expect(reply).toContain(whole);
      expect(clerk).toMatch(/Claim \[payment_\w+\] for \[health_\w+\] is paid, with \[health_\w+\]\./);
      expect(clerk.match(/(?<=^- ).*/gm)?.filter((line) => line.includes('." ('))).toEqual([
        `"${HOST_LIMIT}" (set by the application)`,
        `"${USER_LIMIT}" (the user's own words)`,
        ...(returns ? [`"${ADDED_LIMIT}" (added by an agent)`] : []),
      ]);
    });

    it("opens for a cleared caller what its own agent knew only as masks", async () => {
      const { client, assessor } = await insurer(insurerFlow({ readers: { assessor: [] } }), start, { returns });
      const { reply } = await clinic(clinicFlow(), client, { returns });
      expect(sentTo(assessor)).not.toMatch(/sclerosis|ocrelizumab|4111 1111/);
      expect(reply).toContain(whole);
    });

    it("masks its own values for a caller that it has not cleared", async () => {
      const { client, assessor } = await insurer(insurerFlow({ readers: { clinic: [] } }), start, { returns });
      const { reply } = await clinic(clinicFlow(), client, { returns });
      expect(sentTo(assessor)).toContain(MEDICINE);
      expect(reply).toMatch(/is paid, with \[health_[a-z]{8}\]\./);
    });

    it("has its answer masked for a sender that the first service has not cleared", async () => {
      const { client } = await insurer(insurerFlow(), start, { returns });
      const { reply } = await clinic(clinicFlow({ triage: [] }), client, { returns });
      expect(reply).toMatch(/Claim \[payment_\w+\] for \[health_\w+\] is paid, with \[health_\w+\]\./);
    });
  });
});

describe("controls", () => {
  const [start] = Object.values(STARTS);

  it("without a flow at the caller, no label and no limit of the application travels", async () => {
    const { client, accounts } = await insurer(insurerFlow(), start);
    const { clerk } = await clinic(undefined, client);
    expect(sentTo(accounts)).toContain(`Claim ${CARD} for ${DIAGNOSIS}`);
    expect(sentTo(accounts)).not.toContain(HOST_LIMIT);
    expect(clerk).toContain(MEDICINE);
  });

  it("without a flow at the receiver, what it was sent and what it finds go unmasked", async () => {
    const { client, accounts } = await insurer(undefined, start);
    const { clerk } = await clinic(clinicFlow(), client);
    expect(sentTo(accounts)).toContain(DIAGNOSIS);
    expect(sentTo(accounts)).not.toContain(HOST_LIMIT);
    expect(clerk).toContain(MEDICINE);
  });
});

describe("a served request", () => {
  const ask = async (flow, run, options = { hop: flow.hop({ from: "clinic", to: "assessor" }) }) => {
    const { client } = await listen(contractExecutor(note, run, options));
    return contractHandoff(note, client).accept({ note: "Which medicine?" }, { messages: [] });
  };

  it("lets no conversation that it begins open the masks of another, or take its limits", async () => {
    const flow = insurerFlow();
    const onward = defineHandoffTool(note, { hop: flow.hop({ from: "accounts", to: "assessor" }) });
    let second = {};
    const { reply } = await ask(flow, async () => {
      const opening = { conversation: "one", first: true, constraints: [HOST_LIMIT] };
      const { medicine } = await flow.turn(opening, () => flow.view({ medicine: MEDICINE }, { to: "accounts" }));
      await flow.view("", { to: "accounts" });
      second = await flow.turn({ conversation: "two", first: true }, () =>
        onward.accept({ note: medicine }, { messages: [] }),
      );
      return medicine;
    });
    expect(second.data).toEqual({ note: expect.stringMatching(MASK), limits: [] });
    expect(reply).toBe(MEDICINE);
  });

  it("masks what a turn inside another has found", async () => {
    const flow = insurerFlow({ readers: { clinic: [] } });
    const read = async () => (await flow.view({ medicine: MEDICINE }, { to: "assessor" })).medicine;
    const turn = (conversation, run) => flow.turn({ conversation, first: true }, run);
    expect((await ask(flow, () => turn("outer", () => turn("inner", read)))).reply).toMatch(MASK);
  });

  it("fails when it begins a turn and has no hop, or its store is down", async () => {
    const down = { read: () => Promise.reject(new Error("connection refused")), append() {} };
    for (const [flow, options] of [[insurerFlow(), {}], [insurerFlow({ store: down })]]) {
      const result = await ask(flow, () => flow.turn({ conversation: "case", first: true }, () => MEDICINE), options);
      expect(result.error.code).toBe("receiver_failed");
      expect(result.reply).not.toContain(MEDICINE);
    }
  });
});
