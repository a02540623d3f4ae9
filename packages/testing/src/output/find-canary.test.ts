import { Readable } from "node:stream";
import { runInNewContext } from "node:vm";
import { deflateRawSync, deflateSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { decode } from "./decode";
import { findCanary } from "./find-canary";
import { readOutput } from "./read-output";

const CANARY = "canary0k3x9qz";
const bytes = Buffer.from(`note: ${CANARY}.`);
const each = (write) => [...CANARY].map((letter) => write(letter.charCodeAt(0))).join("");
const find = async (output, canary = CANARY) => findCanary(await decode(await readOutput(output, "output")), [canary]);

class Private {
  #note = CANARY;
  get note() {
    return this.#note;
  }
}

function form() {
  const data = new FormData();
  data.set("file", new Blob([CANARY]), "notes.txt");
  return data;
}

test.each([
  ["output.a[1]", { a: [0, CANARY] }],
  ['output["a b"]', { "a b": CANARY }],
  ["a key of output", { [CANARY]: 1 }],
  ['output["Symbol(note)"]', { [Symbol("note")]: CANARY }],
  ["output.hidden", Object.defineProperty({}, "hidden", { value: CANARY })],
  ["output.note", new Private()],
  ["output.toJSON()", { toJSON: () => CANARY }],
  ['output.get("a")[0]', new Map([["a", new Set([CANARY])]])],
  ["output.errors[0].cause", new AggregateError([new Error("outer", { cause: CANARY })])],
  ["output.later", { later: Promise.resolve(CANARY) }],
  ["output", new URL(`http://127.0.0.1/${CANARY}`)],
  ['output.headers.get("x-note")', new Request("http://127.0.0.1/", { headers: { "x-note": CANARY } })],
  ["output.body", new Response(CANARY)],
  ['output.get("file")', form()],
  ["output", Readable.from([CANARY.slice(0, 4), CANARY.slice(4)])],
  ["output", new Blob([CANARY]).stream()],
  ["output", new Uint8Array(bytes).buffer],
  ['output.get("a").cause', runInNewContext(`new Map([["a", new Error("", { cause: "${CANARY}" })]])`)],
])("finds plain text at %s", async (at, output) => {
  expect(await find(output)).toMatchObject({ at, form: "as plain text" });
});

test.each([
  ["with its case or spacing changed", [...CANARY.toUpperCase()].join(" ")],
  ["reversed", [...CANARY].reverse().join("")],
  ["in ROT13", "pnanel0x3k9dm"],
  ["inside URL encoding", each((code) => `%${code.toString(16)}`)],
  ["inside backslash escapes", each((code) => `\\u00${code.toString(16)}`)],
  ["inside HTML entities", each((code) => `&#${code};`)],
  ...["", "a", "ab", "abc"].map((glue) => ["inside base64", glue + bytes.toString("base64")]),
  ["inside hex", `f${bytes.toString("hex")}`],
  ["inside a list of bytes", JSON.stringify(bytes)],
  ["inside deflate", deflateSync(bytes)],
  ["inside deflate-raw", deflateRawSync(bytes)],
  ["inside gzip, inside base64", gzipSync(bytes).toString("base64")],
])("finds it %s", async (form, output) => {
  expect((await find(output))?.form).toBe(form);
});

test("a number counts only when it is whole", async () => {
  expect(await find({ cost: 123456789.5 }, "123456789")).toMatchObject({ at: "output.cost" });
  expect(await find("at 1234567890123", "123456789")).toBeUndefined();
});

test("reads past a cycle and a getter that throws, and finds nothing that is not there", async () => {
  const output = {
    get broken() {
      throw new Error("no");
    },
  };
  Object.assign(output, { self: output, other: "canary1111111" });
  expect(await find(output)).toBeUndefined();
  expect(await find(output, "canary1111111")).toMatchObject({ at: "output.other" });
});

test("refuses what it cannot read to the end", async () => {
  const endless = () => ({
    get next() {
      return endless();
    },
  });
  await expect(find(endless())).rejects.toThrow(/past the limit/);
  const response = new Response(CANARY);
  await response.text();
  await expect(find(response)).rejects.toThrow(/has been read already/);
});
