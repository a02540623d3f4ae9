import { expect, test } from "vitest";
import { apiAt, call, outcome, tokenOf } from "../../packages/server/src/http/fixtures/relay";
import { describeEachStore } from "../../packages/server/src/test-support/stores";
import { spawnServer } from "./fixtures/capsule-process";

describeEachStore("two server processes", (store) => {
  test("50 readers race for each of 200 one-shots, and exactly one wins", { timeout: 300_000 }, async () => {
    const database = await store.createUrl();
    const servers = await Promise.all([spawnServer(database), spawnServer(database)]);
    const { put, author } = await apiAt(servers[0].base);
    const address = (link, turn) => `${servers[turn % 2].base}/api/handoffs/${tokenOf(link)}`;
    const wins = [0, 0];

    for (let round = 0; round < 200; round++) {
      const link = await put({ mode: "one-shot", body: `note ${round}` });
      const answers = await Promise.all(Array.from({ length: 50 }, (_, n) => call("GET", address(link, round + n))));
      expect(answers.map(outcome).sort()).toEqual([200, ...Array(49).fill("410 HANDOFF_TAKEN")]);
      const winner = answers.findIndex(({ status }) => status === 200);
      expect(answers[winner].json.handoff.body).toBe(`note ${round}`);
      wins[(round + winner) % 2]++;
    }
    expect(Math.min(...wins)).toBeGreaterThan(0);

    // A revocation that succeeds means that nobody read it.
    for (let round = 0; round < 50; round++) {
      const link = await put({ mode: "one-shot" });
      const answers = await Promise.all([
        call("DELETE", address(link, round), { agent: author }),
        call("GET", address(link, round + 1), { agent: author }),
      ]);
      expect(["200,410 HANDOFF_REVOKED", "410 HANDOFF_TAKEN,200"]).toContain(answers.map(outcome).join());
    }
  });
});
