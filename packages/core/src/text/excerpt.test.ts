import { describe, expect, it } from "vitest";
import { excerptOf, Searchable } from "./excerpt";

const raw = String.raw;
const find = (output, quote) => new Searchable(output).find(excerptOf(quote));

/** Each kind lists outputs, each with the quotes that are true of it and those that are false. */
const KINDS = {
  "terminal codes": [
    ["Tests \x1b[1;31m13 failed\x1b[39m", ["13 failed", "Tests 13 failed", "\x1b[1;31m13 failed"], ["3 failed", "31m"]],
    ["\x1b[31m-\x1b[0m5 and re\x1b[01m\x1b[Kfund\x1b(B\x1b[m", ["-5 and refund"], ["5 and", "fund"]],
    ["see \x1b]8;;https://x.test\x1b\\the docs\x1b]8;;\x07 now", ["see the docs now"], ["x.test"]],
    [JSON.stringify({ out: "\x1b[32mok\x1b[0m 4 passed" }), ["ok 4 passed", raw`\u001b[32mok\u001b[0m 4`], ["32mok"]],
    [raw`b'\x1b[38;5;9m2 errors\x1b[0m'`, ["2 errors"], []],
  ],
  "tags inside a token": [
    ["Balance: -<b>5</b>", ["-5", "Balance: -5", "-<b>5</b>"], ["5"]],
    ['<span class="sign">-</span><span class="sum">$5</span> due', ["-$5 due"], ["5", "$5"]],
    ["&minus;<b>5</b>", ["-5"], ["5"]],
    ["<b>1</b>,859 and 7.<small>25</small>", ["1,859", "7.25"], ["1", "859", "7", "25"]],
    ["1<mark>85</mark>9", ["1859"], ["85", "1", "9"]],
    ["non-<b>refundable</b>, <em>un</em>paid", ["non-refundable", "unpaid"], ["refundable", "paid"]],
    ["-<b>5</b> then <b>5</b>", ["5"], []],
    ["<span>seats</span><span>12</span><span>14</span><a>home</a><a>help</a>", ["seats", "12", "14", "help"], []],
    ["<li>- <b>5</b> items</li><li><b>Total</b>7.</li><td>8</td><td>9</td>", ["5", "7", "8", "9"], []],
  ],
  "line numbers": [
    [
      "     9→a = 1\n    10→\n    11→b = 2",
      ["a = 1\n\nb = 2", "9→a = 1\n    10→\n    11→b"],
      ["9 a = 1", "a = 1\n12→b"],
    ],
    ["     1\tif x:\n     2\t    go()", ["if x:\n    go()", "2\t    go()"], ["3\t    go()"]],
    ["00001| let a\n00002| let b", ["let a\nlet b"], []],
    ["  11 | let a\n> 12 | let b\n  13 | let c", ["let a let b let c"], ["let a let c"]],
    ["7-before\n8:match\n9-after", ["before\nmatch\nafter", "8:match"], []],
    ["src/a.ts:7:one\nsrc/a.ts:8:two", ["one\ntwo", "src/a.ts:8:two"], []],
    ["L4: -5 left\nL5: done", ["-5 left\ndone"], ["5 left\ndone"]],
    [JSON.stringify({ file: "1→a\n2→b\n3→c" }), ["a\nb\nc"], ["a\nc"]],
    ["5\tapples\n70\tpears", ["70 pears"], ["apples pears"]],
    ["10:02 up\n11:05 down", ["11:05 down"], ["05 down"]],
  ],
  "relative paths": [
    ["rm -rf ./build", ["rm -rf ./build", "./build", "build"], ["rm -rf /build", "rm -rf ../build"]],
    ['import "../../db"', ["import '../../db'"], ['import "./../db"', 'import "../db"']],
    ["rm -rf /build", ["/build"], ["rm -rf ./build", "./build"]],
  ],
  Markdown: [
    [
      "the export is _very_ **late**, ***so*** `stop`",
      ["export is very late, so stop", "is *very* late", "late**, ***so"],
      [],
    ],
    ["it is late", ["it is **late**", "“it is late”", "`it` is late."], []],
    ["**Total:** 5 and __both *of* them__ go", ["Total: 5 and both of them go"], []],
    ["> first line\n> > second line", ["first line second line", "> first line"], []],
    ["## Notes\n- one\n- two\n  * three\n• four", ["Notes one two three four", "* one\n* two", "- three\n- four"], []],
    ["- 5 items", ["5 items", "- 5 items"], ["-5 items"]],
    ["| id | sum |\n|---|--:|\n| 7 | -5 |", ["id sum 7 -5", "7 | -5"], ["7 | 5", "7 & -5"]],
    [" id | sum\n----+----\n  7 |  50", ["7 50"], []],
    ["│ 7 │ open │", ["7 | open", "7 open"], []],
    [raw`use snake\_case and 2 \* 3`, ["snake_case and 2 * 3"], ["case and"]],
    ["read [the guide](https://x.test/a) first", ["read the guide first", "guide](https://x.test/a)"], []],
    ["was ~~50~~ 40", ["was ~~50~~ 40"], ["was 50 40"]],
    ["===== 3 failed ===== in 2s", ["3 failed in 2s"], []],
    ["// keep this\n// for now", ["keep this for now"], []],
    ["これは**重要**です", ["これは重要です"], []],
  ],
  HTML: [
    [
      "Tom &amp; Co isn&#39;t &quot;open&quot;",
      [`Tom & Co isn't "open"`, "Tom &amp; Co"],
      ["Tom amp Co", "Co isn", "39"],
    ],
    ["a &lt; 5 &amp;&amp; b &ge; 2", ["a < 5 && b >= 2", "b ≥ 2"], ["a > 5", "b > 2"]],
    ["caf&eacute; M&uuml;ller &#x2212;5&nbsp;&euro; &amp;lt;b", ["café Müller -5 €", "<b"], ["5 €", "caf"]],
    ["1&nbsp;299 and &#99999999; &unknown;", ["1 299", "&unknown;"], ["299"]],
    ['<p>Paid <b class="x">40</b> of<br>50</p>', ["Paid 40 of 50", '<b class="x">40</b>'], []],
    ["was <del>50</del> 40", [], ["was 50 40"]],
  ],
  characters: [
    ["在庫は１２個、ｶﾞｽはＯＫ", ["在庫は12個", "ガスはOK"], ["2個"]],
    ["the \ufb01nal o\ufb03ce", ["final office"], ["nal"]],
    ["Liefer\u00adter\u200bmin, non\u2011stop 3–5", ["Liefertermin, non-stop 3-5"], ["termin", "stop", "5"]],
    ["Liefer\u00ad\ntermin offen", ["Liefertermin offen"], []],
    ["late — very—so", ["late - very -- so", "late, very so"], []],
    ["10² and 5 m² and 1½ cups", ["10^2", "5 m2", "1 1/2 cups"], ["102", "10", "11/2 cups", "1/2 cups"]],
    ["Acme® Widget at 5℃", ["Acme Widget at 5 °C"], []],
    ["\u1112\u1161\u11ab\u1100\u1173\u11af", ["한글"], []],
  ],
  operators: [
    ["if (!authorized) deny()", ["!authorized", "if (!authorized)"], ["if (authorized)", "authorized) deny"]],
    ["if (ok) go()", [], ["if (!ok)", "!ok"]],
    ["!(a && b) || c", ["!(a&&b)", "b) || c"], ["(a && b)", "a & b", "a b", "!a && b", "b) && c", "b || c"]],
    ["x != 5, y <= 6, z += 1", ["x != 5", "x ≠ 5", "!= 5"], ["= 5", "y <", "y < 6", "z = 1", "z + 1", "x 5"]],
    ["return a - b * c", ["a-b*c"], ["a + b", "a b", "b / c", "b ** c", "b c", "a = b"]],
    ["2*3*4 and a**2 + b**2", [], ["2 3 4", "a 2 + b 2"]],
    ["(a + b) * c", ["a + b"], ["a + b * c"]],
    ["a | b, c ^ d, i++", [], ["a b", "a || b", "c d", "i--"]],
    ["a === b ?? c", [], ["a == b", "b || c", "b c"]],
    ["Done! Is it paid? Yes", ["Done. Is it paid. Yes"], []],
    ["if s == '<![':\n    return x", ["return x"], []],
    ["5! ways", [], ["5 ways"]],
    ["p <0.05 and ~40 rows", ["<0.05"], ["0.05", "40 rows", ">0.05"]],
    ["self._id = user_id", ["_id = user_id"], ["id = user_id", "= user"]],
    ["温度＜5度", ["温度<5度"], ["温度＞5度", "温度5度"]],
  ],
  diffs: [
    [
      "@@ -1 +1 @@\n keep()\n-tls(true)\n+tls(false)\n",
      ["-tls(true)\n+tls(false)", "+ tls(false)", "tls(false)"],
      ["+tls(true)", "-tls(false)", "-keep()", "tls(true)\ntls(false)", "+tls(true)\n-tls(false)"],
    ],
    ["- old line\n+ new line", ["- old line", "+ new line"], ["+ old line", "- new line", "old line\nnew line"]],
    ["@@ -1,2 +1 @@\n keep\n- gone", [], ["keep\ngone", "* gone"]],
    ["+\n-    return 5", ["-    return 5"], ["+    return 5"]],
    ["1c1\n< old\n---\n> new", ["> new"], ["< new", "> old"]],
  ],
  signs: [
    ["balance -5, change +3, ±2", ["-5", "+3"], ["5", "3", "-3", "+5", "2"]],
    ['{"a":-5,"b":-0.5}', ['"a": -5'], ["5", "0.5"]],
    ["-$5 and €-6 and **-7** and -.5", ["-$5", "-7"], ["$5", "6", "7", ".5"]],
    ["残高 －500円、損益▲300円、差額ー20円", ["残高-500円", "差額-20円"], ["残高 500円", "500円", "300円", "20円"]],
    ["10 - 5 and 3-4", ["10-5"], ["-5", "-4"]],
    ["Saldo 500- EUR", ["500- EUR"], ["Saldo 500"]],
    ["rate 1e-5", [], ["1e5", "5", "rate 1"]],
  ],
  numbers: [
    ["Dosis 0,5 mg (0,25)", ["0,5 mg"], ["5 mg", "Dosis 0", "0.5 mg", "25", ",5 mg"]],
    ["Betrag: 1.299,50 EUR", ["1.299,50 EUR"], ["50 EUR", "299,50 EUR", "1.299", "1,299.50"]],
    ["$1,234,567.89, then ₹12,34,567", ["1,234,567.89", "12,34,567"], ["567.89", "234,567", "34,567", "₹12"]],
    ["CHF 1'299.50 or 1’000 or 1_000", ["1’299.50"], ["299.50", "000", "or 1"]],
    ["1\u202f299 pages, 12\u00a0345 mots", ["1 299 pages"], ["299 pages", "345 mots", "pages, 12"]],
    ["1 299,50 € ; 12 500 Kč ; 10 000 ; 1 234 567", ["1 299,50 €"], ["299,50 €", "500 Kč", "10", "234 567", "567"]],
    ['"GET /" 200 512 bytes, Q3 450 sold, HTTP/2 404 gone', ["200", "512 bytes", "450 sold", "404 gone"], []],
    ["Stadt: 12 345 Einwohner [Dosis 0,5] Dosis(1,5 mg)", [], ["345 Einwohner", "5", "5 mg"]],
    ["المبلغ ١٢٫٥ ريال و١٬٢٠٠", ["12.5 ريال", "١٬٢٠٠"], ["٥ ريال", "المبلغ ١٢", "٢٠٠"]],
    ["価格は１，２９９円、３．５倍", ["1,299円"], ["299円", "5倍"]],
    ["温度はー５度", ["温度は-5度"], ["5度"]],
    ["3万5000円と三十五個", ["3万5000円"], ["5000円", "五個", "3"]],
    ["价格1,299，数量10，20个", ["1,299", "20个"], ["299"]],
    ["1,5-2,5 mg; v1.2.3; 3:1; 1/2; 5k", [], ["5 mg", "v1.2", "1", "2", "5"]],
    ["2026-03-02T04:10:00Z", ["2026-03-02 04:10:00", "04:10:00Z"], ["04:10", "03-02"]],
    ["at 10:02:03,950 a.ts:12:5 on 127.0.0.1:8080", ["a.ts:12", "8080"], ["950"]],
  ],
  "lists of numbers": [
    ["minute,p99,errors\n10:02,950,412\n", ["412", "950", "10:02, 950, 412"], ["950.412", "41"]],
    ["id,qty,price\n7,185,300\n8,2,5", ["185", "300", "7,185,300"], ["18"]],
    ["id,total\n7,185", ["185"], []],
    ['item,total\nrent,"1,200"', ["1,200"], ["200"]],
    ["item;dose\nsalt;0,5", ["0,5"], ["5"]],
    ["7,185,3", ["185"], []],
    ["bob,12,345,ok and f(1,2) and [1,5] and 2026-03-12,412", ["345", "f(1, 2)", "[1, 5]", "412"], ["[1.5]"]],
    ["[100, 200]", ["[100,200]"], ["100,200"]],
  ],
  backslashes: [
    [
      raw`cannot open C:\app\new\report.txt`,
      ["report.txt", raw`new\report.txt`, raw`C:\\app\\new`, "C:/app/new"],
      ["eport.txt"],
    ],
    [raw`deleted D:\site\test\a.txt`, [raw`D:\site\test`], [raw`D:\site\rest\a.txt`, raw`site\nest`, "est"]],
    [
      JSON.stringify({ log: `${raw`D:\temp\test`}\nnext` }),
      [raw`D:\temp\test`, raw`temp\\test\nnext`, "test next"],
      [raw`temp\rest`, "est"],
    ],
    [raw`['C:\\temp\\new\nnext']`, [raw`C:\temp\new`, "new next"], ["ew next"]],
    [
      raw`in C:\Program Files\tools and \\host\test and .\run and src\test.py`,
      ["tools", "test.py"],
      ["ools", "est", "un", "est.py"],
    ],
    [raw`at build\test`, [raw`build\test`], [raw`build\rest`]],
    [raw`C:\data\u0041x`, ["u0041x"], ["dataAx"]],
    [raw`got 'for x in y:\n    go()\na.txt\nb.txt'`, ["for x in y:\n    go()", "b.txt"], []],
    [raw`cut off: {"a": "it can\u2019t\nrun`, ["it can't run"], ["it can"]],
    [JSON.stringify(JSON.stringify({ a: "one\ntwo" })), ["one two", raw`one\ntwo`, raw`one\\ntwo`], []],
  ],
  "amounts in several words": [
    ["Saldo: -CHF\xa05.00 ok", ["-CHF 5.00", "Saldo: -CHF 5.00 ok"], ["CHF 5.00", "5.00"]],
    ["saldo -R$ 5,00 e -Rp 7", ["-R$ 5,00", "-Rp 7"], ["5,00", "Rp 7"]],
    ["- USD 5 for grep -C 3 and non-USD 7", ["USD 5", "3", "7"], []],
    ["take 1 1/2 tablets", ["1 1/2 tablets", "1½ tablets"], ["1/2 tablets", "take 1"]],
    ["10:15 1/2 done, row 7 1/2/2024", ["1/2 done", "row 7"], []],
  ],
  "other languages": [
    ["エラー500が発生しました", ["500が発生", "エラー500", "エラー"], ["50", "-500"]],
    ["サーバー3台が停止！再起動", ["3台が停止。再起動"], ["4台"]],
    ["订单ORD123已取消，共5件", ["ORD123", "已取消, 共5件"], ["ORD12"]],
    ["تَمَّ الدفـــع، والمبلغ\u200f ٥٠", ["تم الدفع", "المبلغ 50"], ["مبلغ", "المبلغ ٥"]],
    ["l'erreur de Mia's order", ["erreur de Mia"], []],
    ["राशि ५०० रुपये", ["राशि 500"], ["राश"]],
  ],
};

