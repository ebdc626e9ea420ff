/** Reads the slots in a proficiency as it is typed on the sheet: "riding 2" has two, and "riding" one. */
export function readSlots(typed: string): number {
  return Number(/\b(\d)\)?$/.exec(typed)?.[1] ?? 1);
}
