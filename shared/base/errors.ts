/** A fault in what the user gave. Its message is written for them, and is shown without a stack. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function mustExist<Item>(item: Item | null | undefined, what: string): Item {
  if (item === undefined || item === null) throw new InputError(`That ${what} is no longer there.`);
  return item;
}
