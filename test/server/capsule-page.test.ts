import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { call, outcome, setClock, startRelay } from "../../packages/server/src/http/fixtures/relay";
import { sqliteStore } from "../../packages/server/src/test-support/stores";
import { chromiumLaunchOptions, chromiumPath, chromiumSkipNote } from "../support/chromium";

describe.skipIf(!chromiumPath)(`the capsule page in Chromium${chromiumSkipNote}`, () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch(chromiumLaunchOptions);
  });
  afterAll(() => browser?.close());

  async function visit(fields, { clock, ...options } = {}) {
    const relay = await startRelay(sqliteStore);
    const link = await relay.put({ title: "secret-title", body: "secret-body", ...fields });
    const page = await browser.newPage({ viewport: { width: 320, height: 640 }, ...options });
    onTestFinished(() => page.close());
    const requests = [];
    const errors = [];
    page.on("request", (request) => requests.push(request.url()));
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => errors.push(message.text()));
    if (options.javaScriptEnabled !== false) await page.clock.install({ time: clock });
    await page.goto(link.url);
    const heading = (name) => page.getByRole("heading", { level: 1, name }).waitFor();
    return { ...relay, link, page, requests, errors, heading };
  }

  test.each(["until-expiry", "one-shot"])("shows %s as Markdown that runs and loads nothing", async (mode) => {
    const title = "</h1><script>window.ran = 1</script>";
    const body = [
      "## Next\n**bold** [go](javascript:window.ran=1) ![pixel](/pixel.png) ![pixel](http://127.0.0.1/pixel.png)",
      '<img src=/pixel.png onerror="window.ran = 1"></article><script>window.ran = 1</script>',
      `\`\`\`\n${"wide ".repeat(100)}\n\`\`\`\n${"unbroken".repeat(50)}`,
      `|${" column |".repeat(20)}\n|${"--:|".repeat(20)}`,
    ].join("\n\n");
    const { page, requests, errors, link, heading } = await visit({ title, body, mode });
    if (mode === "one-shot") await page.getByRole("button").click();
    await heading(title);

    expect(await page.locator("article strong").innerText()).toBe("bold");
    expect(await page.locator("article").innerText()).toContain("<script>window.ran = 1</script>");
    expect(await page.locator("article :is(a, img, script)").count()).toBe(0);
    expect(await page.evaluate("window.ran")).toBeUndefined();
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(320);
    expect(requests.filter((url) => url !== link.url && !url.startsWith(link.readUrl))).toEqual([]);
    expect(errors).toEqual([]);
  });

  test("its policy would stop markup that got past the renderer", async () => {
    const { page } = await visit();
    const blocked = await page.evaluate(`new Promise((resolve) => {
      const directives = [];
      addEventListener("securitypolicyviolation", (event) => {
        if (directives.push(event.effectiveDirective) === 2) resolve(directives.sort());
      });
      document.querySelector("article").innerHTML = '<img src="/pixel.png" onerror="window.ran = 1">';
    })`);
    expect(blocked).toEqual(["img-src", "script-src-attr"]);
  });

  test("counts down and blanks itself, whatever the browser's date", async () => {
    const { page, heading } = await visit({ ttlSeconds: 600 }, { clock: new Date("2001-01-01") });
    expect(await page.getByRole("timer").innerText()).toMatch(/^Expires in (10|9) min \d+ s$/);
    await page.clock.fastForward(480_000);
    expect(await page.locator("article").innerText()).toBe("secret-body");
    await page.clock.fastForward(120_000);
    await heading("expired");
    expect(await page.content()).not.toContain("secret-");
  });

  test("blanks itself soon after a revocation", async () => {
    const { page, link, author, heading } = await visit();
    await call("DELETE", link.readUrl, { agent: author });
    await page.clock.fastForward(15_000);
    await heading("withdrawn");
    expect(await page.content()).not.toContain("secret-");
  });

  test("holds a one-shot back until the button is pressed, and shows it once", async () => {
    const { page, link, heading } = await visit({ mode: "one-shot" });
    await page.goto(link.readUrl);
    expect(page.url()).toBe(link.url);
    await page.clock.fastForward(15_000);
    expect(await page.content()).not.toContain("secret-");
    expect((await call("HEAD", link.readUrl)).status).toBe(200);

    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await heading("secret-title");
    expect(await page.evaluate("document.activeElement.tagName")).toBe("H1");
    expect(await page.title()).not.toContain("secret-");
    expect(outcome(await call("GET", link.readUrl))).toBe("410 HANDOFF_TAKEN");

    await page.clock.fastForward(30_000);
    expect(await page.locator("article").innerText()).toBe("secret-body");
    await page.clock.fastForward(3_600_000);
    await heading("expired");
    expect(await page.content()).not.toContain("secret-");
    await page.reload();
    await heading("already read");
  });

  test("says so when the read fails, or someone else was first", async () => {
    const { page, link, heading } = await visit({ mode: "one-shot" });
    await page.route("**/*?render=html", (route) => route.abort(), { times: 1 });
    await page.getByRole("button").click();
    await page.getByRole("alert").getByText("No answer came").waitFor();
    expect(outcome(await call("GET", link.readUrl))).toBe(200);
    await page.getByRole("button").click();
    await heading("already read");
  });

  test("ends without JavaScript too", async () => {
    const { page, link, heading } = await visit({}, { javaScriptEnabled: false });
    setClock(Date.parse(link.expiresAt) - 1000);
    await page.reload();
    await heading("secret-title");
    setClock(Date.parse(link.expiresAt));
    await heading("expired");
  });
});
