/** Titles are dropped before a name is shortened, so that “Brother Amis” becomes “Amis”. */
const TITLE = /^(?:brother|sister|mother|father|friar|doctor|sir|dame|lord|lady|old) /i;

/** A party larger than this is too wide for a column each. */
export const MOST_NAMES_ACROSS = 5;

/** A character’s name, short enough to head one of so many columns. */
export function shortName(name: string, columns: number): string {
  const letters = columns > 3 ? 4 : undefined;
  return name.replace(TITLE, '').replace(/ .*/, '').slice(0, letters);
}

/** A first name with no title, or the whole name if somebody else has the same first name. */
export function callingName(name: string, names: readonly string[]): string {
  const first = shortName(name, 1);
  return names.filter((each) => shortName(each, 1) === first).length > 1 ? name : first;
}

function lettersFor(name: string): string[] {
  const [first = '', second = ''] = Array.from(name.replace(TITLE, ''));
  const [last = ''] = Array.from(name.split(' ').at(-1) ?? '');
  return [first, first + second.trim(), first + last];
}

/** The letter on a character’s token. It has a second where somebody else’s would be the same. */
export function initialOf(
  { id, name }: { readonly id: string; readonly name: string },
  characters: Readonly<Record<string, { readonly name: string }>>,
): string {
  const own = lettersFor(name);
  const others = Object.entries(characters).flatMap(([key, other]) => (key === id ? [] : [lettersFor(other.name)]));
  const unique = own.find((letters, at) => others.every((other) => other[at] !== letters));
  const alike = Object.keys(characters).filter((key) => lettersFor(characters[key]?.name ?? '')[0] === own[0]);
  return unique ?? `${own[0] ?? ''}${alike.indexOf(id) + 1}`;
}

/** “Odo”, of “Odo the fighter”. */
export function givenName(name: string): string {
  return name.split(' the ')[0] ?? name;
}

/** How many of the names are this one, with or without a number after it. */
export function countNamesakes(names: readonly string[], name: string): number {
  return names.filter((each) => each.startsWith(name)).length;
}
