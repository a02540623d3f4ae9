import { expect, it } from "vitest";
import { sentencesOf } from "./sentences";

it.each([
  ["Do not call me. Email only!", ["do not call me", "email only"]],
  ["do not call me. email only", ["do not call me", "email only"]],
  ["Do not\ncall me", ["do not call me"]],
  ["Do not\r\ncall me\r\nThanks", ["do not call me", "thanks"]],
  ["Do not tell Dr. Lee before 5 p.m. today.", ["do not tell dr. lee before 5 p.m. today"]],
  ["Do not... call me", ["do not... call me"]],
  ["Never do this:\n- Call me\n- Text me", ["never do this: - call me - text me"]],
  ["Hi. Never:\r\n1. Call me.\r\n2. Text me.\r\nThanks", ["hi", "never: 1. call me. 2. text me", "thanks"]],
  ["My wishes\n- No calls\n2. No texts", ["my wishes", "no calls", "no texts"]],
  ["Call me? No more than $4.50.", ["call me?", "no more than $4.50"]],
  ["फ़ोन मत करो। धन्यवाद।", ["फ़ोन मत करो", "धन्यवाद"]],
  ["هل تسمعني؟ لا تتصل بي.", ["هل تسمعني؟", "لا تتصل بي"]],
  ["不要打电话。只发邮件。", ["不要打电话", "只发邮件"]],
])("reads %j as %j", (text, sentences) => {
  expect(sentencesOf(text)).toEqual(sentences);
});
