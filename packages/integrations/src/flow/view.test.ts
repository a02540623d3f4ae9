import fc from "fast-check";
import { defineFlow } from "handoff-contract/flow";
import { describe, expect, it } from "vitest";
import { CARD, clinic, DIAGNOSIS, inTurn, MASK } from "./test-support/clinic";

const flow = clinic();
const blind = (value) => flow.view(value, { to: "payments" });
const plain = (text) => text.replace(new RegExp(MASK, "g"), (mask) => `<${mask.slice(1, -10)}>`);

/** What an uncleared reader sees of `text`, once `known` has been labelled. */
const seen = (known, text) =>
  inTurn(flow, async () => {
    await blind(known);
    return plain(await blind(text));
  });

describe("masks", () => {
  it("gives a value one mask in a conversation, and another in the next", async () => {
    const masks = () => inTurn(flow, () => blind([{ diagnosis: DIAGNOSIS }, `Has ${DIAGNOSIS}.`]));
    const [[{ diagnosis }, prose], [other]] = [await masks(), await masks()];
    expect(diagnosis).toMatch(/^\[health_[a-z]{8}\]$/);
    expect(prose).toBe(`Has ${diagnosis}.`);
    expect(other.diagnosis).not.toBe(diagnosis);
  });

  it("opens each label only for the readers that are cleared for it", () =>
    inTurn(flow, async () => {
      const masked = await blind({ diagnosis: DIAGNOSIS, note: `Paid by ${CARD}` });
      expect(await flow.view(masked, { to: "clinical" })).toEqual({ ...masked, diagnosis: DIAGNOSIS });
      expect(await flow.view(masked, { to: "gateway" })).toEqual({ ...masked, note: `Paid by ${CARD}` });
    }));

  it("opens every copy in the spelling that it was written in", async () => {
    const mail = defineFlow({ labels: { contact: ["email"] }, readers: { desk: ["contact"], bot: [] } });
    const given = [{ email: "ann@corp.io" }, { email: "an.n@corp.io" }, "Write to ANN@CORP.IO."];
    await inTurn(mail, async () => {
      const masked = await mail.view(given, { to: "bot" });
      expect(JSON.stringify(masked)).not.toMatch(/corp/i);
      expect(await mail.view(masked, { to: "desk" })).toEqual(given);
    });
  });

  it("opens a mask that a model wrote in capitals, in Markdown or without its brackets", () =>
    inTurn(flow, async () => {
      const { card } = await blind({ card: CARD });
      const forms = [card.toUpperCase(), card.replace(/[[\]_]/g, "\\$&"), card.slice(1, -1), `**${card}**`];
      expect(await flow.view(forms, { to: "gateway" })).toEqual([CARD, CARD, CARD, `**${CARD}**`]);
    }));

  it("opens a mask in Markdown whose label has signs of its own, and one that is encoded in a URL", async () => {
    const signed = defineFlow({ labels: { "card_data-eu": ["card"] }, readers: { all: ["card_data-eu"], none: [] } });
    await inTurn(signed, async () => {
      const { card } = await signed.view({ card: "tok_8841" }, { to: "none" });
      const forms = [card.replace(/[[\]_]/g, "\\$&"), `/cards/${encodeURIComponent(card)}/refund`];
      expect(await signed.view(forms, { to: "all" })).toEqual(["tok_8841", "/cards/tok_8841/refund"]);
    });
  });

  it("leaves another conversation's mask as text", async () => {
    const masked = await inTurn(flow, () => blind({ card: CARD }));
    expect(await inTurn(flow, () => flow.view(masked, { to: "gateway" }))).toEqual(masked);
  });

  it("masks a value that is dressed up as a mask", async () => {
    expect(await seen({ diagnosis: "diabetes" }, "[health_diabetes]")).toBe("[health_<health>]");
  });

  it("needs every label of a value, and hides one value inside another", async () => {
    const two = defineFlow({
      labels: { health: ["note", "drug"], psych: ["drug"] },
      readers: { nurse: ["health"], doctor: ["health", "psych"], clerk: [] },
    });
    const record = { drug: "lithium", note: "Doing well on lithium since May" };
    await inTurn(two, async () => {
      const masked = await two.view(record, { to: "clerk" });
      expect(plain(masked.note)).toBe("<health>");
      expect(plain((await two.view(masked, { to: "nurse" })).note)).toBe("Doing well on <health> since May");
      expect(await two.view(masked, { to: "doctor" })).toEqual(record);
    });
  });
});

