// What no format knows is refused if it looks like a tool call or result, and is otherwise kept as text.
import { Unreadable } from "./unreadable";
import { blockText, fromStoredText, type Item, isItem, typeOf } from "./values";

const TRAFFIC =
  "(?:tool|function)s?[\\W_]?(?:call|use|result|response|return|output|invocation|request|execution|error)";
const TOOL_TYPE = new RegExp(`${TRAFFIC}|^(?:dynamic-)?tool(?:$|-)|[_.-]call$|^command_execution$`, "i");
const TOOL_KEY = new RegExp(`${TRAFFIC}(?:_?(?:result|response|output))?s?$`, "i");
const CALL_ID_KEY = /^(?:tool_?(?:call|use)?|(?:function_?)?call)_?id$/i;
const NAME_KEY = /^(?:name|tool|(?:tool|function)_?name|outcome)$/i;
export const INPUT_KEY =
  /^(?:(?:tool_?|raw)?input|(?:tool_?)?arg(?:ument)?s|tool_kwargs|param(?:eter)?s|actions?|queries|code)$/i;
export const OUTPUT_KEY = /^(?:tool_?)?(?:outputs?|results?|response|observation|stdout|error(?:Text)?)$/i;
const TEXT_KEY = /^(?:content|text|message|parts|summary)$/;

// Keys that say something about a record, and are not what it says.
const LABEL_KEY =
  /^(?:role|name|tool|toolName|status|state|index|object|model|namespace|execution|phase|caller|title|approval|step|scheduling|extras|server_(?:label|name)|time\w*|created\w*|duration\w*)$|(?:^|_)(?:ids?|type)$|(?:I[dD]s?|Type)$/;
// Keys under which hosts and providers keep their own notes: settings, reasoning, and copies of what is read elsewhere.
const HOST_KEY = /meta|provider|usage|cache|signature|encrypted|reasoning|thinking|thought|^lc_/i;
const UNREAD_KEY = /^(?:tools|functions|artifact|annotations|parsed|tool_call_chunks)$/;

function isEmpty(value: unknown): boolean {
  if (typeof value === "object" && value) return !Object.keys(value).length;
  return !value && value !== 0;
}

function isLeftover(key: string, value: unknown): boolean {
  return !isEmpty(value) && value !== true && !LABEL_KEY.test(key) && !HOST_KEY.test(key) && !UNREAD_KEY.test(key);
}

/** The entries of `item` that hold something, less labels, host's notes, the `known` keys and the `used` values. */
export function leftovers(item: Item, known?: RegExp, used: readonly unknown[] = []): [string, unknown][] {
  return Object.entries(item).filter(
    ([key, value]) => !used.includes(value) && isLeftover(key, value) && !known?.test(key),
  );
}

/** The leftovers that are more than a word or a number. */
export function prose(item: Item, read?: ReadonlySet<string>): Item | undefined {
  const entries: [string, unknown][] = [];
  for (const key in item) {
    const value = read?.has(key) ? undefined : item[key];
    const isLong = typeof value === "object" || (typeof value === "string" && /\s/.test(value));
    if (isLong && isLeftover(key, value)) entries.push([key, value]);
  }
  return entries.length ? Object.fromEntries(entries) : undefined;
}

/** Whether any object in `root` passes the test. Live objects can be cyclic. */
function holds(root: unknown, test: (item: Item) => boolean): boolean {
  const values = new Set([root]);
  for (const value of values) {
    if (typeof value !== "object" || !value || ArrayBuffer.isView(value)) continue;
    if (isItem(value) && test(value)) return true;
    for (const [key, child] of Object.entries(value)) {
      if (typeof child === "object" && !HOST_KEY.test(key) && !UNREAD_KEY.test(key)) values.add(child);
    }
  }
  return false;
}

