import type { Flow } from "handoff-contract/flow";
import { Knowledge, type Secret, Violation } from "./knowledge";
import { Ledger } from "./ledger";
import { Random } from "./random";
import { type Result, STEPS } from "./steps";
import { World } from "./world";

/** How often each thing happened. A step counts only if it was delivered and checked. */
export type Counts = Record<string, number>;

interface Conversation {
  readonly id: string;
  readonly knowledge: Knowledge;
  readonly ledger: Ledger;
  readonly histories: Map<string, Result[]>;
  isBegun: boolean;
}

const ROUNDS = 12;
const MIX = [
  "handOff",
  "handOff",
  "handOff",
  "returnTrip",
  "appeal",
  "callTool",
  "callTool",
  "reply",
  "stream",
] as const;

/** Waits for all the work, so that none of it outlives a failed walk. */
async function together(work: readonly Promise<unknown>[]): Promise<void> {
  for (const result of await Promise.allSettled(work)) if (result.status === "rejected") throw result.reason;
}

class Walk {
  private readonly world: World;
  private readonly conversations: Conversation[];

  constructor(
    private readonly random: Random,
    private readonly counts: Counts,
  ) {
    this.world = new World(random);
    const masks = new Map<string, Secret>();
    this.conversations = random.some(["a", "b", "c"], 1, 3).map((id) => {
      const knowledge = new Knowledge(this.world, masks);
      return { id, knowledge, ledger: new Ledger(knowledge), histories: new Map(), isBegun: false };
    });
  }

  async play(): Promise<void> {
    const { random, world } = this;
    for (let round = 0; round < ROUNDS; round++) {
      world.store.failureRate = random.chance(0.25) ? 0.04 : 0;
      if (random.chance(0.3)) {
        world.processes[random.between(0, 1)] = world.start();
        this.count("restart");
      }
      const turns = random.some(this.conversations, 1, 2).flatMap((conversation) => {
        const isShared = conversation.isBegun && Boolean(conversation.ledger.host) && random.chance(0.25);
        if (isShared) this.count("twoProcesses");
        const flows = isShared ? world.processes : [random.pick(world.processes)];
        return flows.map((flow) => this.turn(random.fork(), flow, conversation, isShared));
      });
      await together(turns);
    }
    world.store.failureRate = 0;
    await this.loseRecord(random.pick(this.conversations));
  }

  private count(name: string): void {
    this.counts[name] = (this.counts[name] ?? 0) + 1;
  }

  /** Only a failure of the store excuses a refusal, and its error must hold no secret. */
  private async attempt(name: string, { id, knowledge }: Conversation, work: () => Promise<void>): Promise<void> {
    const { failures } = this.world.store;
    const before = failures.get(id);
    try {
      await work();
      this.count(name);
    } catch (error) {
      if (error instanceof Violation) throw error;
      const { code, message, stack } = error as Error & { code?: string };
      if (failures.get(id) === before || code !== "hook_failed")
        throw new Violation("false refusal", `${name}: ${stack}`);
      knowledge.checkHidden("nobody", message, "a refusal");
      this.count("storeFailure");
    }
  }

  private turn(random: Random, flow: Flow, conversation: Conversation, isShared: boolean): Promise<void> {
    const { id, knowledge, ledger } = conversation;
    const to = random.pick(Object.keys(this.world.readers));
    const sentence = ledger.limit("user");
    const message = ["Hello. ", ...sentence.message, " Well ", ...knowledge.introduce(random)];
    // Two turns at once could set them in either order.
    const setsLimits = !ledger.host || (!isShared && random.chance(0.3));
    const host = setsLimits ? random.times(0, 3, () => ledger.limit("host")) : undefined;
    if (host) ledger.host = undefined;
    const constraints = host?.map((limit) => knowledge.write(limit.message, to));
    const options = {
      conversation: id,
      first: !conversation.isBegun,
      to,
      input: knowledge.write(message, to),
      constraints,
    };
    return this.attempt("turn", conversation, () =>
      flow.turn(options, async (input) => {
        conversation.isBegun = true;
        ledger.host ??= host;
        ledger.said.push(sentence);
        knowledge.receive(to, message, input, "the user's input");
        for (let left = random.between(1, 5); left > 0; left--) {
          const steps = random.times(1, random.chance(0.3) ? 4 : 1, () => this.step(random.fork(), flow, conversation));
          if (steps.length > 1) this.count("parallel");
          await together(steps);
        }
      }),
    );
  }

  private step(random: Random, flow: Flow, conversation: Conversation): Promise<void> {
    const { knowledge, ledger, histories } = conversation;
    const [from, to] = random.some(Object.keys(this.world.readers), 2, 2) as [string, string];
    const historyOf = (agent: string): Result[] =>
      histories.get(agent) ?? (histories.set(agent, []).get(agent) as Result[]);
    if (random.chance(0.2) && historyOf(from).splice(0, random.between(1, 5)).length) this.count("trim");
    const name = random.pick(MIX);
    return this.attempt(name, conversation, () =>
      STEPS[name]({ flow, random, knowledge, ledger, from, to, historyOf }),
    );
  }

  private async loseRecord({ id, isBegun }: Conversation): Promise<void> {
    if (!isBegun) return;
    const { lists } = this.world.store;
    lists.set(id, this.random.chance(0.5) ? [] : (lists.get(id) ?? []).slice(1));
    const turn = this.world.start().turn({ conversation: id }, () => "ran");
    if ((await turn.catch(() => "refused")) === "ran") throw new Violation("lost record", "the turn ran");
    this.count("lostRecord");
  }
}

/** Handoffs that were delivered, in either direction. */
export function hopsIn({ handOff = 0, returnTrip = 0, appeal = 0 }: Counts): number {
  return handOff + returnTrip + appeal;
}

/** Plays one random world after another, from the seed `first` on, until `hops` hops have been checked. */
export async function walk(hops: number, first: number): Promise<Counts> {
  const counts: Counts = {};
  for (let seed = first; hopsIn(counts) < hops; seed++) {
    try {
      await new Walk(new Random(seed), counts).play();
    } catch (cause) {
      throw new Error(`${(cause as Error).message}\nReplay with: npm run flow-walks -- 1 ${seed}`, { cause });
    }
    counts.world = seed - first + 1;
  }
  return counts;
}
