import type { Condition, Creature } from '../../model/campaign/creature';
import type { RulesContext } from '../../rules/api/context';
import { isDead } from '../combat/lineup';
import { applyEffect } from './apply';
import { conditionRule, hasCondition } from './conditions';
import { immunityTo } from './immunity';

/** Applies a condition's effect of each round, such as a cloud's, until the target fails to resist it. */
export function applyRoundEffect(
  context: RulesContext,
  target: Creature,
  { name, magical = false }: Condition,
  rounds: number,
): void {
  const effect = conditionRule(context.rules, name)?.eachRound;
  if (!effect || isDead(context.rules, target) || immunityTo(context, target, effect.tags ?? [])) return;
  const cause = { name: effect.name ?? name, level: 1, isSpell: magical, rolled: {} };
  for (let round = 0; round < rounds && !hasCondition(target, effect.condition?.name ?? ''); round++)
    applyEffect(context, { source: null, target, effect, cause });
}
