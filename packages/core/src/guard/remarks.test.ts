import { expect, it } from "vitest";
import { redact, withOutput } from "../test-support/guarding";

const after = (key, output, text) => redact({ sensitive: [key], transcript: withOutput(output) }, text);

it.each([
  ["email", "please check your inbox"],
  ["email", "Please check your inbox in 10 minutes."],
  ["email", "bitte Posteingang prüfen"],
  ["email", "请查收您的邮件"],
  ["email_address", "Verified"],
  ["phone", "pending"],
  ["phoneNumber", "call me after 5"],
  ["dob", "may be wrong"],
])("%s: %s is a remark", (key, remark) => {
  expect(after(key, `${key}: ${remark}`, remark)).toBe(remark);
  expect(redact({ sensitive: [`**.${key}`], state: { note: `${key}: ${remark}` } }, remark)).toBe(remark);
  expect(after(key, JSON.stringify({ [key]: remark }), remark)).toContain("[redacted]");
});

it.each([
  ["email", "ana@shop.test"],
  ["email", "ana at shop dot test"],
  ["email", "analopez"],
  ["email", "Ana Lopez"],
  ["email", "Dear Ana your test was positive"],
  ["phone", "ends in 555 0134"],
  ["phone", "five five five zero one three four"],
  ["dob", "the fifth of April"],
  ["diagnosis", "please check your inbox"],
  ["email_body", "please check your inbox"],
])("%s: %s is a value", (key, value) => expect(after(key, `${key}: ${value}`, value)).toBe("[redacted]"));