function isTrafficEntry(key: string, value: unknown): boolean {
  if (!TOOL_KEY.test(key)) return false;
  const stored = fromStoredText(value);
  return typeof stored === "object" ? !isEmpty(stored) : typeof stored === "string" && /[[{\s]/.test(stored);
}

/** Whether the object itself, leaving aside those inside it, has the marks of a call or a result. */
export function isTraffic(item: Item): boolean {
  const keys = Object.keys(item).filter((key) => item[key] != null);
  const has = (pattern: RegExp): boolean => keys.some((key) => pattern.test(key));
  const kinds = [item.type, item.role, item.kind, item.part_kind].filter((kind) => typeof kind === "string");
  if (kinds.some((kind) => TOOL_TYPE.test(kind)))
    return has(CALL_ID_KEY) || has(NAME_KEY) || leftovers(item).length > 0;
  if (keys.some((key) => isTrafficEntry(key, item[key]))) return true;
  if (item.status && isItem(item.input)) return true;
  if (has(CALL_ID_KEY)) return has(INPUT_KEY) || has(OUTPUT_KEY) || has(/^content$/);
  if (has(OUTPUT_KEY) && /.(?:output|result|response)s?$/i.test(typeOf(item))) return true;
  // A tool's definition has a name and parameters too, and an error a name and a code.
  return has(NAME_KEY) && !(item.description && item.parameters) && !item.code && (has(INPUT_KEY) || has(OUTPUT_KEY));
}

/** A type or key is input too, so it is shown only if it is spelt as a program's identifier is. */
function label(kind: string, name: string | undefined): string {
  return name && name.length <= 48 && /^[A-Za-z$_][A-Za-z_.:-]*\d{0,2}$/.test(name) ? ` (${kind} "${name}")` : "";
}

/** The refusal for a call or result that cannot be read whole. `key` is where it lies in `item`. */
export function unknownTraffic(item: Item, key?: string): Unreadable {
  const kind = key ? label("key", key) : label("type", item.type ?? item.role) || label("key", Object.keys(item)[0]);
  return new Unreadable(`looks like a tool call or result, in a shape that is not known${kind}`);
}

/** A host's own column may hold a name with settings or a verdict: `{ name, parameters }`, `{ name, result: "up" }`. */
function isStrayTraffic(item: Item): boolean {
  const isColumnEntry = ([key, value]: [string, unknown]): boolean =>
    /^(?:name|param(?:eter)?s)$/.test(key) ||
    (/^(?:action|result)$/.test(key) && typeof value !== "object" && /^[\w.-]{0,24}$/.test(`${value}`));
  return isTraffic(item) && !Object.entries(item).every(isColumnEntry);
}

/** Refuses a record that has tool traffic beside the keys that its format reads. */
export function refuseStrayTraffic(item: Item, read: ReadonlySet<string>): void {
  for (const key in item) {
    const value = read.has(key) ? undefined : item[key];
    if (!value || (typeof value === "string" ? !/[[{\s]/.test(value) : typeof value !== "object")) continue;
    if (HOST_KEY.test(key) || UNREAD_KEY.test(key)) continue;
    if (isTrafficEntry(key, value) || holds(fromStoredText(value), isStrayTraffic)) throw unknownTraffic(item, key);
  }
}

function refuseTraffic(item: Item): void {
  if (holds(item, isTraffic)) throw unknownTraffic(item);
}

/** All that an object says, for the guard to search: its one string, or else its JSON. */
export function wholeText(item: Item): string {
  const entries = Object.entries(item).filter(([key, value]) => key !== "type" && !isEmpty(value));
  if (entries.every(([key, value]) => value === true || HOST_KEY.test(key) || /^(id|index)$/.test(key))) return "";
  const [key, value] = entries[0] as [string, unknown];
  return entries.length === 1 && TEXT_KEY.test(key) && typeof value === "string" ? value : blockText(item);
}

export function refuseTrafficPart(part: Item): void {
  // Among records, an id and a result may be bookkeeping. In a message they answer a call.
  if (part.id && (part.response ?? part.result ?? part.output) != null) throw unknownTraffic(part);
  refuseTraffic(part);
}

/** The text of a record of unknown type. One without any is a log's bookkeeping. */
export function unknownRecordText(record: Item, namesWaitingCall: boolean): string {
  refuseTraffic(record);
  if (namesWaitingCall && prose(record)) return wholeText(record);
  const hasText = (item: Item): boolean => Object.keys(item).some((key) => TEXT_KEY.test(key) && !isEmpty(item[key]));
  return holds(record, hasText) ? wholeText(record) : "";
}
