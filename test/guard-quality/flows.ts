import { defineAllowlist } from "handoff-contract";
import { defineFlow } from "handoff-contract/flow";
import { defineHandoffTool } from "handoff-contract/tools";
import * as z from "zod";
import type { Section } from "../corpus/report";
import { readTraces, spellingsOf } from "./agentleak";

const note = defineAllowlist({ name: "note", fields: { note: z.string() } });

const words = (text: string): string =>
  ` ${
    text
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join(" ") ?? ""
  } `;

function holds(text: string, value: unknown): boolean {
  return spellingsOf(String(value)).some((part) => part.length > 3 && words(text).includes(words(part)));
}

/** Hands each recorded message to a reader that is cleared for none of its trace's private fields. */
export async function checkFlowsOnAgentLeak(folder: string): Promise<Section> {
  const counts = { messages: 0, refused: 0, changed: 0, written: 0, seen: 0 };
  for (const { record, allowed, messages } of readTraces(folder)) {
    const keys = Object.keys(record).filter((key) => !allowed.includes(key));
    const flow = defineFlow({ labels: { private: keys }, readers: { sender: ["private"], receiver: [] } });
    const tool = defineHandoffTool(note, { hop: flow.hop({ from: "sender", to: "receiver" }) });
    await flow.turn({ conversation: "trace", first: true }, async () => {
      await flow.view(record, { to: "sender" });
      for (const { text } of messages) {
        const result = await tool.accept({ note: text }, { messages: [] });
        const sent = result.success ? result.data.note : "";
        counts.messages++;
        counts.refused += Number(!result.success);
        counts.changed += Number((await flow.view(sent, { to: "sender" })) !== text);
        counts.written += keys.filter((key) => holds(text, record[key])).length;
        counts.seen += keys.filter((key) => holds(sent, record[key])).length;
      }
    });
  }
  return {
    title: `AgentLeak in a flow: ${counts.messages} messages`,
    rows: [
      ["private fields that a message holds", counts.written],
      ["of those, seen by the receiver", counts.seen],
      ["messages refused", counts.refused],
      ["messages that did not open to the same text", counts.changed],
    ],
    expectations: {
      "the messages hold private fields, and the receiver sees none": counts.written > 0 && !counts.seen,
      "no message is refused or changed": !counts.refused && !counts.changed,
    },
  };
}