describe("copies", () => {
  it.each([
    [{ diagnosis: DIAGNOSIS }, "Has MULTIPLE-SCLEROSIS, sadly", "Has <health>, sadly"],
    [{ diagnosis: DIAGNOSIS }, `see ${btoa(DIAGNOSIS)} here`, "see <health> here"],
    [{ diagnosis: DIAGNOSIS }, "?q=multiple%20sclerosis&x=1", "?q=<health>&x=1"],
    [{ diagnosis: "Lupus (SLE)" }, "It is Lupus (SLE).", "It is <health>."],
    [{ diagnosis: { name: "asthma", since: [2019] } }, "asthma since 2019", "<health> since <health>"],
    [{ Diagnosis: ["gout"], patient: { ICD: "G35" } }, "gout, g35, G350", "<health>, <health>, G350"],
    [{ diagnosis: "MS" }, "MS, in 40 ms, on MSN", "<health>, in 40 ms, on MSN"],
    [{ diagnosis: "O+" }, "Type O+, not O", "Type <health>, not O"],
    [{ diagnosis: "糖尿病" }, "患者有糖尿病史", "患者有<health>史"],
    [{ diagnosis: "HIV", icd: "B20" }, "患者はHIV陽性、B20です", "患者は<health>陽性、<health>です"],
    [{ diagnosis: "HIV" }, "HIV에 감염, HIVE", "<health>에 감염, HIVE"],
    [{ diagnosis: "หืด" }, "เป็นโรคหืดมานาน", "เป็นโรค<health>มานาน"],
    [{ diagnosis: "flu" }, "Flu again? FLU! No influence", "<health> again? <health>! No influence"],
    [{ diagnosis: "none", icd: 250 }, "none of the 250 units", "none of the 250 units"],
    [{}, "diagnosis: asthma\nplan: rest", "diagnosis: <health>\nplan: rest"],
    [{}, "name,diagnosis\nAnn,asthma\nBo,gout\n", "name,diagnosis\nAnn,<health>\nBo,<health>\n"],
    [{}, `My card: ${CARD} was charged twice`, "My card: <payment> was charged twice"],
    [
      {},
      'Found ```{"diagnosis": ["asthma", "gout"], "n": 1}```',
      'Found ```{"diagnosis": ["<health>", "<health>"], "n": 1}```',
    ],
    [{}, "What is the diagnosis? My card is lost.", "What is the diagnosis? My card is lost."],
  ])("after %j, %j reads %j", async (known, text, expected) => {
    expect(await seen(known, text)).toBe(expected);
  });

  it("changes nothing in a text that it has masked already", () =>
    inTurn(flow, async () => {
      const once = await blind(`card: ${CARD} was charged twice\ndiagnosis: asthma\nThanks`);
      expect(await blind(once)).toBe(once);
      expect(await blind("was charged twice")).toBe("was charged twice");
    }));
});

