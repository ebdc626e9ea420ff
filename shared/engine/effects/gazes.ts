import type { Creature } from '../../model/campaign/creature';
import type { Fight } from '../../model/campaign/fight';
import type { Effect, Power } from '../../model/content/effect';
import type { RulesContext } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { setCondition } from './conditions';
import { immunityTo } from './immunity';
import { ownPowersOf } from './own-powers';
import { GAZE } from './spell-defences';
import { traitsOfCondition } from './traits';

export const AVERTING_EYES = 'averting eyes';

function isGaze({ tags, effects }: Power): boolean {
  return [tags, ...effects.map((effect) => effect.tags)].some((each) => each?.includes(GAZE));
}

/** Whether a monster on the other side, and still in the fight, has a gaze. */
export function facesGaze(rules: Ruleset, { foes, seats }: Fight, { id }: Creature): boolean {
  return Object.values(foes).some((foe) => {
    const seat = seats[foe.id];
    const isEnemy = foe.hp > 0 && seat?.left === null && seat.side !== seats[id]?.side;
    return isEnemy && ownPowersOf(rules, foe).some(({ power }) => isGaze(power));
  });
}

/** Those who have once met a deadly gaze fight on without looking. At the table, that is for the players to say. */
export function avertEyes(context: RulesContext, power: Power, targets: readonly Creature[]): void {
  const isDeadly = ({ kills, condition }: Effect): boolean =>
    kills === true || (condition !== undefined && traitsOfCondition(context.rules, condition).outOfFight === 'aside');
  if (!isGaze(power) || !power.effects.some(isDeadly)) return;
  for (const target of targets)
    if (target.hp > 0 && !immunityTo(context, target, [GAZE]))
      setCondition(target, { name: AVERTING_EYES, rounds: null });
}
