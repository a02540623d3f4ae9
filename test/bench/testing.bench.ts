import * as fc from "fast-check";
import { assertNoLeak, stateArbitrary } from "handoff-contract/testing";
import { toRepair } from "../../examples/contracts/triage-to-repair";
import { measure, printTimes, reportTarget } from "./measure";

const SENDERS: Record<string, (state: unknown) => string> = {
  "a rendered prompt": (state) => toRepair.render(toRepair.project(state)),
  // Its id makes every pair of outputs differ, so each state has to be sent again.
  "an envelope with a random id": (state) => toRepair.serialize(toRepair.project(state)),
};

for (const [name, send] of Object.entries(SENDERS)) {
  const times = await measure(
    {
      "plain property, one search for the canary": (seed) =>
        fc.assert(
          fc.property(stateArbitrary(toRepair), (state) => !send(state).includes("canary")),
          { seed },
        ),
      assertNoLeak: (seed) => assertNoLeak({ contract: toRepair, send, seed }),
    },
    { rounds: 15, roundMs: 100 },
  );
  printTimes(`100 runs, sending ${name}`, times);
  const ratio = times.assertNoLeak / times["plain property, one search for the canary"];
  reportTarget("assertNoLeak / plain property", ratio, { atMost: 5 });
}
