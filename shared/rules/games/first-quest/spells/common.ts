import type { Effect } from '../../../../model/content/effect';
import { bonusOn, keepsUp, makes, opposing, type SpellEntry, square, unlessResisted } from '../../../kit/spell-book';

export const ROUNDS_A_DAY = '1440';

export function lights(feet: number, rounds?: string): Effect[] {
  const [shines, cancels] = opposing('in darkness', 'shining', rounds, { light: feet });
  return [...unlessResisted(shines), cancels];
}

export function darkens(rounds?: string, spared: string[] = []): Effect[] {
  const [blinds, cancels] = opposing('shining', 'in darkness', rounds, bonusOn(['attack'], -4));
  return [{ ...blinds, unless: ['shining', ...spared] }, cancels];
}

export const HOLD_PERSON: SpellEntry = {
  name: 'Hold person',
  purpose: 'attack',
  range: '360 ft',
  duration: '2 rounds a level',
  summary:
    'The caster chooses 1d4 people (humanoids of human size or less) in a 20 ft square. Each must save or stand frozen, unable even to speak.',
  area: square(20),
  most: '1d4',
  effects: [{ tags: ['hold'], onlyIf: ['person'], save: 'negates', ...makes('held', '2x{L}') }],
};

export function dispelMagic(range: string): SpellEntry {
  return {
    name: 'Dispel magic',
    purpose: 'ruling',
    range,
    duration: 'Instant',
    summary:
      'Every spell, enchantment and potion in a 30 ft square is undone on its own 50% roll. Aimed at one magic item, it stills that for 1d4 rounds, unless its holder saves.',
    area: square(30),
    effects: [
      { option: 'An area', dispels: 50, dispelsGear: 50 },
      { option: 'One item, held by', name: 'Rounds that it is stilled', save: 'negates', rolls: '1d4' },
    ],
  };
}

export function detectMagic(feet: number, duration: string, rounds: string): SpellEntry {
  return {
    name: 'Detect magic',
    range: 'Caster',
    duration,
    summary: `Enchanted things and charmed people shine for the caster alone, the stronger the brighter, along a path 10 ft by ${feet} ft. Sweeping 60 degrees takes a round.`,
    targets: 'self',
    effects: [makes('detecting magic', rounds)],
  };
}

export function detectEvil(range: string, duration: string, rounds: string): SpellEntry {
  const detect = (side: string, more: string): Pick<SpellEntry, 'name' | 'summary' | 'effects'> => ({
    name: `Detect ${side}`,
    summary: `A round spent facing one way reveals ${side} creatures on a path 10 ft by 360 ft.${more}`,
    effects: [makes(`detecting ${side}`, rounds)],
  });
  return {
    ...detect('evil', ' Any thinking being that schemes against the caster counts; animals and traps never do.'),
    range,
    duration,
    targets: 'self',
    reversed: detect('good', ''),
  };
}

/** Cast once to set it, and used again on its victims, in one of the given ways, when it goes off. */
export function trap(name: string, ways: Record<string, Effect | Effect[]>): Omit<SpellEntry, 'name' | 'summary'> {
  const sustainedBy = `keeping ${name}`;
  const sprung = Object.entries(ways).flatMap(([option, effects]): Effect[] => [
    ...[effects].flat().map((effect) => ({ ...effect, option })),
    { on: 'self', option, removes: [sustainedBy] },
  ]);
  return {
    range: 'Touch',
    duration: 'Until set off',
    targets: 'many',
    sustainedBy,
    effects: [{ ...keepsUp(sustainedBy), option: 'Set it' }, ...sprung],
  };
}
