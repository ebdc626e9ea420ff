import type { Character, Condition, Foe } from './creature';

/** A condition without its counters, such as the rounds or points that it has left. */
export type ConditionState = Pick<Condition, 'name' | 'traits' | 'tags' | 'pool' | 'holderId' | 'endsOn'>;

export type CharacterState = Character;
export type FoeState = Foe;

/**
 * A creature whose identity, hit points and counters must not be read. The numbers of a fight are worked out from the
 * rest, so two creatures in the same state have the same numbers. The compiler does not enforce this.
 */
export type CreatureState = CharacterState | FoeState;
