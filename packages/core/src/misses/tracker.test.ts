import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import * as z from "zod";
import { defineAllowlist, defineContract } from "../contract/define";
import { DefinitionError, HandoffError } from "../errors";
import { createMissTracker } from "./tracker";

const v1 = { name: "triage", version: 1 };
const LATE = ["The upstream export was late.", "Upstream export arrived late again", "Waiting on the upstream exports"];

async function feed(tracker, observations, contract = v1) {
  for (const text of observations) await tracker.record(contract, { unmodeled_observations: text });
  return tracker;
}
const counts = (tracker) => tracker.report()[0].themes.map(({ count }) => count);
const noise = (index) =>
  `q${index.toString(26).replace(/./g, (digit) => String.fromCharCode(97 + Number.parseInt(digit, 26)))}xx`;

describe("counting", () => {
  test("keeps a rate for each contract and version", async () => {
    const tracker = await feed(createMissTracker(), ["", "None.", "N/A", "Disk is full"]);
    await feed(tracker, ["Disk is full"], { name: "triage", version: 2 });
    await tracker.record(defineAllowlist({ name: "plain", fields: { a: z.string() } }), { a: "x" });
    expect(tracker.report()).toMatchObject([
      { contract: "triage", version: 1, handoffs: 4, misses: 1, rate: 0.25, themes: [{ count: 1 }], dropped: 0 },
      { contract: "triage", version: 2, handoffs: 1, misses: 1, rate: 1, themes: [{ count: 1 }] },
      { contract: "plain", handoffs: 1, misses: 0, rate: 0, themes: [] },
    ]);
  });

  test("refuses what is not a payload", async () => {
    const contract = defineContract({ name: "c", decides: ["a"], fields: {} });
    const tracker = createMissTracker();
    for (const wrong of [{ payload: { unmodeled_observations: "x" } }, "text", null, { unmodeled_observations: 1 }]) {
      await expect(tracker.record(contract, wrong as never)).rejects.toThrow(DefinitionError);
    }
    expect(tracker.report()).toEqual([]);
  });

  test.each([{ suggestAt: 0 }, { similarity: 2 }, { maxThemes: 1e6 }, { embed: "x" }, { threshold: 3 }])(
    "refuses the options %j",
    (options) => expect(() => createMissTracker(options as never)).toThrow(DefinitionError),
  );
});

describe("themes", () => {
  test("suggests once, at the third on a theme", async () => {
    const onSuggestion = vi.fn();
    const tracker = await feed(createMissTracker({ onSuggestion }), [LATE[0], "Disk is full", LATE[1]]);
    expect(onSuggestion).not.toHaveBeenCalled();
    await feed(tracker, [LATE[2], ...LATE]);
    expect(onSuggestion.mock.calls).toEqual([
      [{ contract: "triage", version: 1, field: "upstream_export", count: 3, examples: LATE, suggested: true }],
    ]);
    expect(counts(tracker)).toEqual([6, 1]);
  });

  test("takes another threshold", async () => {
    const tracker = await feed(createMissTracker({ suggestAt: 4 }), LATE);
    expect(tracker.report()[0].themes).toMatchObject([{ count: 3, suggested: false }]);
  });

  test("groups text without spaces, and text without words", async () => {
    const tracker = await feed(createMissTracker(), [
      "上游导出延迟",
      "今天上游导出又晚了",
      "磁盘已满",
      "503",
      "503",
      "404",
    ]);
    expect(counts(tracker)).toEqual([2, 2, 1, 1]);
  });

  test("a failing callback rejects, loses no count and is not called again", async () => {
    const onSuggestion = vi.fn().mockRejectedValue(new Error("no tickets today"));
    const tracker = createMissTracker({ onSuggestion });
    await expect(feed(tracker, LATE)).rejects.toThrow("no tickets today");
    await feed(tracker, LATE);
    expect([counts(tracker), onSuggestion.mock.calls.length]).toEqual([[6], 1]);
  });
});

