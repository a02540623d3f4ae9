import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { chromiumLaunchOptions, chromiumPath, chromiumSkipNote } from "../../../../test/support/chromium";
import { NoteStore } from "../notes/note-store";
import { readNoteSettings } from "../notes/settings";
import { connectInProcess } from "../test-support/mcp";
import { sqliteStore } from "../test-support/stores";

const eventually = (read) => expect.poll(read, { timeout: 30_000 });

describe.skipIf(!chromiumPath)(`the viewer under an MCP Apps host${chromiumSkipNote}`, () => {
  let browser: Browser;
  let hostScript: string;

  beforeAll(async () => {
    const entryPoints = [fileURLToPath(new URL("fixtures/host.js", import.meta.url))];
    hostScript = (await build({ entryPoints, bundle: true, write: false })).outputFiles[0].text;
    browser = await chromium.launch(chromiumLaunchOptions);
  });
  afterAll(() => browser?.close());

  async function start(fill, { theme = "light", width = 720 } = {}) {
    const mcp = await connectInProcess({
      notes: new NoteStore(await sqliteStore.open(), readNoteSettings({})),
      owner: "ann",
    });
    await fill(mcp);
    const uri = (await mcp.client.listTools()).tools.find(({ name }) => name === "handoff_list")._meta.ui.resourceUri;
    const [{ text: html }] = (await mcp.client.readResource({ uri })).contents;
    const page = await browser.newPage({ viewport: { width, height: 900 } });
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => faults.push(request.url()));
    onTestFinished(() => page.close());
    await page.exposeFunction("callTool", (params) => mcp.client.callTool(params));
    await page.addScriptTag({ content: hostScript });
    await page.evaluate((options) => window.showApp(options), { html, theme });
    const view = page.frameLocator("iframe");
    const click = (name) => view.getByRole("button", { name }).first().click();
    const titles = () => view.locator(".row strong").allTextContents();
    return { mcp, page, view, click, titles, faults };
  }

  it("browses in pages and searches", async () => {
    const { view, click, titles, faults } = await start(async (mcp) => {
      await mcp.save("old", { title: "Oldest", conversation: "請求書の再送", status: "completed" });
      for (let n = 0; n < 24; n++) await mcp.save(`n${n}`);
    });
    await eventually(titles).toHaveLength(20);
    await click("Show more");
    await eventually(async () => (await titles())[24]).toBe("Oldest");
    await view.getByRole("searchbox").fill("請求");
    await eventually(titles).toEqual(["Oldest"]);
    await view.getByLabel("Status").selectOption("active");
    await view.getByText("No handoffs match.").waitFor();
    expect(faults).toEqual([]);
  });

  it("reads, comments, asks the chat to load, and deletes after asking", async () => {
    const { mcp, page, view, click } = await start((mcp) => mcp.save("a", { title: "Pager", next_action: "Rerun" }));
    await click("Pager");
    expect(await view.locator("pre").textContent()).toBe("body of a");

    await click(/^Comment$/);
    await eventually(() => view.getByRole("alert").textContent()).toBe("content must not be blank.");
    await view.getByLabel("New comment").fill("Looks right");
    await click(/^Comment$/);
    await view.locator(".comments").getByText("Looks right").waitFor();
    expect((await mcp.ok("load", { key: "a" })).comments).toMatchObject([{ author: "user", content: "Looks right" }]);
    await click("Delete comment c-1");
    await click("Delete for good");
    await eventually(() => view.locator(".comments li").count()).toBe(0);

    await click("Load in chat");
    await eventually(() => page.evaluate("window.chat")).toEqual(['Load the handoff "a" with handoff_load.']);

    await click("Delete handoff");
    await click("Keep");
    expect(await mcp.found()).toEqual(["a"]);
    await click("Delete handoff");
    await click("Delete for good");
    await view.getByText("No handoffs yet.").waitFor();
    expect(await mcp.found()).toEqual([]);
  });

  it("shows stored markup as text", async () => {
    const markup = '"></pre></script><img src="data:," onerror="window.ran = true"><b>bold</b>';
    const { view, click, titles, faults } = await start(async (mcp) => {
      const fields = ["title", "summary", "conversation", "from_ai", "from_project", "next_action"];
      await mcp.save("a", Object.fromEntries(fields.map((field) => [field, markup])));
      await mcp.ok("add_comment", { key: "a", content: markup, author: markup });
    });
    await eventually(titles).toEqual([markup]);
    expect(await view.locator("img, b").count()).toBe(0);
    await click("bold");
    expect((await view.locator("article").textContent()).split(markup)).toHaveLength(9);
    expect(await view.locator("img, b").count()).toBe(0);
    const body = view.locator("body");
    expect(await body.evaluate(() => window.ran)).toBeUndefined();
    expect(faults).toEqual([]);
    // The control: as markup, the same text does run here.
    await body.evaluate((node, markup) => node.insertAdjacentHTML("beforeend", markup), markup);
    await eventually(() => body.evaluate(() => window.ran)).toBe(true);
  });

  it("follows the host's theme and fits a phone", async () => {
    const long = "w".repeat(200);
    const fill = (mcp) => mcp.save("a", { title: long, conversation: long, from_project: long });
    const { page, view, click } = await start(fill, { theme: "dark", width: 340 });
    const background = () => view.locator("body").evaluate((body) => getComputedStyle(body).backgroundColor);
    await click(long);
    await view.locator("pre").waitFor();
    expect(await view.locator("html").evaluate((root) => root.scrollWidth - root.clientWidth)).toBe(0);
    expect(await background()).toBe("rgb(27, 28, 31)");
    await page.evaluate(() => window.bridge.setHostContext({ theme: "light" }));
    await eventually(background).toBe("rgb(255, 255, 255)");
  });
});
