import type { StandardSchemaWithJSON } from "@modelcontextprotocol/server";
import { NoteError } from "../notes/note-error";
import { describeRedactions } from "../notes/render";
import { saveRequest } from "../notes/requests";
import { assertRoom } from "../notes/validate";
import { whyUnusable } from "./history-needs";
import { ADDS, type AnyNoteTool, noteTool, told, writeResult } from "./note-tool";

type Acceptance =
  { success: true; prompt: string } | { success: false; error: unknown; feedback: string; retry: boolean };

/** What `defineHandoffTool` returns. The library is the user's copy, so it is known by shape alone. */
export interface HandoffTool {
  readonly name: string;
  readonly description: string;
  readonly contract?: unknown;
  jsonSchema(options: { target: "draft-2020-12" }): object;
  accept(args: unknown, context: { messages: undefined }): Promise<Acceptance>;
}

/** Advertises the contract's schema but checks nothing: `accept` does that, and its errors quote no value. */
function advertisedSchema(tool: HandoffTool): StandardSchemaWithJSON<unknown, unknown> {
  const write = (): Record<string, unknown> => ({ ...tool.jsonSchema({ target: "draft-2020-12" }) });
  return {
    "~standard": {
      version: 1,
      vendor: "handoff-contract",
      validate: (value) => ({ value }),
      jsonSchema: { input: write, output: write },
    },
  };
}

/** Serves a handoff tool. What it accepts is saved as a note whose text is the receiver's prompt. */
export function savingTool(tool: HandoffTool): AnyNoteTool {
  return noteTool({
    name: tool.name,
    description: `${tool.description} The handoff is saved, and any client can read it with handoff_load.`,
    inputSchema: advertisedSchema(tool),
    outputSchema: writeResult,
    // The module's hooks may do anything.
    annotations: { ...ADDS, openWorldHint: true },
    async run(args, { notes, owner, onError }) {
      const reason = whyUnusable(tool);
      if (reason) throw new NoteError(`Do not call this tool again, and tell the user why. ${reason}`);
      const { limits } = notes.settings;
      // First, so that `onHandoff` does not act on a handoff that there is no room for.
      assertRoom(await notes.count(owner), limits);
      // A server never sees the conversation. An empty history would refuse all evidence; none marks it as claimed.
      const result = await tool.accept(args, { messages: undefined });
      if (!result.success) {
        if (result.retry) throw new NoteError(result.feedback);
        onError?.(result.error);
        throw new NoteError(`${result.feedback} For its author: over MCP, hooks get no state and no messages.`);
      }
      const request = saveRequest.parse({
        title: tool.name.slice(0, limits.maxTitleLength),
        summary: `A typed handoff, checked by ${tool.name}.`,
        conversation: result.prompt,
        from_ai: "mcp",
        tags: [tool.name.slice(0, limits.maxTagLength)],
      });
      const { note, redactions } = await notes.save(owner, request);
      const message = `Accepted, and saved as handoff "${note.key}".${describeRedactions(redactions)}`;
      return told(message, { key: note.key, redactions });
    },
  });
}
