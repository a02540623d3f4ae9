import { isObject } from "@handoff-contract/core/internal";
import { MAX_NAME } from "./names";
import { fieldsAmong } from "./vocabulary";

const MAX_DEPTH = 6;
const MAX_FIELDS = 500;

/** The types that one place in the logged arguments has had. It keeps no value. */
export class ArgumentShape {
  /** How many values it has seen. */
  count = 0;
  readonly scalars = new Set<string>();
  items: ArgumentShape | undefined;
  /** How many of the values were objects. */
  objects = 0;
  readonly fields = new Map<string, ArgumentShape>();
  /** Whether some of it is not described, for being a map, too deep or too wide. */
  isPartial = false;

  constructor(
    private readonly depth = 0,
    private readonly budget = { fields: MAX_FIELDS },
  ) {}

  add(value: unknown): void {
    this.count++;
    if (typeof value !== "object" || value === null) this.scalars.add(value === null ? "null" : typeof value);
    else if (this.depth >= MAX_DEPTH) this.isPartial = true;
    else if (isObject(value)) this.addObject(value);
    else {
      this.items ??= new ArgumentShape(this.depth + 1, this.budget);
      for (const item of value as unknown[]) this.items.add(item);
    }
  }

  private addObject(object: Record<string, unknown>): void {
    this.objects++;
    // A tool's schema names its arguments. Further down, an object may be a map.
    const isField = this.depth ? fieldsAmong(Object.keys(object)) : () => true;
    for (const [key, value] of Object.entries(object)) {
      if (!this.fields.has(key) && key.length <= MAX_NAME && isField(key) && this.budget.fields-- > 0)
        this.fields.set(key, new ArgumentShape(this.depth + 1, this.budget));
      const field = this.fields.get(key);
      if (field) field.add(value);
      else this.isPartial = true;
    }
  }
}
