import type { Conversation } from "./conversation";

/**
 * Another service's request, while it is being answered. It has a conversation of its own, and the application may
 * begin turns of stored ones for it. Each of those guests learns what the request brought, and the answer is masked by
 * what they all know. No guest learns anything of another.
 */
export class ServedRequest {
  private readonly guests: Conversation[] = [];
  /** The masks, and the texts of the limits, that came from a guest. */
  private readonly borrowed = new Set<string>();

  constructor(readonly conversation: Conversation) {}

  admit(guest: Conversation): void {
    const { conversation, borrowed } = this;
    this.guests.push(guest);
    for (const value of conversation.vault.underEachMask()) if (!borrowed.has(value.mask)) guest.vault.adopt(value);
    const limits = conversation.limits.filter(({ text }) => !borrowed.has(text) && !guest.hasLimit(text));
    guest.addLimits(
      limits.map(({ text }) => ({ text, by: "agent" })),
      false,
    );
  }

  /** Brings what the guests know by now into the request's conversation. */
  gather(): void {
    const { conversation, borrowed } = this;
    for (const guest of this.guests) {
      for (const value of guest.vault.underEachMask()) if (conversation.vault.adopt(value)) borrowed.add(value.mask);
      const limits = guest.limits.filter(({ text }) => !conversation.hasLimit(text));
      conversation.adoptLimits(limits);
      for (const { text } of limits) borrowed.add(text);
    }
  }
}
