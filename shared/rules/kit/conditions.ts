import { setCondition } from '../../engine/effects/conditions';
import type { ConditionEntry } from '../../model/content/condition';
import type { House } from '../api/game';
import type { ConditionProcedure, ConditionRule } from '../api/ruleset';

function replaceWith(next: NonNullable<ConditionEntry['next']>): ConditionProcedure {
  return (_context, creature, { magical }) => setCondition(creature, { ...next, ...(magical && { magical }) });
}

/** The conditions of a house's packs, each with the procedure of the game that it names. */
export function createConditions(
  house: House,
  procedures: Readonly<Record<string, ConditionProcedure>> = {},
): readonly ConditionRule[] {
  const named = new Map<string | undefined, ConditionProcedure>(Object.entries(procedures));
  return house.content.conditions.map((entry) => ({
    ...entry,
    onExpiry: entry.next ? replaceWith(entry.next) : named.get(entry.procedure),
  }));
}
