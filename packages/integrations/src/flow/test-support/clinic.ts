import { defineFlow, type Flow } from "handoff-contract/flow";
import { pii } from "handoff-contract/pii";

export const DIAGNOSIS = "multiple sclerosis";
export const CARD = "4111 1111 1111 1111";
export const SECRET = "0123456789abcdef0123456789abcdef";
export const MASK = /\[[a-z]+_[a-z]{8}\]/;

const READERS = { intake: [], clinical: ["health"], payments: [], gateway: ["payment"], customer: ["health"] } as const;

export type Clinic = Flow<keyof typeof READERS>;

export function clinic(options: Pick<Parameters<typeof defineFlow>[0], "store" | "secret"> = {}): Clinic {
  return defineFlow({
    labels: { health: ["diagnosis", "icd"], payment: ["card", pii.card] },
    readers: READERS,
    ...options,
  });
}

/** Runs `run` in the first turn of a new conversation. */
export function inTurn<Result>(flow: Flow, run: () => Result): Promise<Awaited<Result>> {
  return flow.turn({ conversation: crypto.randomUUID(), first: true }, run);
}

/** A store whose lists a test can look into and damage. */
export function openStore(lists = new Map<string, string[]>()) {
  return {
    lists,
    read: async (id: string) => [...(lists.get(id) ?? [])],
    append: async (id: string, entries: string[]) => void lists.set(id, [...(lists.get(id) ?? []), ...entries]),
  };
}
