// The browser gets masks, and an agent gets back what it wrote.
import { defineFlow } from "handoff-contract/flow";
import { pii } from "handoff-contract/pii";
import { describe, expect, it, vi } from "vitest";
import * as z from "zod";
import { CARD } from "../../flow/test-support/clinic";
import { call } from "../../shared/test-support/calls/script";
import { SDKS, scriptedAgent } from "../test-support/agents";
import { CREATE } from "../test-support/chat";
import { pageOf } from "../test-support/page";

const flow = defineFlow({
  labels: { payment: ["payment", "card", pii.card] },
  readers: { cleared: ["payment"], blind: [] },
});

describe.each([6, 7])("ai %i", (version) => {
  const sdk = SDKS[version];

  function open(agents, reader) {
    const conversation = crypto.randomUUID();
    const create = (options) =>
      flow.turn({ conversation, first: options.uiMessages.length === 1 }, () => CREATE[version](options));
    return pageOf(sdk, create, { agents, reader, start: Object.keys(agents)[0] });
  }

  it("masks what a provider repeats in its metadata, and gives the provider its own back", async () => {
    const said = (where) => ({ acme: { text: `${where} ${CARD}` } });
    const chunks = [
      { type: "reasoning-start", id: "0", providerMetadata: { acme: { text: CARD.slice(0, 14) } } },
      { type: "reasoning-delta", id: "0", delta: "Hm.", providerMetadata: said("reasoning") },
      { type: "reasoning-end", id: "0" },
      { type: "source", sourceType: "url", id: "s", url: "https://acme.example", providerMetadata: said("source") },
      { type: "tool-call", toolCallId: "c", toolName: "look", input: "{}", providerMetadata: said("call") },
      { type: "finish", finishReason: { unified: "stop" }, usage: { inputTokens: {}, outputTokens: {} } },
    ];
    async function talk(reader) {
      const doStream = vi.fn(async () => ({ stream: sdk.simulateReadableStream({ chunks }) }));
      const model = { specificationVersion: "v3", provider: "acme", modelId: "m", supportedUrls: {}, doStream };
      const tools = { look: { inputSchema: z.object({}), execute: () => "Nothing." } };
      const page = open({ cleared: new sdk.ToolLoopAgent({ model, tools, stopWhen: sdk.stepCountIs(1) }) }, reader);
      await page.say("Hi");
      await page.say("Again");
      return { browser: JSON.stringify(page.received), provider: JSON.stringify(doStream.mock.lastCall[0].prompt) };
    }
    const { browser, provider } = await talk("blind");
    expect(browser).not.toContain("4111 1111");
    expect(browser).toMatch(/reasoning \[payment_.*source \[payment_.*call \[payment_/);
    expect(provider).toMatch(new RegExp(`reasoning ${CARD}.*call ${CARD}`));
    expect(provider).not.toContain("[payment_");
    expect((await talk("cleared")).browser).toContain(`source ${CARD}`);
  });

  it("masks the arguments that an approval repeats, and runs the call on the real ones", async () => {
    const execute = vi.fn(() => "Paid.");
    const inputSchema = z.object({ card: z.string(), currency: z.string().default("USD") });
    const tools = { pay: { inputSchema, needsApproval: true, execute } };
    const page = open({ cleared: scriptedAgent(version, [call("pay", { card: CARD })], { tools }) }, "blind");
    await page.say("Pay");
    expect(JSON.stringify(page.received)).toMatch(/"inputSchemaInput":\{"card":"\[payment_/);
    await page.answer();
    expect(JSON.stringify(page.messages)).not.toContain(CARD);
    expect(execute.mock.calls.map(([given]) => given)).toEqual([{ card: CARD, currency: "USD" }]);
  });

  it.each(["cleared", "blind"])("runs an approved call as it was made, with a %s browser", async (reader) => {
    const input = { payment: { amount: 40, method: "card" }, card: "Visa Gold" };
    const payment = z.object({ amount: z.number(), method: z.enum(["card", "cash"]) });
    const execute = vi.fn(() => "Paid.");
    const pay = { inputSchema: z.object({ payment, card: z.string() }), needsApproval: true, execute };
    const blind = scriptedAgent(version, [{ ...call("pay", input), reasoning: "I choose card: Visa Gold" }], {
      tools: { pay },
    });
    const page = open({ blind }, reader);
    await page.say("Pay");
    await page.answer();
    expect(execute.mock.calls.map(([given]) => given)).toEqual([input]);
    expect(JSON.stringify(blind.requests.at(-1))).toContain("I choose card: Visa Gold");
  });
});
