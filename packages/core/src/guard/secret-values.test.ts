import { expect, it } from "vitest";
import { redact, withOutput } from "../test-support/guarding";

it.each([
  [{ permissions: { "id-token": "write" } }, "The job needs write access"],
  [{ token: "USDC", amount: 50 }, "Swap 50 USDC"],
  [{ from_token: "Wrapped Ether" }, "Sell the Wrapped Ether"],
  [{ errors: { password: ["This field is required."] } }, "The form says: This field is required"],
  [{ errors: { password: "Das Passwort ist zu kurz" } }, "Das Passwort ist zu kurz"],
  [{ dependencies: { "js-cookie": "3.0.15" } }, "js-cookie is pinned at 3.0.15"],
  [{ "node_modules/cookie": { version: "0.7.2", license: "Apache-2.0" } }, "cookie 0.7.2 is under Apache-2.0"],
  [{ password: { type: "string", description: "What the user types to sign in" } }, "What the user types to sign in"],
  [{ scripts: { "test:cookies": "vitest run cookie2" } }, "I ran vitest run cookie2"],
  [{ logprobs: [{ token: " refund" }] }, "Give a refund"],
  [{ api_key: "configured", access_token: "present" }, "One is configured, and one is present"],
  [{ password: "unchanged", db_password: "unset" }, "The plan is unchanged, and the limit is unset"],
  [{ checks: { password: "passed", api_key: "failed" } }, "3 failed and 2 passed"],
  [{ apiKey: "ollama" }, "ollama is not running"],
  [{ credentials: { host: "db1.internal", region: "us-east-1" } }, "db1.internal in us-east-1 is down"],
  [{ token: { expires_in: 864000 } }, "It lasts 864000 s"],
  [{ password: "[FILTERED]" }, "The list is filtered by date"],
  [{ password: "(known after apply)" }, "The id is known after apply"],
  [{ secrets: ["STRIPE_SECRET", "DATABASE_URL"] }, "DATABASE_URL is not set"],
  [{ secret: "prod/billing/db" }, "Rotate prod/billing/db"],
  [{ apiKey: "process.env.ACME_KEY", api_key: "ACME_API_KEY" }, "It reads process.env.ACME_KEY, not ACME_API_KEY"],
  [{ password: { last_changed: "2026-03-02" } }, "It was changed on 2026-03-02"],
  [{ credentials: "MD, FACS" }, "Ask Dr Ng, MD, FACS"],
  [{ showPassword: "Show" }, "Show the page"],
  [{ Authorization: "Bearer <your-token>" }, "Send Bearer <your-token>"],
  [{ cookie: { integrity: "sha512-Zq81mmPx77aaKd93Lw0v" } }, "It is sha512-Zq81mmPx77aaKd93Lw0v"],
  [{ credentials: "same-origin" }, "fetch uses same-origin"],
  [{ private_key: "/etc/ssl/private/shop.pem" }, "Read /etc/ssl/private/shop.pem"],
])("%j holds no secret", (data, text) => {
  expect(redact({ state: data }, text)).toBe(text);
  expect(redact({ transcript: withOutput(JSON.stringify(data)) }, text)).toBe(text);
});

it.each([
  ["password", "sunshine"],
  ["password", "USDC"],
  ["password", "1990-04-05"],
  ["password", "tide/comes/in"],
  ["secret", "SUPER_SECRET_VALUE"],
  ["password", "correct horse battery staple"],
  ["passphrase", "The tide comes in at noon."],
  ["Passwort", "sommerregen"],
  ["密码", "qwertyui"],
  ["token", "a8f3k2"],
  ["token", "482913"],
  ["access_token", "abcdefgh"],
  ["cookie", "sid=9f8e7d6c"],
])("%s: %s is a secret", (key, secret) => {
  const text = `Try ${secret}`;
  for (const options of [{ state: { [key]: secret } }, { transcript: withOutput(JSON.stringify({ [key]: secret })) }])
    expect(redact(options, text)).toMatch(/^Try \[redacted\]\.?$/);
});

it("takes no choice between two strings in code for a key", () => {
  const transcript = withOutput('<input type={hidden ? "password" : "text"} />');
  expect(redact({ transcript }, "The error text is wrong.")).toBe("The error text is wrong.");
});

const KEY = "iFKdrEbhYoCdBU9KcPVH28qu";

it.each([{ authorization: { code: KEY } }, { secrets: { db_name: KEY } }, { "prod/db/secret": { value: KEY } }])(
  "guards a generated value in %j, whatever its own key",
  (data) => {
    for (const options of [{ state: data }, { transcript: withOutput(JSON.stringify(data)) }])
      expect(redact(options, `Try ${KEY}`)).toBe("Try [redacted]");
  },
);

it("takes no password in angle brackets for a placeholder", () => {
  expect(redact({ state: { password: "<Xk29!pq>" } }, "Try <Xk29!pq>")).toBe("Try <[redacted]>");
});

it.each([
  "apiKeyValue",
  "SecretString",
  "password_text",
  "privateKeyData",
  "ACCESS_TOKEN_RAW",
  "client-secret-b64",
  "signingKeyHexString",
  "tokenValue",
])("takes %s for a secret-named key, except in a stored envelope", (key) => {
  const outputs = [JSON.stringify({ [key]: KEY }), `${key}=${KEY}`, `id,${key}\n7,${KEY}`];
  for (const options of [{ state: { [key]: KEY } }, ...outputs.map((output) => ({ transcript: withOutput(output) }))]) {
    expect(redact(options, `Try ${KEY}`), JSON.stringify(options)).toBe("Try [redacted]");
    expect(redact({ ...options, notSecret: [key] }, KEY)).toBe(KEY);
    expect(redact({ ...options, isStored: true }, KEY)).toBe(KEY);
  }
});

it.each([
  ["keyValue", KEY],
  ["nextPageTokenValue", KEY],
  ["tokenData", { userId: KEY }],
  ["resetPasswordData", { userId: KEY }],
  ["apiKeyData", { userId: KEY }],
  ["tokenValue", "1500.25"],
  ["cookieText", "We use 3 cookies since 2024"],
  ["passwordText", "Enter your password"],
])("%s: %j is no secret", (key, value) => {
  const text = value.userId ?? value;
  expect(redact({ state: { [key]: value } }, text)).toBe(text);
});
