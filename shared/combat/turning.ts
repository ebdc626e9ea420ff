import type { Creature } from '../campaign/creature';
import type { Id } from '../campaign/fields';
import { isFoe } from '../campaign/creature';
import { tagsOf } from '../effects/traits';
import { TURN_UNDEAD } from '../rules/core/turning';
import type { Lineup, Ruleset } from '../rules/ruleset';
import { canAct, isStanding } from './lineup';

/** The id of the table in each game that has one. */
export const TURNING_TABLE_ID = 'turn-undead';

/** The characters who can turn undead now, those yet to act first, and the undead that face them. Empty without both. */
export function turningsIn(rules: Ruleset, { combatants }: Lineup): { cleric: Creature; targetIds: Id[] }[] {
  const targetIds = combatants
    .filter((each) => each.seat.side === 'monsters' && isStanding(each))
    .flatMap(({ creature }) => (tagsOf(rules.traitsOf(creature), creature).includes('undead') ? creature.id : []));
  if (targetIds.length === 0) return [];
  const turns = (creature: Creature): boolean =>
    !isFoe(creature) && rules.combat.featsOf(creature).some(({ power }) => power.name === TURN_UNDEAD);
  return combatants
    .filter((each) => each.seat.side === 'party' && canAct(rules, each) && turns(each.creature))
    .toSorted((a, b) => Number(a.seat.acted) - Number(b.seat.acted))
    .map(({ creature }) => ({ cleric: creature, targetIds }));
}
