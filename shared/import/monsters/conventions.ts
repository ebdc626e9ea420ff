import type { RawStatBlock } from './entry';
import { readArmorClass } from './fields/armor-class';
import { readMorale } from './fields/morale';
import type { ImportChoice, ImportOptions } from './result';

/** What a file takes for granted, and so has to be worked out from all of its entries. */
export interface Conventions {
  readonly armorClass: (typeof DIRECTIONS)[number]['value'];
  /** Whether the referee chose the direction, which then holds even for numbers that look wrong. */
  readonly armorClassChosen: boolean;
  readonly morale: (typeof SCALES)[number]['value'];
  readonly guesses: string[];
  readonly choices: ImportChoice[];
}

const DIRECTIONS = [
  { value: 'descending', label: 'Descending (lower is better)' },
  { value: 'ascending', label: 'Ascending (higher is better)' },
  { value: 'from-zero', label: 'Counted up from 0 (0 is no armour)' },
] as const;
const SCALES = [
  { value: '2d6', label: '2d6 (2 to 12)' },
  { value: '2d10', label: '2d10 (2 to 20)' },
  { value: 'modifier', label: 'A modifier (-4 to +4), added to 8' },
] as const;

/** No armour at all is 9 or 10 going down, and 10 or 11 going up. */
const UNARMOURED = 10;

/** One family of games gives morale as a modifier, and it is the one that counts armour class up from 0. */
function hasMoraleModifiers(entries: readonly RawStatBlock[]): boolean {
  const stated = entries.flatMap(({ fields }) => fields.morale || []);
  const modifiers = stated.filter((text) => /^(?:[+-][0-6]|0)(?![\d%])/.test(text));
  return modifiers.length * 2 > stated.length && modifiers.some((text) => text !== '0');
}

function guessArmorClass(entries: readonly RawStatBlock[]): { direction: Conventions['armorClass']; guess?: string } {
  const lone = entries.filter(({ fields }) => !fields.ascendingArmorClass && !fields.descendingArmorClass);
  const numbers = lone.flatMap(({ fields }) => readArmorClass(fields.armorClass ?? '')?.lone ?? []);
  if (numbers.length === 0) return { direction: 'descending' };
  if (
    hasMoraleModifiers(entries) &&
    numbers.every((number) => number >= 0) &&
    numbers.some((number) => number < UNARMOURED)
  ) {
    const guess = 'Armour class is read as counted up from 0, as in the games that give morale as a modifier.';
    return { direction: 'from-zero', guess };
  }
  const above = numbers.filter((number) => number > UNARMOURED).length;
  const below = numbers.filter((number) => number < UNARMOURED).length;
  const withThac0 = entries.some(({ fields }) => fields.thac0);
  const withBonus = entries.some(({ fields }) => fields.attackBonus);
  const ascending = above === below ? withBonus && !withThac0 : above > below;
  const direction = ascending ? 'ascending' : 'descending';
  const [agreeing, side] = ascending ? [above, 'above'] : [below, 'below'];
  const counted = numbers.length === 1 ? 'its number is' : `${agreeing} of ${numbers.length} numbers are`;
  const why = above === below ? 'the numbers fit either direction' : `${counted} ${side} ${UNARMOURED}`;
  return {
    direction,
    guess: `Armour class is read as ${direction} (${ascending ? 'higher' : 'lower'} is better): ${why}.`,
  };
}

function guessMorale(entries: readonly RawStatBlock[]): { scale: Conventions['morale']; guess?: string } {
  if (hasMoraleModifiers(entries))
    return { scale: 'modifier', guess: 'Morale is read as a modifier: a score of 8 on 2d6, plus that.' };
  const scales = entries.flatMap(({ fields }) => readMorale(fields.morale ?? '') ?? []).map(({ scale }) => scale);
  const open = scales.filter((scale) => !scale).length;
  if (open === 0) return { scale: '2d6' };
  // About half of all second edition scores are above 12; one such among many is a slip.
  const scale = scales.filter((one) => one === '2d10').length * 4 >= open ? '2d10' : '2d6';
  return { scale, guess: `Morale scores of 12 or less are read as rolled on ${scale}.` };
}

/** `part` names the file or format, when an import has several that are judged apart. */
export function guessConventions(entries: readonly RawStatBlock[], options: ImportOptions, part?: string): Conventions {
  const guessed = { armorClass: guessArmorClass(entries), morale: guessMorale(entries) };
  const own = (words: string, mark: string): string => (part ? `${words}${mark}${part}` : words);
  const answer = (id: string): string | undefined => options.choices?.[own(id, ':')];
  const direction = DIRECTIONS.find(({ value }) => value === answer('armorClass'))?.value ?? options.armorClass;
  const scale = SCALES.find(({ value }) => value === answer('morale'))?.value;
  const armorClass = direction ?? guessed.armorClass.direction;
  const morale = scale ?? guessed.morale.scale;
  const open = [
    { id: 'armorClass', label: 'Armour class', value: armorClass, options: DIRECTIONS, isGuess: !direction } as const,
    { id: 'morale', label: 'Morale dice', value: morale, options: SCALES, isGuess: !scale } as const,
  ].filter(({ id }) => guessed[id].guess);
  return {
    armorClass,
    armorClassChosen: direction !== undefined,
    morale,
    guesses: open
      .filter(({ isGuess }) => isGuess)
      .map(({ id }) => (part ? `${part}: ` : '') + (guessed[id].guess ?? '')),
    choices: open.map((choice) => ({ ...choice, id: own(choice.id, ':'), label: own(choice.label, ' in ') })),
  };
}
