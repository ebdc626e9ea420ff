import type { Creature } from '../../model/campaign/creature';
import type { Effect, Power } from '../../model/content/effect';
import type { RulesContext } from '../../rules/api/context';
import { setCondition } from './conditions';
import { immunityTo } from './immunity';
import { GAZE } from './spell-defences';
import { traitsOfCondition } from './traits';

function isGaze({ tags, effects }: Power): boolean {
  return [tags, ...effects.map((effect) => effect.tags)].some((each) => each?.includes(GAZE));
}

/** Those who have once met a deadly gaze fight on without looking. At the table, that is for the players to say. */
export function avertEyes(context: RulesContext, power: Power, targets: readonly Creature[]): void {
  const isDeadly = ({ kills, condition }: Effect): boolean =>
    kills === true || (condition !== undefined && traitsOfCondition(context.rules, condition).outOfFight === 'aside');
  if (!isGaze(power) || !power.effects.some(isDeadly)) return;
  for (const target of targets)
    if (target.hp > 0 && !immunityTo(context, target, [GAZE]))
      setCondition(target, { name: 'averting eyes', rounds: null });
}
