import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { FLOW } from "@handoff-contract/core/internal";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { chromiumLaunchOptions, chromiumPath, chromiumSkipNote } from "../../../../test/support/chromium";
import { cli, envelope, fixture, IMPORTS, scratch } from "../fixtures/harness";

const flowSource = (terms) => `{ [Symbol.for(${JSON.stringify(FLOW.description)})]: ${terms} }`;

async function textOf(source, stdin = "") {
  const path = scratch({ "m.ts": IMPORTS + source });
  const result = await cli(["report", path("m.ts"), ...(stdin ? ["-"] : []), "--out", path("r.html")], { stdin });
  expect(result).toMatchObject({ code: 0, stderr: "" });
  return readFileSync(path("r.html"), "utf8")
    .replace(/<style>.*<\/style>|<wbr>/gs, "")
    .replace(/(\s|<[^>]*>)+/g, " ")
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
}

describe("the report does not reassure falsely", () => {
  const contract = (options = "") =>
    `export const c = defineContract({ name: "c", decides: ["a"], fields: { note: z.string() }, ${options} });`;

  test("a contract with no exception needs no look, and says that no tool was seen", async () => {
    const text = await textOf(contract());
    expect(text).toContain("1 contract Overview");
    expect(text).toContain("Guards credentials and secret-named keys. What is found stops the handoff.");
    expect(text).toContain("None was found");
  });

  test.each([
    ['notSecret: ["password"]', "secret-named keys (but not password)"],
    ['sensitive: ["dob"], mayContain: { note: ["dob"] }', "Some of these are allowed in note."],
    [
      'mode: "observe"',
      "Not enforced. Looks for credentials and secret-named keys. What is found is reported, and still",
    ],
  ])("%s", async (options, words) => {
    const text = await textOf(contract(options));
    expect(text).toContain("1 needs a look");
    expect(text).toContain(words);
  });

  test("an adapter's own policy is shown, and a pattern's source is not", async () => {
    const source = `${contract('sensitive: ["dob", /VIP-1/]')}
      export const fromCrm = c.adapter({ map: (state) => state, sensitive: ["ssn"], notSecret: ["token"], mayContain: { note: [/VIP-1/] }, leaks: "redact" });`;
    const text = await textOf(source);
    expect(text).toContain(
      "the adapter fromCrm. Also guards ssn. Does not treat token as secret. Allows some guarded values in note. What is found is redacted.",
    );
    expect(text).toContain("1 needs a look");
    expect(text).not.toContain("VIP-1");
    const { code, stdout } = await cli(["check", scratch({ "m.ts": IMPORTS + source })("m.ts")]);
    expect([code, stdout]).toEqual([0, expect.stringContaining("token is listed in notSecret on the adapter fromCrm")]);
  });

  test("each tool's hop is shown, and limits are kept in every mode", async () => {
    const text = await textOf(`import { constraints, sourced } from "handoff-contract";
      import { defineFlow } from "handoff-contract/flow";
      import { defineHandoffTool } from "handoff-contract/tools";
      const fields = { limits: constraints(), id: sourced(z.string(), { tools: ["find"] }) };
      const c = defineAllowlist({ name: "c", mode: "observe", fields });
      export const care = defineFlow({ labels: { health: ["icd"], pay: ["card"] }, readers: { desk: [], nurse: ["health"] } });
      export const inside = defineHandoffTool(c, { name: "inside", hop: care.hop({ from: "desk", to: "nurse" }) });
      export const outside = defineHandoffTool(c, { name: "outside" });`);
    expect(text).toContain("hop of the flow care from desk to nurse , who sees health, and gets masks for pay.");
    expect(text).toContain("Handoff From To c desk nurse");
    expect(text).toContain("refused inside a flow: the tool outside.");
    expect(text).toContain("but only inside a flow id : each value must occur in a result of find. Not enforced.");
  });

  test.each([
    ["a store and no secret", "store", true],
    ["a store and a secret", "store, secret", false],
    ["no store", "store: undefined", false],
  ])("a flow with %s, exported or seen through a hop", async (_, options, needsLook) => {
    const flow = `import { defineFlow } from "handoff-contract/flow";
      import { defineHandoffTool } from "handoff-contract/tools";
      const [store, secret] = [{ read() {}, append() {} }, "k3Jx9QmZ7vTb2LwR8nYc5HdF1sGa6PeU"];
      const care = defineFlow({ labels: { health: ["icd"] }, readers: { desk: [] }, ${options} });`;
    const tool = `const c = defineAllowlist({ name: "c", fields: { id: z.int() } });
      export const tool = defineHandoffTool(c, { hop: care.hop({ from: "desk", to: "desk" }) });`;
    for (const rest of ["export { care };", tool, `export { care }; ${tool}`]) {
      const text = await textOf(flow + rest);
      const { code, stdout } = await cli(["check", scratch({ "m.ts": IMPORTS + flow + rest })("m.ts"), "--json"]);
      const counts = [/needs a look/g, /a store and no secret/g].map((words) => text.match(words)?.length ?? 0);
      expect([code, stdout.split("plain_store").length - 1, ...counts]).toEqual(Array(4).fill(Number(needsLook)));
      expect(text + stdout).not.toContain("k3Jx9");
    }
  });

  test("a flow is shown by reader and by label, with or without contracts", async () => {
    const terms = '{ labels: { health: ["icd"], payment: [] }, readers: { clinical: ["health"], payments: [] } }';
    for (const rest of ["", contract()]) {
      const text = await textOf(`export const flow = ${flowSource(terms)}; ${rest}`);
      expect(text).toContain("clinical health payment payments no labelled value health, payment");
      expect(text).toContain("health clinical icd payment no reader no rule, so nothing is masked");
    }
  });

  test("a rate is given only where it was measured, and is not rounded to all", async () => {
    const source = `${contract()}
      export const quiet = defineContract({ name: "quiet", decides: ["a"], fields: {} });
      export const plain = defineAllowlist({ name: "plain", fields: { n: z.int() } });`;
    const stdin = envelope("Disk full", "c").repeat(4999) + envelope("Keine", "c") + envelope(undefined, "plain");
    const text = await textOf(source, stdin);
    expect(text).toContain(">99.9% 4,999 of 5,000");
    expect(text).toContain("with no logged handoff quiet v1");
    expect(text).toContain("with no field to record a miss in plain v1");
    expect(text).not.toContain("0.0%");
    expect((await cli(["misses", "-"], { stdin })).stdout).toContain(
      "plain v1: 1 handoff with no field for observations",
    );
  });

  test.each([
    [15, "And 5 more misses, in 5 more themes."],
    [900, "And 890 more misses, in too many themes to keep."],
  ])("every miss of %i is accounted for", async (length, words) => {
    const stdin = Array.from({ length }, (_, at) => envelope(`${at}`, "c")).join("");
    expect(await textOf(contract(), stdin)).toContain(words);
  });
});

