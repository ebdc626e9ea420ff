import { explainModifiers, sumOf } from '../../../../engine/combat/d20';
import { isHelpless, isStanding } from '../../../../engine/combat/lineup';
import { describeMorale, moraleOn } from '../../../../engine/combat/morale';
import { modifiersOn } from '../../../../engine/effects/traits';
import { leads } from '../../../../engine/monsters/leaders';
import { rolled } from '../../../../engine/party/chance';
import { type Foe, isFoe } from '../../../../model/campaign/creature';
import type { Modifier } from '../../../api/combat';
import type { Lineup, RollContext } from '../../../api/context';
import { moralePhase } from '../../../kit/morale-phase';

const NEVER_HOLDS = 2;
const ALWAYS_HOLDS = 12;
const LEADER_BONUS = 2;
const FIRST_DEATH = 'the first death';
const HALF_OUT = 'half are out of action';

function moraleScore({ monster: { morale } }: Foe): number {
  return morale ? moraleOn('2d6', morale).score : ALWAYS_HOLDS;
}

/** Returns whether morale holds, which it does on 2d6 at or under the score. Scores of 2 and 12 are not rolled for. */
export function testMorale(
  { rollerDice, log }: RollContext,
  who: string,
  score: number,
  modifiers: readonly Modifier[],
  note = '',
): boolean {
  const isCertain = score <= NEVER_HOLDS || score >= ALWAYS_HOLDS;
  const test = isCertain ? null : rolled(rollerDice, '2d6');
  const held = test ? test.total <= score + sumOf(modifiers) : score >= ALWAYS_HOLDS;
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

function isLed({ combatants }: Lineup, { monster }: Foe): boolean {
  return combatants.some(
    (each) =>
      each.seat.side === 'monsters' &&
      isStanding(each) &&
      isFoe(each.creature) &&
      leads(each.creature.monster, monster),
  );
}

/** Monsters test morale at most twice: at their first death, and when half are out of action. */
export const MORALE_PHASE = moralePhase({
  dice: '2d6 for each kind',
  tests: (foe, rules) => moraleScore(foe) < ALWAYS_HOLDS && !isHelpless(foe, rules),
  occasions({ monsters, monstersLost }, { combatants }) {
    if (monstersLost === 0) return [];
    const death = combatants.some(({ seat, creature }) => seat.side === 'monsters' && creature.hp <= 0);
    if (2 * monstersLost < monsters) return death ? [FIRST_DEATH] : [];
    return death ? [FIRST_DEATH, HALF_OUT] : [HALF_OUT];
  },
  test(context, foe) {
    const { morale, name } = foe.monster;
    const modifiers = [
      { label: 'for their leader', value: isLed(context, foe) ? LEADER_BONUS : 0 },
      ...modifiersOn(context.rules.traitsOf(foe), 'check', ['morale']),
    ];
    const note = context.log && morale && morale.scale !== '2d6' ? ` (from ${describeMorale(morale)})` : '';
    return testMorale(context, name, moraleScore(foe), modifiers, note) ? null : 'flee';
  },
});
