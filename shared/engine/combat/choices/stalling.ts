import { perRecord } from '../../../base/memo';
import type { Effect } from '../../../model/content/effect';
import type { Combatant, FightContext } from '../../../rules/api/context';
import type { PowerEstimate } from '../../../rules/api/derived';
import { DECIDING_ROUNDS } from './worth';

/*
 * A power that only hinders wins nothing by itself. It buys time for blows, so a creature that can use one every round
 * must stop once it has worked, and must not drive off again those who come back.
 */

/** What is left of such a power's worth by then: enough to be used by a creature with nothing else to do. */
const LAST_RESORT = 0.001;

function doesLastingHarm(effect: Effect): boolean {
  const { damage, kills, leaves, takesShare, drainsLevels, changesScore, condition, tags } = effect;
  const harm = damage ?? kills ?? leaves ?? takesShare ?? drainsLevels ?? changesScore;
  const harmToCome = condition?.eachRound ?? condition?.atEnd ?? condition?.fatal;
  return (harm ?? harmToCome) !== undefined || tags?.includes('petrification') === true;
}

/** Whether a power costs its user a round and nothing else, and leaves its victims unharmed. */
export const onlyBuysTime = perRecord(
  ({ use, usable, effects }: PowerEstimate): boolean =>
    use === 'attack' && usable.spend === undefined && !usable.free && !effects.some(doesLastingHarm),
);

const hindrancesOf = perRecord((powers: readonly PowerEstimate[]): readonly string[] =>
  powers.filter(onlyBuysTime).flatMap(({ effects }) => effects.flatMap(({ condition }) => condition?.name ?? [])),
);

/** The share of a power's worth that is left, given what its user's enemies already suffer. */
export function shareStillToBuy(context: FightContext, user: Combatant, estimate: PowerEstimate): number {
  if (!onlyBuysTime(estimate)) return 1;
  if (context.fight.round > DECIDING_ROUNDS) return LAST_RESORT;
  const hindrances = hindrancesOf(context.rules.derived.repertoire(user.creature, context.clock).powers);
  const isBought = context.combatants.some(
    ({ seat, creature }) =>
      creature.hp > 0 &&
      creature.conditions.some(
        ({ name, turncoat = false }) => (seat.side === user.seat.side) === turncoat && hindrances.includes(name),
      ),
  );
  return isBought ? LAST_RESORT : 1;
}
