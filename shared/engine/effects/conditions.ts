import { perRecord } from '../../base/memo';
import type { Condition, Creature } from '../../model/campaign/creature';
import type { ConditionRule, Ruleset } from '../../rules/api/ruleset';

export const CHARMED = 'charmed';
export const INVISIBLE = 'invisible';

type Conditions = Pick<Ruleset, 'conditions'>;

const byId = perRecord((conditions: readonly ConditionRule[]) => new Map(conditions.map((rule) => [rule.id, rule])));

/** What the game declares of a condition. A creature's condition has the id of this as its `name`. */
export function conditionRule({ conditions }: Conditions, id: string): ConditionRule | undefined {
  return byId(conditions).get(id);
}

/** What to call a condition. One that no pack declares goes by the words that it was given in. */
export function conditionName(rules: Conditions, id: string): string {
  return conditionRule(rules, id)?.name ?? id;
}

export function hasCondition(creature: Creature, name: string): boolean {
  return creature.conditions.some((condition) => condition.name === name);
}

/** Returns those that were removed. */
export function removeConditions(creature: Creature, matches: (condition: Condition) => boolean): Condition[] {
  const removed = creature.conditions.filter(matches);
  if (removed.length > 0) creature.conditions = creature.conditions.filter((held) => !removed.includes(held));
  return removed;
}

export function removeCondition(creature: Creature, name: string): void {
  removeConditions(creature, (held) => held.name === name);
}

export function setCondition(creature: Creature, condition: Condition): void {
  const kept = creature.conditions.filter(({ name }) => condition.stacks || name !== condition.name);
  creature.conditions = [...kept, condition];
}
