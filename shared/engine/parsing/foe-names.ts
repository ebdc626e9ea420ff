/** The number at the end of a name such as "Orc 3", or 0. */
export function trailingNumberOf(name: string): number {
  return Number(/ (\d{1,4})$/.exec(name)?.[1] ?? 0);
}
