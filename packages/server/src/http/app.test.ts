import { once } from "node:events";
import { connect } from "node:net";
import { expect, test } from "vitest";
import { ERROR_STATUS } from "../identity/relay-error";
import { startServer } from "../start-server";
import { sqliteStore } from "../test-support/stores";
import { call, outcome, startRelay, tokenOf } from "./fixtures/relay";

const builtIn = [Request, Response];

async function rawExchange(port, text) {
  const socket = connect(port, "127.0.0.1");
  socket.write(text);
  return (await socket.toArray()).join("");
}

function putHead(agent, length, extra = "") {
  const headers = `Authorization: Bearer ${agent.accessToken}\r\nContent-Type: application/json\r\n${extra}`;
  return `POST /api/handoffs HTTP/1.1\r\nHost: localhost\r\n${headers}Content-Length: ${length}\r\n\r\n`;
}

test("every response is private, and no token or text reaches the log", async () => {
  const { base, put, post, author, logs } = await startRelay(sqliteStore);
  const link = await put({ title: "canary-title", body: "canary-body" });
  const token = tokenOf(link);
  const ping = {
    json: { jsonrpc: "2.0", id: 1, method: "ping" },
    headers: { accept: "application/json, text/event-stream" },
  };
  const answers = [
    await post(),
    await call("GET", link.readUrl),
    await call("GET", link.url),
    await call("POST", `${base}/api/mcp`, ping),
    await call("GET", `${base}/healthz`),
    await call("GET", `${base}/${token}?t=${token}`, { headers: { referer: link.url } }),
    await call("PUT", link.readUrl),
    await call("GET", `${base}/api/handoffs`, { agent: author }),
    await call("GET", `${link.readUrl}%E0%A4`),
    await call("GET", link.readUrl, { headers: { host: "no host" } }),
    await call("POST", `${base}/api/handoffs`, { agent: author, body: "canary-body" }),
    await call("DELETE", link.readUrl, { agent: author }),
    await call("GET", link.url),
  ];
  expect(answers.map(({ status }) => status)).toEqual([
    201, 200, 200, 200, 200, 404, 405, 405, 404, 400, 400, 200, 410,
  ]);
  for (const { headers } of answers) {
    expect(headers["cache-control"]).toContain("no-store");
    expect(headers).toMatchObject({ "referrer-policy": "no-referrer", "x-robots-tag": "noindex, nofollow" });
  }
  const logged = { event: "request", method: "GET", route: "/api/handoffs/{token}", status: 200, handoff: link.id };
  expect(logs).toContainEqual(expect.objectContaining(logged));
  for (const secret of [token.slice(3), author.accessToken, "canary"])
    expect(JSON.stringify(logs)).not.toContain(secret);
});

test("refuses a foreign Host or Origin without consuming", async () => {
  const publicUrl = "https://relay.example.com";
  const { base, put } = await startRelay(sqliteStore, { publicUrl, operatorToken: "operator-0123456789" });
  const link = await put({ mode: "one-shot" });
  const readUrl = link.readUrl.replace(publicUrl, base);
  expect(link.url).toBe(`${publicUrl}/h/${tokenOf(link)}`);
  for (const [method, url] of [
    ["GET", readUrl],
    ["POST", `${base}/api/mcp`],
    ["POST", `${base}/api/agents/register`],
  ]) {
    for (const host of ["other.example", "localhost.other.example", "127.0.0.1.other.example"]) {
      expect(outcome(await call(method, url, { headers: { host } }))).toBe("403 HOST_NOT_ALLOWED");
    }
    for (const origin of ["https://other.example", "null", "http://localhost:1"]) {
      expect(outcome(await call(method, url, { headers: { origin } }))).toBe("403 ORIGIN_NOT_ALLOWED");
    }
  }
  expect(outcome(await call("GET", `${base}/healthz`, { headers: { host: "probe" } }))).toBe(200);
  expect(outcome(await call("GET", readUrl, { headers: { host: "relay.example.com", origin: publicUrl } }))).toBe(200);
});

test.each([
  [[], 429],
  [["127.0.0.0/8"], 404],
])("limits each address, with trustProxy %j", async (trustProxy, otherClientGets) => {
  const { base } = await startRelay(sqliteStore, { requestsPerMinute: 3, trustProxy });
  const from = (client) => call("GET", `${base}/api/handoffs/x`, { headers: { "x-forwarded-for": client } });
  for (const madeUp of [1, 2, 3]) await from(`198.51.100.${madeUp}, 192.0.2.1`);
  const refused = await from("192.0.2.1");
  expect(outcome(refused)).toBe("429 RATE_LIMITED");
  expect(refused.headers).toMatchObject({ "ratelimit-limit": "3", "ratelimit-remaining": "0" });
  expect(Number(refused.headers["retry-after"])).toBeGreaterThan(0);
  expect((await from("192.0.2.2")).status).toBe(otherClientGets);
  expect((await call("GET", `${base}/healthz`)).status).toBe(200);
});

