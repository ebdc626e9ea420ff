import type { Character, Condition, Foe } from './creature';

/** A condition without its counters, such as the rounds or points that it has left. */
export type ConditionState = Pick<Condition, 'name' | 'traits' | 'tags' | 'pool' | 'holderId' | 'endsOn'>;

type StateOf<Whole> = Omit<Whole, 'id' | 'name' | 'hp' | 'maxHp' | 'used' | 'death' | 'memberId' | 'conditions'> & {
  readonly conditions: readonly ConditionState[];
};

export type CharacterState = Character;
export type FoeState = Foe;

/**
 * A creature without its identity, hit points and counters. It is all that the numbers of a fight are worked out from,
 * so two creatures in the same state have the same numbers.
 */
export type CreatureState = CharacterState | FoeState;
