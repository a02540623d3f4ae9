import { defineHandoffTool } from "@handoff-contract/tools";
import { defineFlow } from "handoff-contract/flow";
import { expect, test } from "vitest";
import { startRelay } from "../../../server/src/http/fixtures/relay";
import { describeEachStore } from "../../../server/src/test-support/stores";
import { CARD, clinic, DIAGNOSIS } from "../flow/test-support/clinic";
import { HOST_LIMIT, note } from "../shared/test-support/flows/stage";
import { createCapsuleClient } from "./index";

/** It has no rule that would find a diagnosis. */
const insurer = defineFlow({ labels: { health: ["medicine"] }, readers: { assessor: ["health"], accounts: [] } });

/** Stores a payload for a reader that may see the diagnosis, and not the card. */
async function sent(store) {
  const { base: url, author } = await startRelay(store);
  const relay = createCapsuleClient({ url, accessToken: author.accessToken });
  const flow = clinic();
  const tool = defineHandoffTool(note, { hop: flow.hop({ from: "intake", to: "clinical" }) });
  const { data } = await flow.turn({ conversation: "chat", first: true, constraints: [HOST_LIMIT] }, () =>
    tool.accept({ note: `${CARD} paid for ${DIAGNOSIS}` }, { messages: [], state: { diagnosis: DIAGNOSIS } }),
  );
  return { relay, link: await relay.send(note, data) };
}

/** What the insurer's `to` reads of a payload, and what accounts reads when the assessor repeats the diagnosis. */
function takenIn(input, to) {
  const onward = defineHandoffTool(note, { hop: insurer.hop({ from: "assessor", to: "accounts" }) });
  return insurer.turn({ conversation: crypto.randomUUID(), first: true, to, input }, async (shown) => ({
    first: note.render(shown),
    next: (await onward.accept({ note: `Pay for ${DIAGNOSIS}` }, { messages: [] })).prompt,
  }));
}

describeEachStore("a capsule with labels", (store) => {
  test("a capsule lists the values that it holds in clear, and neither it nor its page has any other", async () => {
    const { relay, link } = await sent(store);
    const { body } = await relay.get(link.url);
    expect(JSON.parse(body).labels).toEqual({ health: [DIAGNOSIS] });
    const page = await (await fetch(link.url, { headers: { accept: "text/html" } })).text();
    for (const text of [body, page]) {
      expect(text).toMatch(/\[payment_[a-z]{8}\] paid for multiple sclerosis/);
      expect(text).not.toContain(CARD);
    }
  });

  test("the flow that receives it masks them for its own readers, and keeps the limits", async () => {
    const { relay, link } = await sent(store);
    const payload = await relay.receive(note, link.url);
    const { first, next } = await takenIn(payload, "assessor");
    expect(first).toContain(`paid for ${DIAGNOSIS}`);
    expect(next).toMatch(/Pay for \[health_[a-z]{8}\]/);
    expect(next).toContain(`"${HOST_LIMIT}" (added by an agent)`);
    expect((await takenIn(payload, "accounts")).first).toMatch(/paid for \[health_[a-z]{8}\]/);
  });

  test("a program with no flow passes the labels on with the payload", async () => {
    const { relay, link } = await sent(store);
    const again = await relay.send(note, await relay.receive(note, link.url), { mode: "one-shot" });
    expect((await takenIn(await relay.receive(note, again.url), "accounts")).first).not.toContain(DIAGNOSIS);
  });

  test("control: the same capsule without labels leaks, and one with unreadable labels is refused", async () => {
    const { relay, link } = await sent(store);
    const envelope = JSON.parse((await relay.get(link.url)).body);
    const receivedWith = async (labels) => {
      const { url } = await relay.put({ title: "note", body: JSON.stringify({ ...envelope, labels }) });
      return relay.receive(note, url);
    };
    const { first, next } = await takenIn(await receivedWith(undefined), "accounts");
    expect(first).toContain(DIAGNOSIS);
    expect(next).toContain(DIAGNOSIS);
    await expect(receivedWith({ health: DIAGNOSIS })).rejects.toMatchObject({ code: "invalid_envelope" });
  });
});
