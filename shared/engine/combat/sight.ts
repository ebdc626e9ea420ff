import type { Creature } from '../../model/campaign/creature';
import type { Traits } from '../../model/content/effect';
import type { Ruleset } from '../../rules/api/ruleset';
import { valuesOf } from '../effects/traits';
import { recalled } from './recall';

export const UNSEEN = 'unseen';
export const SEES_UNSEEN = 'sees the unseen';

/** In the games where the attacker rolls, a blow at what cannot be seen is at −4. */
export const HARD_TO_FIND: Required<Pick<Traits, 'is' | 'modifiers'>> = {
  is: [UNSEEN],
  modifiers: [{ on: 'armor', value: 4, unless: [SEES_UNSEEN] }],
};

const countsAs = (tag: string): ((creature: Creature, rules: Ruleset) => boolean) =>
  recalled((creature, rules: Ruleset) => valuesOf(rules.traitsOf(creature), 'is').some((tags) => tags.includes(tag)));
const [isUnseen, seesUnseen] = [countsAs(UNSEEN), countsAs(SEES_UNSEEN)];

export function canSee(rules: Ruleset, watcher: Creature, other: Creature): boolean {
  return isUnseen(other, rules) === false || seesUnseen(watcher, rules);
}
