interface Chore {
  readonly label: string;
  readonly run: () => Promise<void> | void;
}

/** The slow parts of a page. Main has them done one at a time, so that it can report progress and stop between them. */
export const chores: Chore[] = [];

export function addChore(label: Chore['label'], run: Chore['run']): void {
  chores.push({ label, run });
}
