import { conditionRule, hasCondition } from '../engine/effects/conditions';
import { sharesTag } from '../engine/effects/traits';
import { ABILITIES, type Character, type Condition, type Creature } from '../model/campaign/creature';
import type { RulesContext } from '../rules/api/context';
import type { Ruleset } from '../rules/api/ruleset';

const PETRIFIED = 'petrified';

/** Whether a condition will still hurt or kill, if it is left to run. */
export function hasHarmToCome(rules: Ruleset, { name, rounds, eachRound, atEnd, fatal }: Condition): boolean {
  if (eachRound !== undefined) return true;
  if (rounds === null) return false;
  return atEnd !== undefined || fatal === true || conditionRule(rules, name)?.onExpiry !== undefined;
}

export function isDiseaseOrCurse(tags: readonly string[] = []): boolean {
  return sharesTag(['disease', 'curse'], tags);
}

export function isStone(character: Creature): boolean {
  return hasCondition(character, PETRIFIED);
}

/* The rest compare a character, once the aftermath is over, with how it was before the fight. */

export function wasDrained(before: Character, after: Character): boolean {
  return after.level < before.level || after.xp < before.xp;
}

export function wasPetrified(before: Character, after: Character): boolean {
  return isStone(after) && !isStone(before);
}

function lingers({ rules, dice }: RulesContext, condition: Condition): boolean {
  const { tags, pool, points = 0, wastes } = condition;
  // A tally of bites is the chance of being infected.
  if (pool === 'tally') return dice.roll(100) <= points;
  return wastes !== undefined || isDiseaseOrCurse(tags) || hasHarmToCome(rules, condition);
}

/** A disease, a curse, lycanthropy, or a point of an ability lost for good. */
export function hasLastingHarm(context: RulesContext, before: Character, after: Character): boolean {
  if (after.conditions.some((condition) => !hasCondition(before, condition.name) && lingers(context, condition)))
    return true;
  const { abilities } = after;
  return ABILITIES.some((ability) => (abilities[ability] ?? Infinity) < (before.abilities[ability] ?? 0));
}
