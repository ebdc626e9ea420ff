/** Titles are dropped before a name is shortened, so that “Brother Amis” becomes “Amis”. */
const TITLE = /^(?:brother|sister|mother|father|friar|doctor|sir|dame|lord|lady|old) /i;

/** A character’s name, short enough to head one of so many columns. */
export function shortName(name: string, columns: number): string {
  const letters = columns > 5 ? 3 : columns > 3 ? 4 : undefined;
  return name.replace(TITLE, '').replace(/ .*/, '').slice(0, letters);
}

/** “Odo”, of “Odo the fighter”. */
export function givenName(name: string): string {
  return name.split(' the ')[0] ?? name;
}

/** How many of the names are this one, with or without a number after it. */
export function countNamesakes(names: readonly string[], name: string): number {
  return names.filter((each) => each.startsWith(name)).length;
}
