import type * as ai from "ai";
import type { createTeamUIStream, TeamUIStreamOptions } from "../index";

export const SECRET = "the tests' secret, of 32 characters or more";

export const viaJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

export interface Page extends ai.AbstractChat<ai.UIMessage> {
  /** What the server is called with. Change it between requests at will. */
  options: Partial<TeamUIStreamOptions>;
  /** Every chunk that reached the browser. */
  readonly received: ai.UIMessageChunk[];
  /** The connection ends after the first chunk for which this is true. */
  cutAfter?: ((chunk: ai.UIMessageChunk) => boolean) | undefined;
  /** Sends a message, or with none the history as it is. It rejects with the error that the page would show. */
  say(text?: string): Promise<void>;
  /** Answers the approvals that are waiting, and sends that. Resolves to whether there were any. */
  answer(approved?: boolean): Promise<boolean>;
}

/** The SDK's own client, which `useChat` wraps, with JSON between it and the server. */
export function pageOf(
  sdk: typeof ai,
  create: typeof createTeamUIStream,
  options: Page["options"],
  messages: ai.UIMessage[] = [],
): Page {
  const state: ai.ChatState<ai.UIMessage> = {
    status: "ready",
    error: undefined,
    messages: viaJson(messages),
    pushMessage: (message) => void state.messages.push(message),
    popMessage: () => void state.messages.pop(),
    replaceMessage: (index, message) => void state.messages.splice(index, 1, message),
    snapshot: (value) => structuredClone(value),
  };
  const transport: ai.ChatTransport<ai.UIMessage> = {
    reconnectToStream: async () => null,
    async sendMessages({ messages: sent }) {
      const all = { start: "triage", chatId: "chat-1", secret: SECRET, uiMessages: viaJson(sent), ...page.options };
      const stream = await create(all as TeamUIStreamOptions);
      return stream.pipeThrough(
        new TransformStream({
          transform(chunk, controller) {
            page.received.push(viaJson(chunk));
            controller.enqueue(viaJson(chunk));
            if (page.cutAfter?.(chunk)) controller.terminate();
          },
        }),
      );
    },
  };
  class Client extends sdk.AbstractChat<ai.UIMessage> {}
  const page: Page = Object.assign(new Client({ state, transport }), {
    options,
    received: [],
    async say(text?: string) {
      page.clearError();
      await page.sendMessage(text === undefined ? undefined : { text });
      if (page.error) throw page.error;
    },
    async answer(approved = true) {
      const waiting = (page.lastMessage?.parts ?? []).flatMap((part) =>
        "approval" in part && part.state === "approval-requested" ? part.approval.id : [],
      );
      for (const id of waiting) await page.addToolApprovalResponse({ id, approved });
      if (waiting.length) await page.say();
      return waiting.length > 0;
    },
  });
  return page;
}
