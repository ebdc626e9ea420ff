const IRREGULAR: readonly (readonly [RegExp, string])[] = [
  [/(?<=towns)person$/i, 'people'],
  [/an-at-arms$/i, 'en-at-arms'],
  [/(?<!hu|sha|cai)man$/i, 'men'],
  [/(?<=wol|el|dwar|thie)f$/i, 'ves'],
  [/(?<=drow|duergar|giff|neogi|lammasu|fish|folk|men|[^su]s)$/i, ''],
  [/(?<=s|x|z|ch|sh)$/i, 'es'],
  [/(?<![aeou])y$/i, 'ies'],
];

export const ABILITY_NAMES = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
};

/** The plural of a creature's name. What follows a comma or bracket is left alone: "Ants, Giant". */
export function plural(name: string): string {
  const cut = name.search(/,| \(| in | of /);
  const [head, tail] = cut > 0 ? [name.slice(0, cut), name.slice(cut)] : [name, ''];
  if (!/[a-z]$/i.test(head)) return name;
  const [ending, replacement] = IRREGULAR.find(([pattern]) => pattern.test(head)) ?? [/$/, 's'];
  return head.replace(ending, replacement) + tail;
}

// The first use of `Intl` loads its data, which would hold up the launch.
let grouping: Intl.NumberFormat | undefined;
let collator: Intl.Collator | undefined;

export function grouped(number: number): string {
  if (Number.isSafeInteger(number)) return String(number).replace(/\B(?=(?:\d{3})+$)/g, ',');
  return (grouping ??= new Intl.NumberFormat('en-GB')).format(number);
}

/** Compares as an index does: 2, 10, 10a. */
export function inReadingOrder(a: string, b: string): number {
  return (collator ??= new Intl.Collator('en', { numeric: true })).compare(a, b);
}

export function counted(count: number, name: string): string {
  // Without the sign, one 9 HD vampire would read as 19 HD.
  return `${grouped(count)} ${/^\d/.test(name) ? '× ' : ''}${count === 1 ? name : plural(name)}`;
}

export function signed(number: number): string {
  return number < 0 ? String(number) : `+${number}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Names a few, and counts many. */
export function listed(names: readonly string[]): string {
  return names.length > 3 ? counted(names.length, 'creature') : names.join(', ');
}

/** A value as a message quotes it. */
export function quote(value: string): string {
  return `"${value.length > 60 ? `${value.slice(0, 57)}…` : value}"`;
}

export function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

/** A name in lower case, but for numerals and initials: "monster summoning III", "bracers of defence AC 4". */
export function inSentence(name: string): string {
  return name.replace(/\p{L}+/gu, (word) => (/^(?:[IVX]+|AC|HD|ESP)$/.test(word) ? word : word.toLowerCase()));
}
