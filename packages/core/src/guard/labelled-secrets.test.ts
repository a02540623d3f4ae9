import { describe, expect, it } from "vitest";
import { redact, withOutput } from "../test-support/guarding";
import { madeUp } from "../test-support/made-up-keys";

// The secret stands in place of the §.
function expectOnlySecretGone(frame, template) {
  for (let round = 0; round < 20; round++) {
    const text = frame.replace("§", () => madeUp(template));
    expect(redact({}, text), text).toBe(frame.replace("§", "[redacted]"));
  }
}

it.each([
  "**Password:** `§`",
  "- **Password**: §",
  "| password | § |",
  "\x1b[1mPassword:\x1b[0m \x1b[32m§\x1b[0m",
  "<password>§</password>",
  '<add key="ClearTextPassword" value="§" />',
  "- name: DB_PASSWORD\n  value: §",
  "Server=db;Uid=sa;Pwd=§;Encrypt=true",
  "'password' => '§',",
  "my password is §, can you check it?",
  "mysql -u root -p§ shop",
  "curl -u admin:§ https://shop.test",
  "docker login -u ci -p § registry.test",
  "deploy --password § --force",
  "Passwort: §",
  "La contraseña es §",
  "Mot de passe : §",
  "Senha do banco: §",
  "Пароль: §",
  "测试库密码：§，周五前有效",
  "请用password=§登录，然后重启服务器。",
  "パスワードは§です",
  "비밀번호는 §입니다",
  "كلمة المرور: §",
  "CREATE USER bob IDENTIFIED BY '§';",
  "define('DB_PASSWORD', '§');",
  'setPassword("§")',
  "requirepass §",
  "user: bob pass: §",
  "Password has been reset to §",
  "Password → §",
  "DB_PASSWORD_PROD=§",
  "密码§",
  "【密码】§",
  "密码已重置为§",
  "password=§（临时）",
  "Şifreniz: §",
  "Mật khẩu là §",
  "Votre mot de passe est « § »",
  "Passwort: „§“",
])("finds the password in %j, and keeps the rest", (frame) => expectOnlySecretGone(frame, "Kq{10}7x"));

it.each([
  "VAULT_TOKEN=§",
  "export ENCRYPTION_KEY='§'",
  "SECRET_KEY_BASE: §",
  "X-Api-Key: §",
  "//registry.test/:_authToken=§",
  "Authorization: Token §",
  "Cookie: theme=dark; sessionid=§; lang=en",
  "https://files.test/a.pdf?X-Amz-Expires=60&X-Amz-Signature=§",
  "https://files.test/a.pdf?sv=2024&sig=§&sp=r",
  "API密钥：§。",
  "GITHUB_PAT=§",
  "API_KEY_PROD=§",
  "API-Schlüssel: §",
  "clé API : §",
])("finds the key in %j, and keeps the rest", (frame) => {
  for (const template of ["{32}", "{hex 40}"]) expectOnlySecretGone(frame, template);
});

it("finds a token that stands for the user in a URL", () => expectOnlySecretGone("https://§@git.test/a", "{hex 40}"));

it("finds a chosen password after a mere space", () => {
  expect(redact({}, "login bob password Tr0ub4dor&3x")).toBe("login bob password [redacted]");
});

// With those that begin like jargon, a path or an address, or hold an operator.
it.each([
  "ed12345678",
  "x1234567",
  "12days4xmas",
  "2024-01-01abc",
  "Zx9||kq2Lm",
  "/Kx9aPq2LmZ",
  `0x${"9e1d".repeat(10)}`,
  "84629173",
  "supersecretpw",
  "Sunshine!",
  "Xk3&fj29sLq",
  "Xk3;fj2,9sLq",
  "СиняяРекаТечёт2031",
  "Grüße!2031x",
])("redacts all of %s", (password) => {
  expect(redact({}, `DB_PASSWORD=${password}\nDB_HOST=db`)).toBe("DB_PASSWORD=[redacted]\nDB_HOST=db");
});

it.each([
  "api_key=未设置，请检查v2配置文件",
  "access_token: 有効期限は24h、更新が必要です",
  "Passwort: mindestens 12 Zeichen",
  "password: argon2id",
  "The password is 12-character at least",
  "const token = await getToken2(request);",
  "password: z.string().min(8),",
  "apiKey: process.env.OPENAI_API_KEY,",
  "secret: arn:aws:secretsmanager:eu-west-1:123456789012:secret:db-Ab3dE9",
  "next_page_token={32}",
  "Idempotency-Key: {hex 32}",
  "PUBLIC_KEY={44}",
  "cache key: {hex 40}",
  "token: 0x{hex 40}",
  "PWD=/home/ci/build2",
  "DB_PASSWORD=changeme",
  "访问http://host:8080，联系admin@corp.cn",
  "password: src/auth/password2.ts",
  "test_password: 0.012s",
  "password: VARCHAR2(100)",
  "pass: test_login_v2",
  '{"PT":"912345678","PW":"6201234"}',
])("lets %j pass", (template) => {
  const text = madeUp(template);
  expect(redact({}, text)).toBe(text);
});

