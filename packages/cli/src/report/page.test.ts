import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { chromiumLaunchOptions, chromiumPath, chromiumSkipNote } from "../../../../test/support/chromium";
import { cli, envelope, fixture, IMPORTS, scratch } from "../fixtures/harness";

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
  ])("shows decisions, the matrix and charts: %s, %i wide", async (colorScheme, width, background) => {
    const page = await open([fixture("contracts.ts"), fixture("handoffs.jsonl")], {
      colorScheme,
      viewport: { width, height: 800 },
    });
    expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe(background);
    expect(await overflow(page)).toBeLessThanOrEqual(0);
    const cells = await page.locator(".matrix tr", { hasText: "customer_id" }).locator("td").allTextContents();
    const heads = await page.locator(".matrix thead a").allTextContents();
    expect(Object.fromEntries(heads.map((name, at) => [name, cells[at]]))).toEqual({
      "support-to-accounts": "constrained",
      "support-to-billing": "free text",
      "triage-to-repair": "–",
    });
    expect(await page.locator(".options b").allTextContents()).toEqual(expect.arrayContaining(["unlock", "rerun"]));
    const rate = page.locator("div.bar", { hasText: "triage-to-repair" });
    const [fill, track] = await Promise.all([".fill", ".track"].map((part) => rate.locator(part).boundingBox()));
    expect(fill.width / track.width).toBeCloseTo(0.5);
    expect(await page.getByText("Upstream export arrived late again").isVisible()).toBe(true);
  });

  test("markup in logs and contracts stays text, and long words do not widen the page", async () => {
    const text = `</style><mark>'x'</mark><script>document.title=1</script>&amp;${"w".repeat(30)}`;
    const source = `const text = ${JSON.stringify(text)};
      export default defineContract({ name: text, description: text, decides: [text], fields: { [text]: z.enum([text]) } });`;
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
