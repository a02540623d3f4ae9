import { expect, it } from "vitest";
import { findKeyed, keyPattern, nameSource } from "./key-search";

function valuesUnder(name, text, rest = []) {
  const found = new Set();
  findKeyed(text, { pattern: keyPattern(nameSource(name)), rest }, ({ value }) => value && found.add(value));
  return [...found];
}

it.each([
  ["YAML", "customer:\n  id: 7\n  dob: 1990-04-05 # checked\n"],
  ["a YAML list", "- dob: '1990-04-05'\n  id: 7\n"],
  ["CSV", "id,dob,tier\n7,1990-04-05,gold\n"],
  ["CSV from a spreadsheet", '\ufeffid;note;DOB\r\n7;"two\r\nlines; one cell";1990-04-05\r\n'],
  ["TSV", "id\tdob\n7\t1990-04-05"],
  ["a Markdown table", "| id | **dob** |\n|---|---|\n| 7 | 1990-04-05 |"],
  ["a table of names and values", "| Field | Value |\n|---|---|\n| id | 7 |\n| dob | 1990-04-05 |"],
  ["psql", " id |    dob\n----+------------\n  7 | 1990-04-05\n(1 row)\n"],
  ["psql's expanded form", "-[ RECORD 1 ]---\nid  | 7\ndob | 1990-04-05\n"],
  [
    "MySQL's box",
    "+----+------------+\n| id | dob        |\n+----+------------+\n|  7 | 1990-04-05 |\n+----+------------+",
  ],
  ["aligned columns", "NAME      DOB          TIER\nMia Li    1990-04-05   gold\n"],
  ["an HTML table", "<table><tr><th>id</th><th>dob</th></tr><tr><td>7</td><td>1990-04-05</td></tr></table>"],
  ["columns and rows", '{"columns":["id","dob"],"rows":[[7,"1990-04-05"]]}'],
  ["SQL", "INSERT INTO people (id, dob) VALUES (7, '1990-04-05');"],
  ["described columns", '{"fields":[{"name":"id","type":23},{"name":"dob"},{"name":"n"}],"rows":[[7,"1990-04-05",1]]}'],
  [
    "described columns, indented",
    JSON.stringify(
      { columns: [{ name: "id" }, { type: "date", name: "dob" }], count: 1, data: [[7, "1990-04-05"]] },
      null,
      2,
    ),
  ],
  ["pg_dump", "COPY public.people (id, dob, tier) FROM stdin;\n7\t1990-04-05\tgold\n8\t\\N\tfree\n\\.\n\nSET a\tb"],
  ["pg_dump on Windows", 'COPY people (id, "dob") FROM stdin;\r\n7\t1990-04-05\r\n\\.\r\n'],
  ["redis-cli", '1) "id"\n2) "7"\n3) "dob"\n4) "1990-04-05"\n5) "sort"\n6) "dob"\n7) "tier"\n8) "gold"'],
  ["an XML element", "<c:customer><c:dob>1990-04-05</c:dob></c:customer>"],
  ["an XML attribute", '<customer id="7" dob="1990-04-05"/>'],
  ["an env file", "ID=7\nexport CUSTOMER_DOB=1990-04-05\n"],
  ["a browser's snapshot", '- textbox "DOB" [active] [ref=e12]: 1990-04-05\n- button "Save" [ref=e13]'],
  ["a log line", "level=info dob=1990-04-05 msg=done"],
  ["a query", "GET /find?id=7&dob=1990-04-05&x=1"],
  ["a label", "**D.O.B.:** 1990-04-05"],
  ["a label with a row of dots", "DOB ........ 1990-04-05"],
  ["a command's option", 'find-user --dob "1990-04-05" --all'],
  ["PHP's var_dump", '["dob"]=>\n  string(10) "1990-04-05"'],
  ["a Chinese sentence", "dob：1990-04-05，请重启"],
  ["a Go struct", "{Id:7 Dob:1990-04-05 Tier:gold}"],
  ["a rendered prompt", '- dob (Date of birth): "1990-04-05"'],
  ["Python", "[{'dob': datetime.date(1990, 4, 5)}, {'dob': None}]"],
  ["a dataclass", "Customer(id=7, dob='1990-04-05')"],
  ["console.log", "{ id: 7, dob: '1990-04-05' }"],
  ["console.log in colour", "{ id: \x1b[33m7\x1b[39m, dob: \x1b[32m'1990-04-05'\x1b[39m }"],
  ["numbered lines", "     1\tid,dob\n     2\t7,1990-04-05\n"],
  ["a table inside JSON", JSON.stringify({ stdout: "id,dob\n7,1990-04-05\n" })],
])("reads dob in %s", (_, text) => expect(valuesUnder("dob", text)).toEqual(["1990-04-05"]));

it("reads all of a long unbroken value in the middle of a line", () => {
  const value = "QUJD1".repeat(1000);
  expect(valuesUnder("scan", `level=info scan=${value} msg=done`)[0]).toBe(value);
});

it.each(["Birth date: 1990-04-05", "birthDate: 1990-04-05", "BIRTH-DATE = 1990-04-05"])(
  "ignores case and separators in %j",
  (text) => expect(valuesUnder("birth_date", text)).toEqual(["1990-04-05"]),
);

it.each([
  ["YAML", "owner:\n  city: Lund\ncustomer:\n  id: 7\n  city: Austin\nother:\n  city: Graz"],
  ["XML", "<owner><city>Lund</city></owner><customer><city>Austin</city></customer>"],
  ["console.log", "{ owner: { city: 'Lund' }, customer: { id: 7, city: 'Austin' } }"],
])("follows a path in %s", (_, text) => expect(valuesUnder("customer", text, ["city"])).toEqual(["Austin"]));

it.each([
  "interface User {\n  email: string;\n}",
  "email: Optional[str] = None",
  "const user = { email: data.email };",
  "email = request.form.get('address')",
  "email: z.string().email(),",
  "import { name, email, phone } from './user';\nimport { a, b, c } from './other';",
  "We need your name, email, and phone.\nThanks, and goodbye, for now.",
  `export { ${"one, ".repeat(60)}email, ${"two, ".repeat(60)}last };`,
  "7,mia@shop.test\n8,noah@shop.test",
])("finds no email in %j", (text) => expect(valuesUnder("email", text)).toEqual([]));

it.each([
  ["email", "My email is ana@corp.io, thanks", ["ana@corp.io"]],
  ["email", "invite --email ana@corp.io --admin", ["ana@corp.io"]],
  ["full_name", "Full Name:\nAna Lopez\n\nTier:\ngold", ["Ana Lopez"]],
  ["email", "  --email <address>  Where to write", []],
  ["email", "email: [REDACTED]", []],
  ["dob", "column | type\n---+---\nid | integer\ndob | date", []],
  ["email", "Error: email: invalid format", []],
  ["email", "column | type\n---+---\nemail | character varying(255)", []],
])("reads %s in %j as %j", (name, text, values) => expect(valuesUnder(name, text)).toEqual(values));

it.each([
  ["| **Diagnosis** | asthma |\n| **Age** | 41 |", ["asthma"]],
  ["| **Diagnosis** | asthma |\n|---|---|\n| **Age** | 41 |", ["asthma"]],
  ["| **Diagnosis** | Age |\n|---|---|\n| asthma | 41 |", ["asthma"]],
  ["| Diagnosis | Asthma |\n| Doctor | Lee |", ["Asthma", "Doctor"]],
])("reads a first row that may be a header or a name and its value: %j", (text, values) => {
  expect(valuesUnder("diagnosis", text)).toEqual(values);
});