describe.skipIf(!chromiumPath)(`the report in a browser${chromiumSkipNote}`, () => {
  let browser: Awaited<ReturnType<typeof chromium.launch>>;
  beforeAll(async () => {
    browser = await chromium.launch(chromiumLaunchOptions);
  });
  afterAll(() => browser?.close());

  async function open(args, { stdin = "", ...pageOptions } = {}) {
    const out = scratch()("report.html");
    expect(await cli(["report", ...args, "--out", out], { stdin })).toMatchObject({ code: 0 });
    const page = await browser.newPage(pageOptions);
    onTestFinished(() => page.close());
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(pathToFileURL(out).href);
    expect(requests).toHaveLength(1);
    return page;
  }
  const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

  test.each([
    ["light", 1280, "rgb(246, 247, 249)"],
    ["dark", 340, "rgb(18, 21, 26)"],
  ])("shows decisions, fields and charts: %s, %i wide", async (colorScheme, width, background) => {
    const page = await open([fixture("contracts.ts"), fixture("handoffs.jsonl")], {
      colorScheme,
      viewport: { width, height: 800 },
    });
    expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe(background);
    expect(await overflow(page)).toBeLessThanOrEqual(0);
    const card = (name) => page.locator("section", { has: page.locator("h3", { hasText: name }) }).first();
    const badgeIn = (name) => card(name).locator("tr", { hasText: "customer_id" }).locator(".badge").textContent();
    expect([await badgeIn("support-to-accounts"), await badgeIn("support-to-billing")]).toEqual([
      "constrained",
      "free text",
    ]);
    expect(await page.locator(".overview tbody tr").first().innerText()).toMatch(
      /support-to-accounts.*Unchecked data/s,
    );
    expect(await page.locator(".options b").allTextContents()).toEqual(expect.arrayContaining(["unlock", "rerun"]));
    const rate = page.locator("div.bar", { hasText: "triage-to-repair" });
    const [fill, track] = await Promise.all([".fill", ".track"].map((part) => rate.locator(part).boundingBox()));
    expect(fill.width / track.width).toBeCloseTo(0.5);
    expect(await page.getByText("Upstream export arrived late again").isVisible()).toBe(true);
  });

  test.each([
    ["screen", 340],
    ["print", 688],
  ])("thirty long names fit, and no cell overflows: %s, %i wide", async (media, width) => {
    const source = `export default Array.from({ length: 30 }, (_, at) => defineContract({
      name: \`customer_support_to_payments_reconciliation_\${at}\`, decides: ["a"], mode: "observe",
      fields: { shippingAddressOfTheOriginalPurchaser: z.object({ id: z.uuid(), email: z.email() }) } }));`;
    const page = await open([scratch({ "m.ts": IMPORTS + source })("m.ts")], { viewport: { width, height: 800 } });
    await page.emulateMedia({ media });
    const brokenWords = (cells) =>
      cells.flatMap(({ firstChild: text }) =>
        [...text.data.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          return range.getClientRects().length > 1 ? word : [];
        }),
      );
    expect(await page.locator("thead th").evaluateAll(brokenWords)).toEqual([]);
    expect(await page.locator(".overview a:visible").count()).toBe(30);
    expect(await overflow(page)).toBeLessThanOrEqual(0);
    const cut = (cells) => cells.filter((cell) => cell.scrollWidth > cell.clientWidth).map((cell) => cell.textContent);
    expect(await page.locator("th, td, dd").evaluateAll(cut)).toEqual([]);
  });

  test("markup in logs and contracts stays text, and long words do not widen the page", async () => {
    const text = `</style><mark>'x'</mark><script>document.title=1</script>&amp;${"w".repeat(30)}`;
    const source = `const text = ${JSON.stringify(text)};
      export default defineContract({ name: text, description: text, decides: [text], notSecret: [text], sensitive: [{ name: text, find: () => [] }], fields: { [text]: z.enum([text]).describe(text) } });
      export const flows = { [text]: ${flowSource("{ labels: { [text]: [text] }, readers: { [text]: [text] } }")} };`;
    const module = scratch({ "m.ts": IMPORTS + source })("m.ts");
    const page = await open([module, "-"], {
      stdin: envelope(text, text).repeat(3),
      viewport: { width: 340, height: 800 },
    });
    expect(await page.locator("mark, script").count()).toBe(0);
    expect(await page.locator(".examples li").allTextContents()).toEqual([text]);
    expect(await overflow(page)).toBeLessThanOrEqual(0);
  });
});
