import { describe, expect, it } from "vitest";
import { guarding, redact, rules } from "../test-support/guarding";
import { refusalOf } from "../test-support/triage";
import { createGuard } from "./guard";

const SECRET = "tr0ub4dor";

describe("secret-named keys", () => {
  it.each([
    ["a Set", new Set([{ password: SECRET }])],
    ["a Map's value", new Map([[null, { password: SECRET }]])],
    ["a key in one word", { apikey: SECRET }],
    ["a key in camel case", { botToken: SECRET }],
    ["a key after an acronym", { SSOToken: SECRET }],
    ["a key with hyphens", { "x-csrf-token": SECRET }],
    ["a key that only begins like a harmless one", { page_token_secret: SECRET }],
  ])("are found in %s", (_, state) => expect(rules({ state }, SECRET)).toEqual(["secret-named key"]));

  it.each(["password123", "my secret"])("guard %s, which is more than a stock word", (password) => {
    expect(rules({ state: { password } }, password)).toEqual(["secret-named key"]);
  });

  it("run no getter or toJSON under them", () => {
    const fail = () => expect.unreachable();
    const credentials = Object.defineProperty({ value: SECRET, toJSON: fail }, "lazy", { enumerable: true, get: fail });
    Object.setPrototypeOf(credentials, Object.defineProperty({}, "inherited", { get: fail }));
    expect(rules({ state: { credentials } }, SECRET)).toEqual(["secret-named key"]);
  });

  it("are found in a state whose cycle runs through objects or Maps alone", () => {
    const object = { password: SECRET };
    object.self = object;
    const map = new Map([["password", SECRET]]);
    map.set("self", map);
    for (const state of [object, map]) expect(rules({ state }, SECRET)).toEqual(["secret-named key"]);
  });
});

describe("a named object", () => {
  it.each([
    ["an address", { leaf: "mia@shop" }, "mia@shop"],
    ["three words", { leaf: "owes us money" }, "owes us money"],
    ["six characters with a digit", { leaf: "abcde1" }, "abcde1"],
    ["one word of 32 letters", { leaf: "abcdefgh".repeat(4) }, "abcdefgh".repeat(4)],
    ["a key with four scattered digits", { a1b2c3d4: true }, "a1b2c3d4"],
    ["a key that is four digits and signs", { "#12-34": true }, "1234"],
    ["three lines of a word each, in JSON", JSON.stringify({ leaf: "owes\nus\nmoney" }), "owes us money"],
    ["a property that is not enumerable", new Error("owes us money"), "owes us money"],
  ])("has %s guarded", (_, value, copy) => expect(redact(guarding(value), copy)).toBe("[redacted]"));

  it("leaves its ordinary keys, short leaves and nested words free", () => {
    const value = { street: "78701", address1: { tags: ["urgent"] } };
    expect(rules(guarding(value), "street 78701 address1 urgent")).toEqual([]);
  });
});

describe("a path", () => {
  it("guards a stock word", () => expect(rules(guarding("secret"), "secret")).toEqual(["value"]));

  it("reports a boolean as too short to guard", () => {
    expect(createGuard(guarding(true)).tooShort).toEqual(["value"]);
  });

  it("reports a method as no match", () => {
    expect(createGuard({ state: {}, sensitive: ["valueOf"] }).unmatched).toEqual(["valueOf"]);
  });

  it("takes an index of several digits", () => {
    expect(rules({ state: { list: Array(13).fill(SECRET) }, sensitive: ["list[12]"] }, SECRET)).toEqual(["list[12]"]);
  });

  it("refuses to reach more than a million objects", () => {
    const many = Array.from({ length: 1_000_001 }, () => ({}));
    expect(refusalOf(() => createGuard(guarding(many))).code).toBe("too_large");
  });

  it("is named when a getter on it throws", () => {
    const state = Object.defineProperty({}, "dob", { get: () => expect.unreachable() });
    expect(refusalOf(() => createGuard({ state, sensitive: ["dob"] })).message).toContain('"dob"');
  });
});

describe("JSON in the state's text", () => {
  const body = JSON.stringify({ user: { pin: SECRET } });
  it.each([
    ["after blank space", `\n ${body}`, "log.user.pin"],
    ["by a wildcard", body, "log.*.pin"],
    ["by an index", JSON.stringify(["a", SECRET]), "log.1"],
    ["inside a string inside it", JSON.stringify({ body }), "log.body.user.pin"],
    ["with space around its colons", `{"user" : {"pin"  :\n    "${SECRET}"}}`, "**.user.pin"],
    ["after a line break escaped twice", JSON.stringify([JSON.stringify([`{"pin":\n"${SECRET}"}`])]), "**.pin"],
    ["under a key with a hyphen", JSON.stringify({ "card-pin": SECRET }), "**.card-pin"],
  ])("is reached %s", (_, log, path) => expect(rules({ state: { log }, sensitive: [path] }, SECRET)).toEqual([path]));

  it("has its escaped line breaks read as such", () => {
    const log = JSON.stringify({ address: "Elm\nRoad" });
    expect(redact({ state: { log }, sensitive: ["**.address"] }, "Elm Road")).toBe("[redacted]");
  });
});
