export interface PartProps<Value> {
  readonly value: Value;
  readonly change: (changes: Partial<Value>) => void;
}

/** Undefined once nothing in it is set. */
export function unlessEmpty<Value extends object>(value: Value): Value | undefined {
  return Object.values(value).some((part) => part !== undefined) ? value : undefined;
}
