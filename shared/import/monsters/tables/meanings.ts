import { quote } from '../../../base/words';
import { readHitDice, splitSizes } from '../fields/hit-dice';
import { likelyMeaning, type Meaning, plainMeaning } from '../keys';
import type { ImportChoice, ImportOptions } from '../result';
import { tidyValue } from '../tidy';

export const MEANING_TITLES: Readonly<Record<Meaning, string>> = {
  name: 'Name',
  armorClass: 'Armour class',
  descendingArmorClass: 'Descending armour class',
  ascendingArmorClass: 'Ascending armour class',
  hitDice: 'Hit dice',
  level: 'Class and level',
  hitPoints: 'Hit points',
  thac0: 'THAC0',
  attackBonus: 'Attack bonus',
  attacks: 'Attacks',
  damage: 'Damage',
  save: 'Save',
  morale: 'Morale',
  xp: 'Experience',
  levelAndXp: 'Level and experience',
  movement: 'Movement',
  numberAppearing: 'Number appearing',
  treasure: 'Treasure',
  alignment: 'Alignment',
  kind: 'Kind',
  size: 'Size',
  intelligence: 'Intelligence',
  specialAttacks: 'Special attacks',
  specialDefenses: 'Special defences',
  notes: 'Description',
  other: 'Keep in the notes',
  ignore: 'Leave out',
};
const MEANINGS = Object.keys(MEANING_TITLES) as Meaning[];
const OPTIONS = MEANINGS.map((value) => ({ value, label: MEANING_TITLES[value] }));

export interface Column {
  readonly key: string;
  /** Some of its values, none of them empty. */
  readonly samples: readonly string[];
}

function mostly({ samples }: Column, test: (value: string) => boolean): boolean {
  return samples.length > 0 && samples.filter((value) => test(tidyValue(value))).length >= 0.7 * samples.length;
}

export function holdsNames(column: Column): boolean {
  return mostly(column, (value) => value.length <= 80 && /^(?:\d+[- ])?[^\d]*\p{L}{2}/u.test(value));
}

/** Bare numbers could be anything, so some must have the look of `2+1`, `1-1`, `½` or `4*`. */
export function holdsHitDice(column: Column): boolean {
  return (
    mostly(column, (value) => !/d\d/i.test(value) && splitSizes(value.slice(0, 40)).every(readHitDice)) &&
    column.samples.some((value) => /^(?:\d+\+\d|1-1$|1\/2$|\d+\*)/.test(tidyValue(value)))
  );
}

export function holdsDamage(column: Column): boolean {
  return mostly(column, (value) => /^\d*d\d/i.test(value));
}

export function holdsAttacks(column: Column): boolean {
  return mostly(column, (value) => /\(\d*d\d|\dd\d+\/\d|weapon/i.test(value));
}

const holdsArmorClass = (column: Column): boolean => mostly(column, (value) => /^-?[12]?\d(?:$| ?\[\d+\])/.test(value));
const isUnnamed = ({ key }: Column): boolean => /^Column \d+$/.test(key);

/** How to find a field that no column's name gives, the surest way first. */
const BY_CONTENT: readonly (readonly [Meaning, (column: Column) => boolean])[] = [
  ['name', holdsNames],
  ['hitDice', holdsHitDice],
  ['armorClass', (column) => isUnnamed(column) && holdsArmorClass(column)],
  ['attacks', (column) => isUnnamed(column) && holdsAttacks(column)],
  ['damage', (column) => isUnnamed(column) && holdsDamage(column)],
];

/** The last part of a nested key, as in "stats.hd", says what it is. */
function lastPart(key: string): string {
  return key.slice(key.lastIndexOf(' › ') + 1);
}

/** Decides what each column or key holds: as the referee says, else by its name, else by its values. */
export function decideMeanings(
  columns: readonly Column[],
  options: ImportOptions,
  areNamed: boolean,
): { meanings: Meaning[]; unknown: Set<string>; choices: ImportChoice[]; guesses: string[] } {
  const idOf = ({ key }: Column): string => `column:${key.slice(0, 200)}`;
  const chosen = columns.map((column) => MEANINGS.find((meaning) => meaning === options.choices?.[idOf(column)]));
  const plain = columns.map(({ key }, i) => {
    const meaning = plainMeaning(lastPart(key));
    return chosen[i] ?? (meaning && chosen.includes(meaning) ? undefined : meaning);
  });
  const meanings = [...plain];
  for (const [i, { key }] of columns.entries()) {
    const likely = meanings[i] ? undefined : likelyMeaning(lastPart(key));
    if (likely && (!meanings.includes(likely) || /\d$/.test(key))) meanings[i] = likely;
  }
  for (const [meaning, fits] of BY_CONTENT) {
    if (meanings.includes(meaning) || (meaning === 'name' && areNamed)) continue;
    // Beside attacks that have their dice, a column of dice is something else.
    if (meaning === 'damage' && columns.some((column, i) => meanings[i] === 'attacks' && holdsAttacks(column)))
      continue;
    const index = columns.findIndex((column, i) => !meanings[i] && fits(column));
    if (index >= 0) meanings[index] = meaning;
  }

  const choices: ImportChoice[] = [];
  const guesses: string[] = [];
  for (const [i, column] of columns.entries()) {
    const value = meanings[i] ?? 'other';
    if (column.samples.length === 0) continue;
    const isGuess = meanings[i] !== plain[i];
    choices.push({ id: idOf(column), label: column.key, value, options: OPTIONS, isGuess });
    if (isGuess) guesses.push(`${quote(column.key)} is read as: ${MEANING_TITLES[value]}.`);
  }
  const unknown = new Set(columns.filter((_, i) => !meanings[i]).map(({ key }) => key));
  return { meanings: meanings.map((meaning) => meaning ?? 'other'), unknown, choices, guesses };
}
