import { defineContract, type HandoffError } from "@handoff-contract/core";
import { memoryArchive } from "@handoff-contract/tools";
import { expect, test } from "vitest";
import * as z from "zod/v4";
import { canariesIn, LOG, USER_MESSAGE } from "../canaries";
import { LEGAL_ARGS, outcome, REPAIR_ARGS, toLegal } from "../contracts";
import { type CallingSpec, type Harness, handsOff, readsLog, triage } from "./harness";
import { calls, quietlyCalls, reacting, resultsSeen, type Script, says, scripted } from "./script";

const PRIVATE = "RECEIVER-PRIVATE-31aa";

const withRecord = defineContract({
  name: "finding",
  decides: ["accept"],
  fields: { finding: z.string(), affected_table: z.string() },
});

/** A receiver that thinks aloud and reads a private file before it gives these answers. */
function secretive(...answers: string[]): CallingSpec {
  const model = scripted({ ...quietlyCalls(["read_file"]), text: PRIVATE }, ...answers.map(says));
  return { model, instructions: PRIVATE, tools: [{ name: "read_file", result: PRIVATE }] };
}

/** An agent that hands off again and again, until it is told that the turn has no hops left. */
function insistent(receiver: CallingSpec, options: object): CallingSpec {
  const model = reacting(({ messages, calls: made }) =>
    messages.at(-1)?.role !== "user" && made.at(-1)?.output.includes("Do not hand off again")
      ? says("Giving up.")
      : quietlyCalls(["handoff_legal", LEGAL_ARGS]),
  );
  return { model, handoffs: [{ contract: toLegal, receiver, options }] };
}

/** What must hold where the receiver is called like a function, and the sender goes on with its answer. */
export function callingSuite(start: Harness): void {
  async function ask(receiver: CallingSpec, options: object = {}): Promise<Script> {
    const model = scripted(readsLog(), handsOff());
    await (await start(triage(model, receiver, options)))(USER_MESSAGE);
    expect(JSON.stringify(model.requests)).not.toContain(PRIVATE);
    return model;
  }

  test("beside a parallel call, each call gets its own result", async () => {
    const model = scripted(readsLog(), calls(["handoff_repair", REPAIR_ARGS], ["read_log"]));
    const receiver = scripted(says("Rerun it."));
    await (await start(triage(model, { model: receiver })))(USER_MESSAGE);
    expect(resultsSeen(model)).toEqual([LOG, "Rerun it.", LOG]);
    expect(canariesIn(receiver.requests)).toEqual([]);
  });

  test("only the receiver's final text comes back", async () => {
    expect(resultsSeen(await ask(secretive("Rerun it.")))[1]).toBe("Rerun it.");
  });

  test("an empty answer comes back as a note, since providers refuse an empty result", async () => {
    expect(resultsSeen(await ask(secretive("")))[1]).toContain("gave no answer");
  });

  test("with returns, the rendered payload comes back", async () => {
    const model = await ask(secretive('{"action":"rerun"}'), { returns: outcome });
    expect(resultsSeen(model)[1]).toBe(outcome.render(outcome.parse({ action: "rerun" })));
  });

  test("with returns, an answer that breaks the contract is withheld", async () => {
    const model = await ask(secretive(JSON.stringify({ action: "rerun", notes: PRIVATE })), { returns: outcome });
    expect(resultsSeen(model)[1]).toMatch(/withheld|failed/);
  });

  test("a receiver's error reaches onRefusal, and not the sender's model", async () => {
    const codes: string[] = [];
    const onRefusal = ({ code }: HandoffError): unknown => codes.push(code);
    const model = await ask({ model: scripted(new Error(PRIVATE)) }, { onRefusal });
    expect(resultsSeen(model)[1]).toContain("the receiver failed");
    expect(codes).toEqual(["receiver_failed"]);
  });

  test("maxHops ends a loop after 10 handoffs, and a new turn starts afresh", async () => {
    const [receiver, codes] = [scripted(), [] as string[]];
    const say = await start(
      insistent({ model: receiver }, { onRefusal: ({ code }: HandoffError) => codes.push(code) }),
    );
    await say("Go.");
    expect([receiver.requests.length, codes]).toEqual([10, ["too_many_hops"]]);
    await say("Again.");
    expect(receiver.requests).toHaveLength(20);
  });

  test("maxHops counts through nested calls, and back out", async () => {
    let accepted = 0;
    const options = { maxHops: 5, onHandoff: () => accepted++ };
    const say = await start(insistent(insistent(insistent({ model: scripted() }, options), options), options));
    await say("Go.");
    expect(accepted).toBe(5);
  });

  test("maxHops counts through an agent that onHandoff runs", async () => {
    let delivered = 0;
    const onHandoff = async (): Promise<unknown> => ++delivered < 6 && say("Go.", { thread: `nested_${delivered}` });
    const model = reacting(({ calls: made }) => (made.length ? says("Done.") : calls(["handoff_legal", LEGAL_ARGS])));
    const say = await start({ model, handoffs: [{ contract: toLegal, options: { maxHops: 3, onHandoff } }] });
    await say("Go.");
    expect(delivered).toBe(3);
  });

  test("parallel handoffs cannot share the last hop", async () => {
    const model = scripted(calls(...Array.from({ length: 4 }, (): [string, object] => ["handoff_legal", LEGAL_ARGS])));
    const receiver = scripted();
    const handoffs = [{ contract: toLegal, receiver: { model: receiver }, options: { maxHops: 3 } }];
    await (await start({ model, handoffs }))("Go.");
    expect(receiver.requests).toHaveLength(3);
    expect(resultsSeen(model).filter((result) => result.includes("used up its 3"))).toHaveLength(1);
  });
}

