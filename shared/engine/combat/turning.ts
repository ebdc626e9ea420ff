import { type Creature, isFoe } from '../../model/campaign/creature';
import type { Id } from '../../model/fields';
import type { Lineup } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { tagsOf } from '../effects/traits';
import { canAct, isStanding } from './lineup';

/** The id of the table in each game that has one. */
export const TURNING_TABLE_ID = 'turn-undead';
/** The key of the action that rolls on that table. */
export const TURN_UNDEAD = 'Turn undead';

/** The characters who can turn undead now, each with the undead in the fight. Those yet to act come first. */
export function turningsIn(rules: Ruleset, { combatants }: Lineup): { cleric: Creature; targetIds: Id[] }[] {
  const targetIds = combatants
    .filter((each) => each.seat.side === 'monsters' && isStanding(each))
    .flatMap(({ creature }) => (tagsOf(rules.traitsOf(creature), creature).includes('undead') ? creature.id : []));
  if (targetIds.length === 0) return [];
  const turns = (creature: Creature): boolean =>
    !isFoe(creature) && rules.combat.actionsOf(creature).some(({ power }) => power.name === TURN_UNDEAD);
  return combatants
    .filter((each) => each.seat.side === 'party' && canAct(rules, each) && turns(each.creature))
    .toSorted((a, b) => Number(a.seat.acted) - Number(b.seat.acted))
    .map(({ creature }) => ({ cleric: creature, targetIds }));
}
