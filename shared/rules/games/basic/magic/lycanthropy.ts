import { hasCondition, removeCondition, setCondition } from '../../../../engine/effects/conditions';
import type { Creature } from '../../../../model/campaign/creature';
import type { RulesContext } from '../../../api/context';
import { infect, LYCANTHROPY, WERE_FEVER } from './conditions';

/** A were-beast's bite or claw sets this condition, so that its damage can be told from a weapon's. */
const MARK = 'mauled';
/** The points of this condition are the hit points lost to were-beasts in this fight. */
const TALLY = 'were-bitten';

/** Losing over half one's hit points to were-beasts in one fight brings the disease. */
export function maul(context: RulesContext, victim: Creature, damage: number, note = ''): void {
  if (victim.hp <= context.rules.combat.deadAt || LYCANTHROPY.some((name) => hasCondition(victim, name))) return;
  const points = damage + (victim.conditions.find(({ name }) => name === TALLY)?.points ?? 0);
  if (2 * points <= victim.maxHp) {
    // A condition that has a holder is removed when the fight ends, and so the count starts again.
    setCondition(victim, { name: TALLY, rounds: null, points, holderId: victim.id });
    return;
  }
  removeCondition(victim, TALLY);
  infect(context, victim, WERE_FEVER, '2d12', `${points} of ${victim.maxHp} hit points lost to were-beasts${note}`);
}

export function countMauling(context: RulesContext, victim: Creature, damage: number): void {
  if (victim.conditions.length === 0 || !hasCondition(victim, MARK)) return;
  removeCondition(victim, MARK);
  maul(context, victim, damage);
}
