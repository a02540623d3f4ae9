import { Lens, TextView } from "@handoff-contract/core/internal";
import { afterEach, expect, it, vi } from "vitest";
import { Conversation } from "../../packages/integrations/src/flow/conversation";
import { Turn } from "../../packages/integrations/src/flow/turn";
import { STEPS } from "./steps";
import { walk } from "./walk";
import { UnsteadyStore } from "./world";

afterEach(() => vi.restoreAllMocks());

it("keeps every invariant over random conversations", async () => {
  const events = ["turn", "restart", "trim", "parallel", "twoProcesses", "storeFailure", "lostRecord", "world"];
  expect(Object.keys(await walk(250, 1)).sort()).toEqual([...events, ...Object.keys(STEPS)].sort());
});

/** Replaces a method with what `change` makes of it. */
function patch({ prototype }, name, change) {
  const real = prototype[name];
  vi.spyOn(prototype, name).mockImplementation(function (...args) {
    return change.call(this, (...given) => real.apply(this, given), ...args);
  });
}

function patchList(name, change) {
  const real = Object.getOwnPropertyDescriptor(Conversation.prototype, name).get;
  vi.spyOn(Conversation.prototype, name, "get").mockImplementation(function () {
    return change(real.call(this));
  });
}

const unmasked = (way) => () =>
  patch(Turn, "view", (real, value, reader, via) => (via.startsWith(way) ? value : real(value, reader, via)));
const changeLimits = (change) => () => patchList("limits", (limits) => limits.map(change));

function* nothing() {}

function* eachPieceAlone() {
  const { text } = this;
  this.text = "";
  return yield* this.lens.view(text, false);
}

async function getThenSet(_, id, entries) {
  const earlier = this.lists.get(id) ?? [];
  await this.read(id);
  this.lists.set(id, [...earlier, ...entries]);
}

it.each([
  ["shows a tool's result as it is", /^(leak|exact).*tool's result/, unmasked("the result")],
  ["shows a tool's error as it is", /^(leak|exact).*tool's error/, unmasked("the error")],
  ["masks nothing", /^leak/, () => patch(Lens, "conceal", (_, value) => value)],
  ["learns nothing from a history", /^leak/, () => patch(Lens, "learn", nothing)],
  ["opens no mask", /^exact/, () => patch(Lens, "open", (_, value) => value)],
  ["views each piece of a stream alone", /^(leak|exact)/, () => patch(TextView, "take", eachPieceAlone)],
  [
    "gives all conversations the same masks",
    /^(mask|exact|leak)/,
    () =>
      patch(Conversation, "lettersFor", (_, __, attempt) =>
        `${attempt}`.padStart(8, "0").replace(/\d/g, (digit) => "abcdefghij"[digit]),
      ),
  ],
  ["drops a limit", /^limits.*dropped/, () => patchList("limits", (limits) => limits.slice(0, 3))],
  [
    "rewords a limit",
    /^exact.*a limit/,
    changeLimits((limit) => ({ ...limit, text: limit.by === "host" ? limit.text : `${limit.text}?` })),
  ],
  ["promotes a limit", /^limits.*listed as by user/, () => patch(Conversation, "wasSaid", () => true)],
  ["forgets old calls", /^actions.*missing/, () => patchList("calls", (calls) => calls.slice(-5))],
  [
    "lists a failed call as returned",
    /^actions.*listed as returned/,
    () =>
      patchList("calls", (calls) =>
        calls.map((call) => (call.status === "failed" ? { ...call, status: "returned" } : call)),
      ),
  ],
  ["has a store that is not atomic", /^(false refusal|exact)/, () => patch(UnsteadyStore, "append", getThenSet)],
  ["begins a lost record again", /^lost record/, () => patch(Conversation, "begin", (real) => real(true))],
])("fails on a flow that %s", async (_, violation, sabotage) => {
  sabotage();
  await expect(walk(250, 1)).rejects.toThrow(violation);
});