describe("data", () => {
  it("masks a short or everyday value under its key, and gives it back with its type", () =>
    inTurn(flow, async () => {
      const record = { diagnosis: { stage: 2, confirmed: false, onset: null, kind: "none" }, stage: 2 };
      const masked = await blind(record);
      expect(JSON.parse(plain(JSON.stringify(masked)))).toEqual({
        diagnosis: { stage: "<health>", confirmed: "<health>", onset: null, kind: "<health>" },
        stage: 2,
      });
      expect(await flow.view(masked, { to: "clinical" })).toEqual(record);
    }));

  it.each([
    [{ "patient.diagnosis": "X", "patient.name": "Ann" }],
    [{ value: "X", name: "diagnosis" }],
    [
      [
        { Key: "Diagnosis", Value: "X" },
        { Key: "Name", Value: "Ann" },
      ],
    ],
    [{ id: "f7", label: "ICD", valueString: "X" }],
    [
      {
        rows: [
          [1, "X"],
          [2, "X"],
        ],
        columns: ["id", "diagnosis"],
      },
    ],
    [{ fields: [{ name: "icd" }, { name: "id" }], rows: [["X", 1]] }],
    [{ columns: ["id", "icd"], row: [1, "X"] }],
    [
      {
        values: [
          ["Name", "Age", "Diagnosis"],
          ["Ann", 41, "X"],
        ],
      },
    ],
    [
      [
        ["id", 7],
        ["diagnosis", "X"],
      ],
    ],
    [{ owner_ssn: "X", pet_ssn: "none" }],
  ])("finds the value that a header or a neighbour names, in %j and in its JSON", async (layout) => {
    const named = defineFlow({
      labels: { health: ["diagnosis", "icd", "owner.ssn"] },
      readers: { all: ["health"], none: [] },
    });
    for (const value of ['"lupus"', "250"]) {
      const json = JSON.stringify(layout).replaceAll('"X"', value);
      for (const given of [json, JSON.parse(json)]) {
        await inTurn(named, async () => {
          const masked = await named.view(given, { to: "none" });
          const text = given === json ? masked : JSON.stringify(masked);
          expect(plain(text)).toBe(JSON.stringify(layout).replaceAll('"X"', '"<health>"'));
          expect(await named.view(masked, { to: "all" })).toEqual(given);
        });
      }
    }
  });

  it("keeps JSON text valid, with its layout and its long numbers", () =>
    inTurn(flow, async () => {
      const json = '{\n  "id": 1234567890123456789,\n  "icd": 340,\n  "diagnosis": "a \\"rare\\" one\\n"\n}';
      const masked = await blind(json);
      expect(plain(masked)).toBe('{\n  "id": 1234567890123456789,\n  "icd": "<health>",\n  "diagnosis": "<health>"\n}');
      expect(await flow.view(masked, { to: "clinical" })).toBe(json);
    }));

  it("keeps what it does not change, and reads maps, keys and getters", () =>
    inTurn(flow, async () => {
      class Patient {
        #diagnosis = "asthma";
        get diagnosis() {
          return this.#diagnosis;
        }
      }
      const [at, bytes] = [new Date(), new Uint8Array(2)];
      const masked = await blind({
        at,
        bytes,
        one: new Patient(),
        by: new Map([["icd", "J45"]]),
        cards: { [CARD]: 1 },
      });
      expect(masked.at).toBe(at);
      expect(masked.bytes).toBe(bytes);
      expect([masked.one.diagnosis, masked.by.get("icd"), ...Object.keys(masked.cards)].map(plain)).toEqual([
        "<health>",
        "<health>",
        "<payment>",
      ]);
    }));

  it("keeps an error an error, whose stack is no more part of its JSON than before", () =>
    inTurn(flow, async () => {
      const error = Object.assign(new TypeError(`No ${CARD}`, { cause: new Error("diagnosis: gout") }), { code: 7 });
      const masked = await blind(error);
      expect(masked).toBeInstanceOf(Error);
      expect([`${masked}`, masked.cause.message].map(plain)).toEqual([
        "TypeError: No <payment>",
        "diagnosis: <health>",
      ]);
      expect(masked.stack).not.toContain(CARD);
      expect(JSON.stringify(masked)).toBe('{"code":7}');
    }));

  it("refuses what it cannot read", () =>
    inTurn(flow, async () => {
      const cyclic = { a: {} };
      cyclic.a = cyclic;
      await expect(blind(cyclic)).rejects.toMatchObject({ code: "too_deep" });
      for (const value of [Promise.resolve(CARD), new Response(CARD), new ReadableStream(), [CARD].values()])
        await expect(blind({ value })).rejects.toMatchObject({ code: "invalid_type" });
    }));

  it("gives any JSON back whole to a reader that is cleared for all of it", async () => {
    const all = defineFlow({ labels: { a: ["a", "b.c"], b: [/\d{3,}/] }, readers: { none: [], all: ["a", "b"] } });
    const record = fc.dictionary(
      fc.constantFrom("a", "b", "c", "d"),
      fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.lorem()),
    );
    const property = fc.asyncProperty(fc.array(record, { maxLength: 4 }), (given) =>
      inTurn(all, async () => {
        const sent = JSON.parse(JSON.stringify(given));
        expect(await all.view(await all.view(sent, { to: "none" }), { to: "all" })).toEqual(sent);
      }),
    );
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe("viewStream", () => {
  async function streamed(pieces, to) {
    const shown = [];
    for await (const piece of ReadableStream.from(pieces).pipeThrough(flow.viewStream({ to }))) shown.push(piece);
    return shown;
  }

  it("shows what view would, wherever the text is split", async () => {
    const words = fc.constantFrom(
      "and",
      "the refund",
      "\n",
      "😀",
      "病歴",
      DIAGNOSIS,
      CARD,
      "HEALTH",
      "PAYMENT",
      "G35,",
      "\nicd: Z99\n",
    );
    const sizes = fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1 });
    const property = fc.asyncProperty(fc.array(words, { maxLength: 80, size: "max" }), sizes, (parts, steps) =>
      inTurn(flow, async () => {
        const masks = await blind({ diagnosis: DIAGNOSIS, icd: "G35", card: CARD });
        const text = parts.join(", ").replaceAll("HEALTH", masks.diagnosis).replaceAll("PAYMENT", masks.card);
        const pieces = [];
        for (let at = 0; at < text.length; at += pieces.at(-1).length)
          pieces.push(text.slice(at, at + steps[pieces.length % steps.length]));
        for (const to of ["customer", "gateway"]) {
          const shown = await streamed(pieces, to);
          expect(shown.every((piece) => piece.isWellFormed())).toBe(true);
          expect(shown.join("")).toBe(await flow.view(text, { to }));
        }
      }),
    );
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });

  const lines = (line) => Array.from({ length: 70 }, (_, at) => line(`illness${at}x`, at)).join("\n");
  it.each([
    ["a Markdown table", `| Name | Diagnosis |\n|---|---|\n${lines((value, at) => `| Person ${at} | ${value} |`)}`],
    ["CSV", `Here:\nname,diagnosis,age\n${lines((value, at) => `Person ${at},${value},4`)}`],
    ["a list", `Diagnosis:\n${lines((value) => `- ${value}`)}\nPlan: rest`],
    ["fenced JSON", `See:\n\`\`\`json\n{"diagnosis": [\n${lines((value) => `"${value}",`)}\n"gout"]}\n\`\`\``],
    [
      "JSON that names a value after it",
      JSON.stringify({ value: "illness", note: "so ".repeat(99), name: "icd", icd: 340 }),
    ],
  ])("masks %s to its end, far from the key", async (_, text) => {
    const pieces = text.match(/.{1,5}/gs);
    const shown = await inTurn(flow, () => streamed(pieces, "payments"));
    expect(plain(shown.join(""))).toBe(plain(await inTurn(flow, () => blind(text))));
    expect(shown.join("")).not.toContain("illness");
    expect((await inTurn(flow, () => streamed(pieces, "customer"))).join("")).toBe(text);
  });

  it("does not learn the beginning of a value that is still arriving", () =>
    inTurn(flow, async () => {
      await streamed([...`Name,Diagnosis\n${lines((_, at) => `Person ${at},chronic pain ${at}`)}`], "payments");
      expect(await blind("A chronic lack of staff")).toBe("A chronic lack of staff");
    }));

  it("gives out nothing of what it held back when its source fails", () =>
    inTurn(flow, async () => {
      async function* failing() {
        yield* `${"word ".repeat(40)}${CARD.slice(0, -1)}`;
        throw new Error("aborted");
      }
      let shown = "";
      const read = async () => {
        for await (const piece of ReadableStream.from(failing()).pipeThrough(flow.viewStream({ to: "payments" })))
          shown += piece;
      };
      await expect(read()).rejects.toThrow("aborted");
      expect(shown).toMatch(/^(word )+$/);
    }));

  it("is needed: a view of each piece lets both halves through", () =>
    inTurn(flow, async () => {
      await blind({ diagnosis: DIAGNOSIS });
      const pieces = ["multiple scl", "erosis"];
      expect((await Promise.all(pieces.map(blind))).join("")).toBe(DIAGNOSIS);
      expect((await streamed(pieces, "payments")).map(plain)).toEqual(["<health>"]);
    }));

  it("passes text on before it has ended", () =>
    inTurn(flow, async () => {
      const shown = await streamed(Array(200).fill("word "), "customer");
      expect(shown.length).toBeGreaterThan(30);
      expect(shown.at(-1).length).toBeLessThan(120);
    }));

  it("refuses bytes", () =>
    inTurn(flow, () => expect(streamed([new Uint8Array(1)], "customer")).rejects.toThrow("takes text")));
});