describe("embed", () => {
  const VECTORS = { "Feed delayed": [9, 1], "Vendor late": [1, 0], "Missed SLA": [0.8, 0.2], "Feed corrupt": [0, 1] };
  const embed = async (text) => Float32Array.from(VECTORS[text] ?? JSON.parse(text.replace("vector", "")));

  test("groups by the vectors alone, and suggests once under concurrency", async () => {
    const onSuggestion = vi.fn();
    const tracker = createMissTracker({ embed, onSuggestion });
    await Promise.all([...Object.keys(VECTORS), "Vendor late", "none"].map((text) => feed(tracker, [text])));
    expect([counts(tracker), onSuggestion.mock.calls.length]).toEqual([[4, 1], 1]);
  });

  test.each(["vector [0, 0]", "vector [1, 2, 3]", "vector []", "embed throws"])(
    "counts the miss but rejects for %s",
    async (text) => {
      const tracker = await feed(createMissTracker({ embed }), ["Vendor late"]);
      await expect(feed(tracker, [text])).rejects.toThrow();
      expect(tracker.report()).toMatchObject([{ misses: 2, themes: [{ count: 1 }], dropped: 1 }]);
    },
  );

  test("its states merge with each other only", async () => {
    const saved = (await feed(createMissTracker({ embed }), ["Vendor late"])).save();
    const tracker = await feed(createMissTracker({ embed }), ["Feed delayed"]);
    await tracker.merge(saved);
    await expect(createMissTracker().merge(saved)).rejects.toThrow("same embed");
    await expect(tracker.merge((await feed(createMissTracker(), LATE)).save())).rejects.toThrow("same embed");
    expect(tracker.report()).toMatchObject([{ handoffs: 2, themes: [{ count: 2 }] }]);
  });
});

describe("bounds", () => {
  test("a large theme outlives noise, and a new one can still grow", async () => {
    const tracker = await feed(createMissTracker({ maxThemes: 10 }), LATE);
    for (let index = 0; index < 300; index++) await feed(tracker, [noise(index), noise(index)]);
    await feed(tracker, ["Disk full", "Clock skew", "Disk full", "Expired token", "Disk full", "Disk full"]);
    const [{ themes, misses }] = tracker.report();
    expect([misses, themes.length]).toEqual([609, 10]);
    expect(themes.slice(0, 2).map(({ field }) => field)).toEqual(["disk_full", "upstream_export"]);
  });

  test.each(["evenly", 1, 2, 3, 4, 5])(
    "ten on a theme among 2,500 one-off remarks are all counted: %s",
    async (seed) => {
      const remarks = Array.from({ length: 2500 }, (_, index) => `${noise(index)} ${noise(index + 2500)}`);
      const random = fc.sample(fc.noBias(fc.nat(2499)), { seed: Number(seed) || 0, numRuns: 10 });
      for (let time = 0; time < 10; time++)
        remarks.splice(seed === "evenly" ? time * 251 : random[time], 0, LATE[time % 3]);
      const onSuggestion = vi.fn();
      const [{ themes, dropped }] = (await feed(createMissTracker({ onSuggestion }), remarks)).report();
      expect(themes[0]).toMatchObject({ field: "upstream_export", count: 10 });
      expect([themes.length, dropped, onSuggestion.mock.calls.length]).toEqual([200, 2301, 1]);
    },
  );

  test.each([1, 2, 3])(
    "through random records, restarts and merges, every miss is in a theme or dropped: %i",
    async (seed) => {
      const options = { maxThemes: 4 };
      let tracker = createMissTracker(options);
      const seen = new Map();
      for (const [step, topic] of fc.sample(fc.tuple(fc.nat(19), fc.noBias(fc.nat(200))), { seed, numRuns: 600 })) {
        const text = step % 2 ? "Disk full" : noise(topic);
        seen.set(text, (seen.get(text) ?? 0) + 1);
        const other = await feed(createMissTracker(options), [text]);
        if (step < 2) {
          if (tracker.report().length) await other.merge(tracker.save());
          tracker = other;
        } else if (step < 6) await tracker.merge(other.save());
        else await feed(tracker, [text]);
        const [{ themes, dropped, misses }] = tracker.report();
        expect(themes.reduce((sum, { count }) => sum + count, dropped)).toBe(misses);
        expect(themes.every(({ count, examples }) => count <= seen.get(examples[0]))).toBe(true);
        expect(JSON.parse(tracker.save()).tallies[0].themes.length).toBeLessThanOrEqual(20);
      }
      expect(counts(tracker)[0]).toBe(seen.get("Disk full"));
    },
  );

  test("one-off remarks that share a word by chance do not bury a real theme", async () => {
    const word = fc.noBias(fc.nat(2999)).map(noise);
    const remarks = fc
      .sample(fc.tuple(word, word, word, word, word), { seed: 1, numRuns: 2500 })
      .map((words) => words.join(" "));
    for (let time = 0; time < 10; time++) remarks.splice(100 + time * 240, 0, LATE[time % 3], "Timeout");
    const [{ themes }] = (await feed(createMissTracker(), remarks)).report();
    expect(themes.slice(0, 2)).toMatchObject([
      { field: "upstream_export", count: 10 },
      { field: "timeout", count: 10 },
    ]);
    expect(themes[2].count).toBeLessThan(6);
  });

  test("a theme's size does not grow with its observations", async () => {
    const tracker = createMissTracker();
    for (let index = 0; index < 300; index++) await feed(tracker, [`Disk full ${noise(index)} ${"😀".repeat(2000)}`]);
    const [{ examples }] = tracker.report()[0].themes;
    expect(examples).toHaveLength(5);
    expect(examples.every((text) => text.length <= 500 && text.endsWith("😀…"))).toBe(true);
    expect(tracker.save().length).toBeLessThan(4000);
    await createMissTracker().merge(tracker.save());
  });

  test("refuses a 201st version", async () => {
    const tracker = createMissTracker();
    for (let version = 1; version <= 200; version++) await tracker.record({ name: "c", version }, {});
    await expect(tracker.record(v1, {})).rejects.toMatchObject({ code: "too_large" });
    expect(tracker.report()).toHaveLength(200);
  });
});

