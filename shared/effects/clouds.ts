import type { Condition, Creature } from '../campaign/creature';
import { isDead } from '../combat/lineup';
import { hasCondition } from '../rules/core/conditions';
import type { Ruleset, Stage } from '../rules/ruleset';
import { applyEffect } from './apply';
import { immunityTo } from './immunity';
import type { Effect } from './schema';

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
export function befall(stage: Stage, target: Creature, { name, magical = false }: Condition, rounds: number): void {
  const effect = befallsIn(stage.rules).get(name);
  if (!effect || isDead(stage.rules, target) || immunityTo(stage, target, effect.tags ?? [])) return;
  const cause = { name: effect.name ?? name, level: 1, isSpell: magical, rolled: {} };
  for (let round = 0; round < rounds && !hasCondition(target, effect.condition?.name ?? ''); round++)
    applyEffect(stage, { source: null, target, effect, cause });
}
