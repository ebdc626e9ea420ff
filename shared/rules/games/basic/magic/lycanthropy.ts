import { hasCondition, removeCondition, setCondition } from '../../../../engine/effects/conditions';
import type { Creature } from '../../../../model/campaign/creature';
import type { RulesContext } from '../../../api/context';
import { infect, LYCANTHROPY, WERE_FEVER } from './conditions';

/** What a stat block's tooth or claw leaves, to tell it from a weapon. */
const MARK = 'mauled';
/** Its points are those lost to were-beasts in this fight. */
const TALLY = 'were-bitten';

/** Losing over half one's hit points to were-beasts in one fight brings the disease. */
export function maul(context: RulesContext, victim: Creature, damage: number, note = ''): void {
  if (victim.hp <= context.rules.combat.deadAt || LYCANTHROPY.some((name) => hasCondition(victim, name))) return;
  const points = damage + (victim.conditions.find(({ name }) => name === TALLY)?.points ?? 0);
  if (2 * points <= victim.maxHp) {
    // What a creature holds on itself is let go when the fight ends.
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
