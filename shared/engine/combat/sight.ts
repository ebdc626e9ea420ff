import type { Creature } from '../../model/campaign/creature';
import type { Ruleset } from '../../rules/api/ruleset';

export const UNSEEN = 'unseen';
export const SEES_UNSEEN = 'sees the unseen';

export function canSee(rules: Ruleset, watcher: Creature, other: Creature): boolean {
  return rules.derived.status(other).isUnseen === false || rules.derived.status(watcher).seesUnseen;
}
