import { expect, test, vi } from "vitest";
import { call } from "../../shared/test-support/calls/script";
import { openPage } from "../test-support/chat";
import { lastPrompt, supportTeam } from "../test-support/support-team";
// Users' stored chats look like this one. Never write it again: add a file for a new version.
import stored from "./fixtures/chat-v1.json" with { type: "json" };

test.each([6, 7])(
  "a chat stored in version 1 goes on, with its approval and its appeals, on ai %i",
  async (version) => {
    const { page, repair, refund } = supportTeam(version, { repair: [call("read_record", { call: "read_log#1" })] });
    const { chatId, secret, messages, promptAfterApproval } = stored;
    const claimApproval = vi.fn(() => true);
    await openPage(version, { ...page.options, chatId, secret, claimApproval }, messages).answer();

    expect(repair.requests[0].prompt).toEqual(promptAfterApproval);
    expect(refund).toHaveBeenCalledOnce();
    expect(lastPrompt(repair)).toContain("none is left");
    // Hosts store these ids too.
    expect(claimApproval.mock.calls).toEqual([[`${messages.at(-1).parts[0].id}.2`]]);
  },
);
