import type { Creature } from '../../model/campaign/creature';
import type { Traits } from '../../model/content/effect';
import type { Ruleset } from '../../rules/api/ruleset';

export const UNSEEN = 'unseen';
export const SEES_UNSEEN = 'sees the unseen';

/** In the games where the attacker rolls, a blow at what cannot be seen is at −4. */
export const HARD_TO_FIND: Required<Pick<Traits, 'is' | 'modifiers'>> = {
  is: [UNSEEN],
  modifiers: [{ on: 'armor', value: 4, unless: [SEES_UNSEEN] }],
};

export function canSee(rules: Ruleset, watcher: Creature, other: Creature): boolean {
  return rules.derived.status(other).isUnseen === false || rules.derived.status(watcher).seesUnseen;
}
