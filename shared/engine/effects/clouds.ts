import type { Condition, Creature } from '../../model/campaign/creature';
import type { Effect } from '../../model/content/effect';
import type { RulesContext } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { isDead } from '../combat/lineup';
import { applyEffect } from './apply';
import { hasCondition } from './conditions';
import { immunityTo } from './immunity';

const known = new WeakMap<Ruleset, ReadonlyMap<string, Effect>>();

/** What happens each round to those who stand in something, by the name of that condition. */
export function befallsIn(rules: Ruleset): ReadonlyMap<string, Effect> {
  let effects = known.get(rules);
  if (!effects) {
    effects = new Map(rules.conditions.flatMap(({ name, eachRound }) => (eachRound ? [[name, eachRound]] : [])));
    known.set(rules, effects);
  }
  return effects;
}

/** Tries it once for each round, until it takes. */
export function befall(
  context: RulesContext,
  target: Creature,
  { name, magical = false }: Condition,
  rounds: number,
): void {
  const effect = befallsIn(context.rules).get(name);
  if (!effect || isDead(context.rules, target) || immunityTo(context, target, effect.tags ?? [])) return;
  const cause = { name: effect.name ?? name, level: 1, isSpell: magical, rolled: {} };
  for (let round = 0; round < rounds && !hasCondition(target, effect.condition?.name ?? ''); round++)
    applyEffect(context, { source: null, target, effect, cause });
}
