import type { Area, Effect, Power, Spell, Traits } from '../../model/content/effect';

/** A spell as it is written down. Its class and level come from the list that it is in. */
export interface SpellEntry extends Omit<Power, 'targets' | 'effects'> {
  readonly summary: string;
  /** When left out: many if it has an area or a limit on numbers, and otherwise one. */
  readonly targets?: Power['targets'];
  readonly effects: readonly Effect[];
  /** What differs in the reversed form. */
  readonly reversed?: Partial<SpellEntry> & Pick<SpellEntry, 'name' | 'summary' | 'effects'>;
}

function spellOf(classId: string, spellLevel: number, entry: Omit<SpellEntry, 'reversed'>): Spell {
  const words = entry.name.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  return {
    targets: (entry.area ?? entry.most ?? entry.hitDicePool) ? 'many' : 'one',
    ...entry,
    purpose: entry.purpose ?? 'none',
    effects: [...entry.effects],
    id: `${classId}/${words.join('-')}`,
    classId,
    spellLevel,
    isSpell: true,
  };
}

/** One class's spells from its lists, lowest level first. Each reversed form follows its spell. */
export function spellBook(
  classId: string,
  levels: readonly (readonly SpellEntry[])[],
  usual: Pick<Power, 'range' | 'duration'> = {},
): Spell[] {
  return levels.flatMap((entries, index) =>
    entries.flatMap(({ reversed, ...entry }) => {
      const spell = spellOf(classId, index + 1, { ...usual, ...entry });
      if (!reversed) return [spell];
      const mirrored = { ...usual, ...entry, sustainedBy: undefined, purpose: undefined, ...reversed };
      return [spell, { ...spellOf(classId, index + 1, mirrored), reverses: spell.id }];
    }),
  );
}

export const circle = (feet: number): Area => ({ shape: 'circle', feet });
export const square = (feet: number): Area => ({ shape: 'square', feet });
export const line = (feet: number, widthFeet: number): Area => ({ shape: 'line', feet, widthFeet });

/** A condition on each target; until it is removed, without `rounds`. */
export function makes(name: string, rounds?: string, traits?: Traits): Required<Pick<Effect, 'condition'>> {
  return { condition: { name, ...(rounds && { rounds }), ...(traits && { traits }) } };
}

/** A condition on the caster, by which the clock counts down a spell that rests on no creature. */
export function keepsUp(name: string, rounds?: string): Effect {
  return { on: 'self', ...makes(name, rounds) };
}

/** A spell that can be used again at no cost for as long as it lasts. */
export function sustained(
  name: string,
  rounds: string | undefined,
  ...effects: Effect[]
): Pick<SpellEntry, 'sustainedBy' | 'effects'> {
  return { sustainedBy: name, effects: [keepsUp(name, rounds), ...effects] };
}

/** Friends accept it, and enemies may save. */
export function unlessResisted(effect: Effect): Effect[] {
  return [
    { ...effect, on: 'allies' },
    { ...effect, on: 'enemies', save: 'negates' },
  ];
}

/** A condition that cancels out with its opposite: a creature that has the one is left with neither. */
export function opposing(opposite: string, name: string, rounds?: string, traits?: Traits): [Effect, Effect] {
  return [{ unless: [opposite], ...makes(name, rounds, { ...traits, is: [name] }) }, { removes: [opposite] }];
}

/** Bonuses of one size on several kinds of roll. */
export function bonusOn(rolls: NonNullable<Traits['modifiers']>[number]['on'][], value: number, when?: string): Traits {
  return { modifiers: rolls.map((on) => ({ on, value, ...(when && { when: [when] }) })) };
}

export const INVISIBILITY = { name: 'invisible', endsOn: 'attacking' } as const;
export const ANIMATION: readonly Effect[] = [
  { option: 'Zombies', becomes: 'zombie' },
  { option: 'Skeletons', becomes: 'skeleton' },
];
export const CURSES = ['cursed', 'accursed'];