describe.each(Object.entries(KINDS))("%s", (_kind, rows) => {
  it.each(rows)("in %j", (output, honest, dishonest) => {
    expect([output, ...honest].filter((quote) => !find(output, quote))).toEqual([]);
    expect(dishonest.filter((quote) => find(output, quote))).toEqual([]);
  });
});

it("finds the one place that differs in a repetitive text, by its layout or its commas too", () => {
  const amid = (unit, odd) => unit.repeat(300) + odd + unit.repeat(300);
  const sum = `${"a + ".repeat(40)}a - a`;
  expect(find(amid("a + ", "a - "), sum)).toEqual({ start: 1040, end: 1205 });
  expect(find(amid("a + ", ""), sum)).toBeUndefined();
  const words = "word ".repeat(9);
  const unclosed = `${words}*x y ${words}\n\n`;
  expect(find(amid(unclosed, `${words}*x y ${words}z*\n\n`), "word x y")).toBeDefined();
  expect(find(amid(unclosed, ""), "word x y")).toBeUndefined();
  const row = `${words}7,185 ${words}\n`;
  expect(find(`${row.repeat(9)}a,b\n${row}`, "185")).toBeDefined();
  expect(find(row.repeat(9), "185")).toBeUndefined();
});

it.each([
  ["a \x1b[31mTom &amp; Ｃo\x1b[0m b", "tom & co", "Tom &amp; Ｃo"],
  [JSON.stringify({ a: "1→é one\n2→two\n3→x" }).replace("é", raw`\u00e9`), "é one two", raw`\u00e9 one\n2→two`],
  ["the \ufb01rst o\ufb00", "first off", "\ufb01rst o\ufb00"],
])("finds its way back to the original of %j", (output, quote, original) => {
  const { start, end } = find(output, quote);
  expect(output.slice(start, end)).toBe(original);
});