describe("saved state", () => {
  test("comes back the same, and does not suggest again", async () => {
    const first = await feed(createMissTracker(), [...LATE, "", "Disk is full", "constructor __proto__"]);
    const onSuggestion = vi.fn();
    const second = createMissTracker({ onSuggestion });
    await second.merge(first.save());
    expect(second.save()).toBe(first.save());
    await feed(second, LATE);
    expect(onSuggestion).not.toHaveBeenCalled();
  });

  test("suggests a theme that no worker saw three times", async () => {
    const onSuggestion = vi.fn();
    const total = createMissTracker({ onSuggestion });
    for (const text of LATE) await total.merge((await feed(createMissTracker(), [text, ""])).save());
    expect(total.report()).toMatchObject([{ handoffs: 6, misses: 3 }]);
    expect(onSuggestion).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ examples: LATE }));
  });

  test("format 1 stays readable", async () => {
    const theme = '{"count":2,"examples":["Disk full"],"stems":[["disk",2],["full",2]],"vector":[],"suggested":false}';
    const tracker = createMissTracker();
    await tracker.merge(
      `{"format":1,"tallies":[{"contract":"triage","version":1,"handoffs":4,"misses":2,"themes":[${theme}]}]}`,
    );
    await feed(tracker, ["The disk is full"]);
    expect(tracker.report()).toMatchObject([{ rate: 0.6, themes: [{ field: "disk_full", suggested: true }] }]);
  });

  test("a damaged or newer state changes nothing", async () => {
    const tracker = await feed(createMissTracker(), LATE);
    const saved = tracker.save();
    for (const bad of [saved.slice(0, -9), saved.replace(":1,", ":2,"), saved.replace('"count":3', '"count":-3'), {}]) {
      await expect(tracker.merge(bad)).rejects.toThrow(HandoffError);
    }
    expect(tracker.save()).toBe(saved);
  });
});
