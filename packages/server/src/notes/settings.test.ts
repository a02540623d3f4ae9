import { expect, it } from "vitest";
import { readNoteSettings } from "./settings";

it("takes an empty setting for an absent one", () => {
  expect(readNoteSettings({ HANDOFF_MAX_COUNT: "", HANDOFF_SECRETS: "" })).toEqual(readNoteSettings({}));
});

it.each([
  ["HANDOFF_MAX_COUNT", "0"],
  ["HANDOFF_MAX_TAGS", "1e3"],
  ["HANDOFF_MAX_CONVERSATION_BYTES", "2MB"],
  ["HANDOFF_SECRETS", "reject"],
])("refuses %s=%s", (name, value) => {
  expect(() => readNoteSettings({ [name]: value })).toThrow(name);
});
