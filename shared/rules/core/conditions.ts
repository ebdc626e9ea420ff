import type { Creature } from '../../campaign/creature';
import type { ConditionRule } from '../ruleset';

export const COMMON_CONDITIONS: readonly ConditionRule[] = [
  { name: 'asleep', summary: 'Cannot act.', helpless: true, ends: 'wakes' },
  { name: 'paralysed', summary: 'Cannot act.', helpless: true, ends: 'can move' },
  { name: 'held', summary: 'Cannot act.', helpless: true, ends: 'is free' },
  { name: 'unconscious', summary: 'Cannot act.', helpless: true, ends: 'wakes' },
  { name: 'stunned', summary: 'Cannot act.', helpless: true, ends: 'recovers' },
  ...['afraid', 'charmed', 'diseased', 'hiding', 'invisible', 'poisoned', 'slowed', 'turned'].map((name) => ({
    name,
    summary: 'A reminder; it changes no roll.',
  })),
];

export function hasCondition(creature: Creature, name: string): boolean {
  return creature.conditions.some((condition) => condition.name === name);
}

export function removeCondition(creature: Creature, name: string): void {
  if (hasCondition(creature, name)) creature.conditions = creature.conditions.filter((held) => held.name !== name);
}

export function setCondition(creature: Creature, name: string, rounds: number | null): void {
  removeCondition(creature, name);
  creature.conditions.push({ name, rounds });
}

export function isHelpless(rules: readonly ConditionRule[], creature: Creature): boolean {
  return creature.conditions.some(({ name }) => rules.some((rule) => rule.helpless && rule.name === name));
}
