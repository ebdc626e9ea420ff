import { explainModifiers, sumOf } from '../../../../engine/combat/d20';
import { isHelpless, isStanding } from '../../../../engine/combat/lineup';
import { describeMorale, moraleOn } from '../../../../engine/combat/morale';
import { modifiersOn } from '../../../../engine/effects/traits';
import { rolled } from '../../../../engine/party/chance';
import { type Foe, isFoe } from '../../../../model/campaign/creature';
import type { Modifier } from '../../../api/combat';
import type { Lineup, RollContext } from '../../../api/context';
import { moralePhase } from '../../../kit/morale-phase';

const CRAVEN = 2;
const FEARLESS = 12;
const LED = 2;
const FIRST_DEATH = 'the first death';
const HALF_OUT = 'half are out of action';

function scoreOf({ monster: { morale } }: Foe): number {
  return morale ? moraleOn('2d6', morale).score : FEARLESS;
}

/** Holds on 2d6 at or under the score. A score of 2 never holds, and one of 12 always does. */
export function holds(
  { rollerDice, log }: RollContext,
  who: string,
  score: number,
  modifiers: readonly Modifier[],
  note = '',
): boolean {
  const settled = score <= CRAVEN || score >= FEARLESS;
  const test = settled ? null : rolled(rollerDice, '2d6');
  const held = test ? test.total <= score + sumOf(modifiers) : score >= FEARLESS;
  log?.({
    kind: 'morale',
    success: held,
    who,
    did: held ? 'stands firm' : 'loses heart',
    why: test
      ? `${test.why}, holds on ${score}${explainModifiers(modifiers)} or less${note}`
      : `morale ${score}, so no roll`,
  });
  return held;
}

function isLed({ combatants }: Lineup, { monster: { leader } }: Foe): boolean {
  return combatants.some(
    (each) =>
      each.seat.side === 'monsters' &&
      isStanding(each) &&
      isFoe(each.creature) &&
      each.creature.monster.id === leader?.monsterId,
  );
}

/** There are only two occasions, so two passes end the testing. */
export const MORALE_PHASE = moralePhase({
  dice: '2d6 for each kind',
  tests: (foe, rules) => scoreOf(foe) < FEARLESS && !isHelpless(foe, rules),
  occasions({ monsters, monstersLost }, { combatants }) {
    if (monstersLost === 0) return [];
    const death = combatants.some(({ seat, creature }) => seat.side === 'monsters' && creature.hp <= 0);
    if (2 * monstersLost < monsters) return death ? [FIRST_DEATH] : [];
    return death ? [FIRST_DEATH, HALF_OUT] : [HALF_OUT];
  },
  test(context, foe) {
    const { morale, name } = foe.monster;
    const modifiers = [
      { label: 'for their leader', value: isLed(context, foe) ? LED : 0 },
      ...modifiersOn(context.rules.traitsOf(foe), 'check', ['morale']),
    ];
    const note = context.log && morale && morale.scale !== '2d6' ? ` (from ${describeMorale(morale)})` : '';
    return holds(context, name, scoreOf(foe), modifiers, note) ? null : 'fled';
  },
});