/** What must also hold where the receiver runs in the sender's process. */
export function inProcessSuite(start: Harness): void {
  test("with returns, the receiver is told what was wrong with its answer, and tries again", async () => {
    const receiver = secretive('{"action":"page"}', '{"action":"ticket"}');
    const model = scripted(readsLog(), handsOff());
    await (await start(triage(model, receiver, { returns: outcome })))(USER_MESSAGE);
    expect(JSON.stringify(receiver.model.requests.at(-1))).toMatch(/warehouse.orders.*read_file.*refused:.*action/);
    expect(resultsSeen(model)[1]).toContain('action: "ticket"');
    expect(canariesIn(receiver.model.requests)).toEqual([]);
  });

  test.each(["", "\n\n"])(
    "with returns, a blank answer %j is not sent back, as providers refuse one",
    async (blank) => {
      const receiver = { model: scripted(says(blank), says('{"action":"ticket"}')) };
      const model = scripted(readsLog(), handsOff());
      await (await start(triage(model, receiver, { returns: outcome })))(USER_MESSAGE);
      expect(resultsSeen(model)[1]).toContain('action: "ticket"');
      expect(JSON.stringify(receiver.model.requests.at(-1))).not.toMatch(/"assistant"|"ai"|"AIMessage/);
    },
  );

  test.each([
    [[], "withheld"],
    [["prior_authorization"], "PA-2291-7734"],
  ])("with returns, notSecret serves the way back too: %j", async (notSecret, expected) => {
    const tools = [{ name: "read_file", result: '{"prior_authorization":"PA-2291-7734"}' }];
    const model = scripted(quietlyCalls(["read_file"]), says('{"clause":"PA-2291-7734"}'));
    const sender = scripted(readsLog(), handsOff());
    await (await start(triage(sender, { model, tools }, { returns: toLegal, notSecret })))(USER_MESSAGE);
    expect(resultsSeen(sender)[1]).toContain(expected);
  });

  test("with returns, an allowlist can go out and a contract with a record come back", async () => {
    const archive = memoryArchive();
    const answer = JSON.stringify({ ...REPAIR_ARGS, evidence: [] });
    const handoffs = [{ contract: toLegal, receiver: secretive(answer), options: { returns: withRecord, archive } }];
    const model = scripted(calls(["handoff_legal", LEGAL_ARGS]));
    await (await start({ model, handoffs }))(USER_MESSAGE);
    const [ref = ""] = /trace:[^"]+/.exec(resultsSeen(model)[0] ?? "") ?? [];
    expect((await archive.get(ref))?.calls[0]?.tool).toBe("read_file");
  });

  test.each([
    [
      { returns: withRecord },
      'Pass archive: memoryArchive(), fill it, or declare transcriptRef({ optional: true }) (contract "finding")',
    ],
    [{ returns: outcome, archive: memoryArchive() }, 'Add transcriptRef() (contract "legal")'],
    [{ returns: {} }, '(contract "legal")'],
  ])("a mistake in either direction names its contract (%#)", async (options, message) => {
    const handoffs = [{ contract: toLegal, receiver: { model: scripted() }, options }];
    await expect(start({ model: scripted(), handoffs })).rejects.toThrow(message);
  });

  test("a throwing hook in a nested handoff stops the outer run", async () => {
    const when = (): never => {
      throw new Error(PRIVATE);
    };
    const model = scripted(readsLog(), handsOff());
    const say = await start(triage(model, insistent({ model: scripted() }, { when })));
    await expect(say(USER_MESSAGE)).rejects.toThrow(/when threw/);
    expect(model.requests).toHaveLength(2);
  });
}
