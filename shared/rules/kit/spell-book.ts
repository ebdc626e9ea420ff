import type { Effect, Traits } from '../../model/content/effect';

/** A condition on each target; until it is removed, without `rounds`. */
export function makes(name: string, rounds?: string, traits?: Traits): Required<Pick<Effect, 'condition'>> {
  return { condition: { name, ...(rounds && { rounds }), ...(traits && { traits }) } };
}

/** Bonuses of one size on several kinds of roll. */
export function bonusOn(rolls: NonNullable<Traits['modifiers']>[number]['on'][], value: number, when?: string): Traits {
  return { modifiers: rolls.map((on) => ({ on, value, ...(when && { when: [when] }) })) };
}

export const INVISIBILITY = { name: 'invisible', endsOn: 'attacking' } as const;