it.each(["privateKey: process.env.A2A_PRIVATE_KEY!,", "constructor(password: Uint8Array);"])(
  "takes nothing in %j for a printed secret",
  (code) => expect(redact({ transcript: withOutput(code) }, code)).toBe(code),
);

describe("a secret that was printed, repeated without its label", () => {
  it.each([
    "HOME=/app\nACME_API_KEY=§\n",
    "db:\n  password: §\n",
    "\x1b[33mtoken\x1b[0m: §",
    "user,api_key\nann,§\n",
    "| user | password |\n|---|---|\n| ann | § |",
    JSON.stringify({ stdout: "DB_PASSWORD=§\nPORT=80" }),
  ])("is found after %j", (output) => {
    const secret = madeUp("Kq{20}7x");
    const text = `It rejects ${secret} today`;
    expect(redact({ transcript: withOutput(output.replace("§", secret)) }, text)).toBe("It rejects [redacted] today");
    expect(redact({ transcript: withOutput(`id ${secret}`) }, text)).toBe(text);
  });
});

it.each([
  "az login -u ci -p § --tenant shop",
  "sqlcmd -S db -U sa -P '§'",
  "mongosh -u admin -p § shop",
  'ConvertTo-SecureString "§" -AsPlainText -Force',
  "echo '§' | docker login -u ci --password-stdin",
  "keytool -list -storepass §",
  "app:§@tcp(db:3306)/shop",
  'requests.get(url, auth=("ci", "§"))',
  "HTTPBasicAuth('ci', '§')",
  'psk="§"',
  '{"Name": "/prod/db/password", "Type": "SecureString", "Value": "§"}',
  '- textbox "Password" [active] [ref=e14]: §',
  "Su contraseña temporal es §",
  "A senha provisória é §",
  "Mot de passe temporaire : §",
])("finds the password in %j", (frame) => expectOnlySecretGone(frame, "Kq{10}7x"));

it.each([
  "az login -u ci -p $AZURE_SECRET",
  "docker run --name mongo -p 27017:27017 mongo:8",
  "docker run mongo -p 27017",
  "Ran mysql in docker -p3306:3306",
  "az login && mkdir -p build/out2",
  "sqlcmd -S db -P $env:SA_PW",
  'echo "$REGISTRY_TOKEN_2" | docker login -u ci --password-stdin',
  "user:password@tcp(db:3306)/shop",
  'fmt.Sprintf("%s:%s@tcp(%s)/%s")',
  'requests.get(url, auth=("user", "password"))',
  "cipher: TLS_PSK: AES128-GCM",
  "POST /users/password: HTTP500 after 3s",
  "password: ORA-01017 invalid username",
  "access_token: expires_in=3600",
  "Wi-Fi password: WPA2-Personal is required",
  "The password is 1Password-managed",
  "Das Passwort ist 90-Tage-gültig",
])("passes %j", (text) => expect(redact({}, text)).toBe(text));

it("takes a generated key in a query for a secret, but not an object's name or a hash", () => {
  expectOnlySecretGone("https://maps.test/json?q=x&key=§&lang=en", "Kq{28}7x");
  for (const text of ["/get?key=reports/2026/q1-final.pdf", `/cache?key=${"3fa85b0c".repeat(4)}`])
    expect(redact({}, text)).toBe(text);
});

it.each([
  "reset password - iPhone15",
  "Forgot password — Android14",
  "change_password → macOS14.2",
  "reset password iPhone15ProMax",
  "reset-password => Chrome120",
  "reset-password -> 500Internal",
  "POST /password: 401Unauthorized",
  "password → 422-Unprocessable-Entity",
])("takes no device or status for a password in %j", (text) => expect(redact({}, text)).toBe(text));

it.each([
  ["reset password to §", "iPhone15"],
  ["reset password: §", "iPhone15"],
  ["password - §", "iPhone15"],
  ["reset password - §", "Welcome123"],
  ["reset password - §", "iPhone15!x"],
  ["reset-password -> §", "500Miles"],
])("still finds the password in %j, %s", (frame, password) => {
  expect(redact({}, frame.replace("§", password))).toBe(frame.replace("§", "[redacted]"));
});