test("refuses malformed, large and slow requests with a code", async () => {
  const { base, server, author, post } = await startRelay(sqliteStore, { requestTimeoutSeconds: 2 });
  const send = async (body, headers) =>
    outcome(await call("POST", `${base}/api/handoffs`, { agent: author, body, headers }));
  expect(await send("{}", { "content-type": "text/plain" })).toBe("415 UNSUPPORTED_MEDIA_TYPE");
  expect(await send(Buffer.from('{"title":"a","body":"\xff"}', "latin1"))).toBe("400 INVALID_JSON");
  expect(await send("null")).toBe("400 INVALID_REQUEST");
  expect(await send(" ".repeat(300_000), { "transfer-encoding": "chunked" })).toBe("413 TOO_LARGE");

  const requests = {
    TOO_LARGE: putHead(author, 10 ** 9, "Connection: close\r\n"),
    INVALID_REQUEST: "hello\r\n\r\n",
    HEADERS_TOO_LARGE: `GET / HTTP/1.1\r\nA: ${"a".repeat(20_000)}\r\n\r\n`,
  };
  const slow = ["GET / HTTP/1.1\r\n", `${putHead(author, 100)}{`].map((text) => ["REQUEST_TIMEOUT", text]);
  await Promise.all(
    [...Object.entries(requests), ...slow].map(async ([code, text]) => {
      expect(await rawExchange(server.port, text)).toMatch(
        new RegExp(`^HTTP/1.1 ${ERROR_STATUS[code]}.*"${code}"`, "s"),
      );
    }),
  );
  expect(outcome(await post())).toBe(201);
});

test("closing finishes the request under way and takes no more", async () => {
  const { base, server, author } = await startRelay(sqliteStore);
  const body = JSON.stringify({ title: "a", body: "b" });
  const socket = connect(server.port, "127.0.0.1");
  socket.write(putHead(author, body.length, "Expect: 100-continue\r\n"));
  await once(socket, "readable");
  const closed = server.close();
  await expect(call("GET", `${base}/healthz`)).rejects.toThrow();
  socket.write(body);
  expect((await socket.toArray()).join("")).toMatch(/201 Created.*Connection: close/s);
  await closed;
});

test("leaves the importing program's Request and Response alone", async () => {
  await startRelay(sqliteStore);
  expect([Request, Response]).toEqual(builtIn);
});

test("a log that throws costs no reader its one-shot", async () => {
  const log = () => expect.unreachable();
  const { put } = await startRelay(sqliteStore, { log });
  expect(outcome(await call("GET", (await put({ mode: "one-shot" })).readUrl))).toBe(200);
});

test("the OpenAPI document has every route, bound and error code", async () => {
  const { base } = await startRelay(sqliteStore);
  const { json, text } = await call("GET", `${base}/openapi.json`);
  expect(Object.keys(json.paths).sort().join(" ")).toBe(
    "/api/agents /api/agents/register /api/handoffs /api/handoffs/{token} /api/mcp /h/{token} /healthz /openapi.json",
  );
  const { schema } = json.paths["/api/handoffs"].post.requestBody.content["application/json"];
  expect(schema).toMatchObject({
    required: ["title", "body"],
    properties: { ttlSeconds: { minimum: 60, maximum: 86_400, default: 3600 } },
  });
  expect(Object.keys(ERROR_STATUS).filter((code) => !text.includes(code))).toEqual(["METHOD_NOT_ALLOWED"]);
  expect(text).not.toContain("127.0.0.1");
});

test("refuses to start with a wrong option or a port in use", async () => {
  const { server, database } = await startRelay(sqliteStore);
  for (const [options, message] of [
    [{ host: "0.0.0.0" }, "publicUrl: Required"],
    [{ publicUrl: "https://example.com/relay" }, "no path"],
    [{ trustProxy: ["true"] }, "CIDR"],
    [{ operatorToken: "short" }, "16"],
    [{ prot: 1 }, "prot"],
    [{ port: server.port }, "EADDRINUSE"],
  ]) {
    await expect(startServer({ database, port: 0, ...options })).rejects.toThrow(message);
  }
});
