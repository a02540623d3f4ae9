import {
  type ArrayShape,
  type ConcreteShape,
  constraintsOf,
  describeShape,
  inWords,
  optionsOf,
  type Shape,
  type StringShape,
} from "@handoff-contract/core/internal";

const FORMATS = new Map(
  Object.entries({
    base64: "base64 text",
    base64url: "base64url text",
    cidrv4: "an IPv4 range",
    cidrv6: "an IPv6 range",
    credit_card: "a card number",
    date: "a date",
    "date-time": "a date and time",
    duration: "a duration",
    e164: "a phone number",
    email: "an email address",
    emoji: "emoji",
    hostname: "a host name",
    iban: "an IBAN",
    ipv4: "an IPv4 address",
    ipv6: "an IPv6 address",
    jwt: "a JWT",
    mac: "a MAC address",
    time: "a time of day",
    uri: "a URL",
    uuid: "a UUID",
  }),
);

// Nobody reads a longer pattern in a table. How open it is has been worked out from the whole of it.
const MAX_PATTERN = 60;

function withRules(noun: string, rules: readonly string[]): string {
  const words = rules.filter(Boolean).join(", ");
  return words ? `${noun} (${words})` : noun;
}

function boundsOf(shape: ConcreteShape): string {
  return inWords(constraintsOf(shape).filter(({ keyword }) => keyword !== "pattern" && keyword !== "format"));
}

function describeString(shape: StringShape): string {
  const { format = "", patterns, multiline } = shape;
  const noun = FORMATS.get(format);
  const rules = patterns.map((pattern, at) => {
    // A format's own pattern comes first, and says nothing that its name does not.
    if (pattern.length > MAX_PATTERN) return noun && !at ? "" : "matching a long pattern";
    return `matching /${pattern}/${multiline?.includes(pattern) ? "m" : ""}`;
  });
  const otherFormat = format && !noun && !patterns.length ? `in ${format} format` : "";
  return withRules(noun ?? "a string", [otherFormat, ...rules, boundsOf(shape)]);
}

function describeList(shape: ArrayShape, outer: readonly Shape[]): string {
  const { prefix, items } = shape;
  if (!items) return `a list of ${prefix.length} fixed position${prefix.length === 1 ? "" : "s"}`;
  const list = withRules("a list", [boundsOf(shape)]);
  if (outer.includes(shape)) return "such a list again";
  return `${list}, each ${prefix.length ? "later item " : ""}${holdsOf([items], [...outer, shape])}`;
}

function describeOption(shape: ConcreteShape, outer: readonly Shape[]): string {
  if (shape.kind === "string") return describeString(shape);
  if (shape.kind === "array") return describeList(shape, outer);
  return shape.kind === "object" ? "an object" : describeShape(shape);
}

/** What any of the shapes holds, in words for a reviewer. An object's fields are left to rows of their own. */
export function holdsOf(shapes: readonly Shape[], outer: readonly Shape[] = []): string {
  const options = shapes.flatMap(optionsOf);
  const values = [...new Set(options.flatMap((option) => (option.kind === "enum" ? option.values : [])))];
  const listed = values.filter((value) => value !== null);
  const words = (isList: boolean): string[] =>
    options.flatMap((one) =>
      one.kind !== "enum" && isList === (one.kind === "array") ? describeOption(one, outer) : [],
    );
  // Lists come last, or what follows one would seem to be about its items.
  const all = [
    ...(listed.length ? [describeShape({ kind: "enum", values: listed })] : []),
    ...words(false),
    ...(values.includes(null) ? ["null"] : []),
    ...words(true),
  ];
  return [...new Set(all)].join(" or ") || "nothing";
}
