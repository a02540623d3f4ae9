import type * as z3 from "zod/v3";
import type * as z from "zod/v4";
import { DefinitionError, refusal } from "../errors";
import type { AnyZod } from "../shape/find-slots";
import { checkOptionNames } from "../shape/option-names";
import { childrenAt, isObject, type ObjectShape, type Shape } from "../shape/shape";
import { type FitsZod3, type SchemaOf, zodThatHolds } from "../shape/zod3";
import type { ToolCall, Transcript } from "../transcript/transcript";
import { aroundSchema, type FromTranscript, type Remembered, type Slot } from "./slot";
import { checkTools } from "./sources/calls";
import { canonical, fitterOf, hasDefault } from "./sources/fitter";

const NAME = "actionsTaken";
const STATUSES = ["returned", "failed", "pending"] as const;

type Arguments = Readonly<Record<string, AnyZod>>;

// An alias of an object type, which a user's declaration file can write out.
type Action<Tool extends string = string, Input extends Arguments = Arguments> = {
  tool: Tool;
  status: "returned" | "failed" | "pending";
  input: { -readonly [Name in keyof Input]?: NonNullable<Input[Name]["~standard"]["types"]>["output"] };
};

type ListOf<Item, Input extends Arguments> = Input[keyof Input] extends z.core.$ZodType
  ? z.ZodArray<SchemaOf<Item>> & FitsZod3<Item[]>
  : z3.ZodType<Item[]>;

/** The refs of the calls, or null where a given list is not the transcript's. A flow's calls have no refs. */
type Sources = readonly string[] | null | "remembered";

function requireWrapped(calls: readonly ToolCall[], { records }: Remembered): void {
  const unwrapped = calls.find(({ tool, failed, pending }) => !failed && !pending && !records(tool));
  if (!unwrapped) return;
  const fix = "Wrap it in flow.tool, under this name and from this sender";
  throw refusal("hook_failed", `the sender called ${unwrapped.tool}, and the flow has no record of that. ${fix}`);
}

function slotFor(tools: readonly string[], input: Arguments): Slot<Action[], Sources> {
  const fitters = Object.entries(input).map(([name, schema]) => [name, fitterOf(schema)] as const);
  const named = tools.join(" or ");

  function fitting(given: unknown): Action["input"] {
    const entries = fitters.flatMap(([name, fit]) => {
      const value = isObject(given) && given[name] !== undefined ? fit(given[name]) : undefined;
      return value === undefined ? [] : [[name, value]];
    });
    return Object.fromEntries(entries);
  }
  function actionOf({ tool, failed, pending, input: given }: Remembered["calls"][number]): Action {
    return { tool, status: pending ? "pending" : failed ? "failed" : "returned", input: fitting(given) };
  }
  const callsIn = ({ calls }: Transcript): ToolCall[] => calls.filter(({ tool }) => tools.includes(tool));

  return {
    stands: "field",
    isCopied: true,
    isUnwritten: true,
    define(field, name) {
      const [action] = childrenAt(field.shape, 0);
      const [{ fields }] = childrenAt(action as Shape, "input") as [ObjectShape];
      const [invented] = [...fields].find(([, { shape }]) => hasDefault(shape)) ?? [];
      if (!invented) return field;
      throw new DefinitionError("a default would list an argument that was not given. Remove it", [name, invented]);
    },
    resolve(value, { transcript, inTool, remembered }) {
      if (!inTool || !transcript) return { value };
      const calls = callsIn(transcript);
      if (!remembered) return { value: calls.map(actionOf), sources: calls.map(({ ref }) => ref) };
      requireWrapped(calls, remembered);
      const all = remembered.calls.filter(({ tool }) => tools.includes(tool));
      const actions = all.map((call) => actionOf({ ...call, input: remembered.open(call.input) }));
      return { value: actions, sources: "remembered" };
    },
    isRemembered: (_, sources) => sources === "remembered",
    refit: (actions) => actions.map((action) => ({ ...action, input: fitting(action.input) })),
    locate(value, transcript) {
      const calls = callsIn(transcript);
      return canonical(value) === canonical(calls.map(actionOf)) ? calls.map(({ ref }) => ref) : null;
    },
    check(value, { sources }) {
      const message = `not the list of all calls of ${named} in the transcript, in order`;
      return value && sources === null ? [{ code: "not_in_source", path: [], message, waivable: true }] : [];
    },
    traced({ length }, refs) {
      if (!refs) return { isWhole: false, parts: [] };
      const which = refs === "remembered" ? " in the whole conversation" : `: ${refs.join(", ")}`;
      const note = (refs === "remembered" ? length : refs.length)
        ? `every call of ${named}${which}; "returned" does not say that it succeeded`
        : `there was no call of ${named}`;
      return { isWhole: true, parts: [{ path: [], note }] };
    },
    checkName: NAME,
    terms: {
      summary: `lists every call of ${tools.join(", ")}`,
      demands: new Map(tools.map((tool) => [`it lists every call of ${tool}`, []])),
    },
    script(actions, { call }) {
      for (const { tool, status, input: given } of actions) call({ tool, status, input: given, output: "Done." });
    },
  };
}

/**
 * Every call that the sender made of `tools`, in order, so that the receiver does not repeat one. The library writes
 * it, never a model. Of a call's arguments, those cross that `input` declares and that fit. Its result never does.
 *
 * @example
 * done: actionsTaken({ tools: ["refund_order"], input: { order_id: z.string() } })
 */
export function actionsTaken<const Tool extends string, Input extends Arguments = Record<never, never>>(options: {
  tools: readonly Tool[];
  input?: Input;
}): ListOf<Action<NoInfer<Tool>, NoInfer<Input>>, NoInfer<Input>> & FromTranscript {
  checkOptionNames(options ?? {}, ["tools", "input"]);
  const { tools, input = {} as Arguments } = options ?? {};
  checkTools(NAME, tools);
  const zod = isObject(input) && !("~standard" in input) && zodThatHolds(Object.values(input));
  if (!zod) throw new DefinitionError("actionsTaken() takes a plain shape of one zod for input: { id: z.string() }");
  const optional = Object.entries(input).map(([name, schema]) => [name, zod.optional(schema as z.core.$ZodType)]);
  const names = [...new Set(tools)];
  const action = zod.object({
    tool: zod.enum(names),
    status: zod.enum(STATUSES),
    input: zod.object(Object.fromEntries(optional)),
  });
  return aroundSchema(NAME, zod.array(action), slotFor(names, input)) as never;
}
