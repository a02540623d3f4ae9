import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { expect, it } from "vitest";
import { temporaryFolder } from "../test-support/stores";
import { readLines } from "./read-lines";

function linesOf(content) {
  const path = join(temporaryFolder(), "notes.jsonl");
  if (content !== undefined) writeFileSync(path, content);
  return Readable.from(readLines(path)).toArray();
}

it("splits at line feeds only, across chunks, and drops a byte order mark", async () => {
  const long = "再🙂".repeat(200_000);
  expect(await linesOf(`\uFEFFa\r\n\nb\u2028c\rd\n${long}`)).toEqual(["a\r", "", "b\u2028c\rd", long]);
});

it.each([
  ["broken UTF-8", () => Buffer.from("caf\xe9\n", "latin1"), /not valid for encoding utf-8/],
  ["an end inside a character", () => Buffer.from("再").subarray(0, 2), /not valid for encoding utf-8/],
  ["UTF-16", () => Buffer.from("\uFEFF{}", "utf16le"), /PowerShell, which writes UTF-16/],
  ["an endless line", () => Buffer.alloc(65 * 1024 * 1024, "x"), /line of more than 64 MiB/],
  ["a missing file", () => undefined, /ENOENT/],
])("refuses %s", async (_, content, reason) => {
  await expect(linesOf(content())).rejects.toThrow(reason);
});
