import { expect, test } from "vitest";
import { renderMarkdown } from "./markdown";

test.each([
  "<script>alert(1)</script><img src=x onerror=alert(1)><a href=x>",
  "[a](javascript:alert(1)) [b](JAVA&#83;CRIPT:alert(1)) [c](data:text/html,x) <vbscript:x>",
  "[relative](/api/handoffs/hf_x) [other](//example.com)",
  '![<img src=x>](https://example.com/pixel.png)\n\n```"><script>\n<script>\n```',
])("makes no link, image or script of %s", (text) => {
  expect(renderMarkdown(text)).not.toMatch(/<(a|img|script)\b/);
});

test("renders headings, links and tables to fit the page", () => {
  const html = renderMarkdown("# Plan\n[run](https://example.com/1)\n\n| n |\n|--:|\n| 1 |");
  expect(html).toContain("<h2>Plan</h2>");
  expect(html).toContain('<a href="https://example.com/1" rel="noreferrer noopener nofollow">run</a>');
  expect(html).toContain('<td class="align-right">1</td>');
});

test.each(["<!-- unseen -->", "[unseen]: https://example.com", `${">".repeat(120)} unseen`, "``` unseen\ncode\n```"])(
  "shows a person the text in %j",
  (text) => expect(renderMarkdown(text)).toContain("unseen"),
);
