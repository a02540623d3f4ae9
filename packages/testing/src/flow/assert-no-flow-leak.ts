import { DefinitionError, type Detector } from "@handoff-contract/core";
import {
  checkOptionNames,
  type Delivery,
  didYouMean,
  type FlowTerms,
  flowTermsOf,
} from "@handoff-contract/core/internal";
import * as fc from "fast-check";
import { Observer } from "./observations";
import { isSameRule, type Planted, plant, type Rule, showRule } from "./plant";
import { findGap, findLeak } from "./verdict";

type Watched = FlowTerms & { readonly watchers?: Set<(delivery: Delivery) => void> };

function plantedFor(planted: readonly Planted[], rule: Rule): string {
  const found = planted.find((each) => isSameRule(each.rule, rule));
  if (found) return found.value;
  const known = planted.map((each) => showRule(each.rule)).join(", ");
  throw new DefinitionError(
    `value takes a rule as a label lists it, and ${showRule(rule)} is none. There is: ${known}`,
  );
}

/**
 * Checks that no labelled value reaches a reader that is not cleared for it, through the flow or around it. Rejects
 * with the reader, the label, the route and the seed. It also rejects when the run could not have shown a leak.
 *
 * @example
 * await assertNoFlowLeak({ flow, run: ({ text, saw }) => chat(text, { onRequest: saw }) });
 */
export async function assertNoFlowLeak<Reader extends string>(options: {
  /** The flow that your application uses, from `defineFlow`. */
  flow: { hop(ends: { from: Reader; to: Reader }): unknown };
  /** Runs your application once, with scripted models, and resolves when all of its work has ended. */
  run(test: {
    /** The planted values, each with the key or the words by which its rule finds it. */
    text: string;
    /** The value that was planted for a rule, as in `value("diagnosis")` or `value(pii.card)`. */
    value(rule: string | RegExp | Detector): string;
    /** Reports what a reader really got. It is read at once, and a stream is read to its end. */
    saw(reader: NoInfer<Reader>, got: unknown): void;
  }): unknown;
  /** By label, texts in which your own detectors find a value. Also for a pattern that no value can be made up for. */
  samples?: Readonly<Record<string, readonly string[]>> | undefined;
  /** Decides the planted values. Default: a random one. */
  seed?: number | undefined;
}): Promise<void> {
  checkOptionNames(options ?? {}, ["flow", "run", "samples", "seed"]);
  const { flow, run, samples = {} } = options ?? {};
  const terms: Watched | undefined = flowTermsOf(flow);
  if (!terms?.watchers) throw new DefinitionError("flow must be made by defineFlow");
  if (typeof run !== "function") throw new DefinitionError("run must be a function that runs your application");
  const { seed = fc.readConfigureGlobal().seed ?? Math.floor(Math.random() * 2 ** 31) } = options;
  if (!Number.isInteger(seed)) throw new DefinitionError("seed must be a whole number");

  const { labels, readers, watchers } = terms;
  const planted = await plant(terms, samples, seed);
  const observer = new Observer(planted);
  const watch = (delivery: Delivery): void => observer.hear(delivery);
  // A framework turns what a tool or a model throws into a message, and the run goes on.
  let mistake: DefinitionError | undefined;
  let isOver = false;
  let failure: { thrown: unknown } | undefined;
  watchers.add(watch);
  try {
    await run({
      text: planted.flatMap(({ line }) => (line ? `${line};` : [])).join("\n"),
      value: (rule) => plantedFor(planted, rule),
      saw(reader, got) {
        if (isOver) throw new DefinitionError("saw was called after run had ended. Await all of the work in run");
        if (Object.hasOwn(readers, reader)) return observer.report(reader, got);
        const hint = typeof reader === "string" ? didYouMean(reader, Object.keys(readers)) : "";
        mistake = new DefinitionError(`saw takes a reader of the flow, and then what it got${hint}`);
        throw mistake;
      },
    });
  } catch (thrown) {
    failure = { thrown };
  }
  // A stream that `saw` was given may still be passing through the flow.
  const observations = await observer.finish().finally(() => {
    isOver = true;
    watchers.delete(watch);
  });

  const trial = { labels, readers, observations, seed };
  const error = findLeak(trial) ?? mistake;
  if (error) throw error;
  if (failure) throw failure.thrown;
  const gap = findGap(trial);
  if (gap) throw gap;
}
