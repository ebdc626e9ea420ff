import type { Creature } from '../../model/campaign/creature';
import type { ConditionState, CreatureState } from '../../model/campaign/creature-state';

/** The rules replace these fields and never change them in place, so they need neither watching nor copying. */
export const WHOLE_FIELDS = new Set<unknown>(['monster', 'routine', 'powers', 'traits', 'onHit', 'tags', 'mind']);

function copyOf(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf);
  const copy: Record<string, unknown> = {};
  for (const [key, field] of Object.entries(value))
    if (field !== undefined) copy[key] = WHOLE_FIELDS.has(key) ? field : copyOf(field);
  return copy;
}

/** A copy that has only what `CreatureState` allows, so that nothing cached can come to depend on the rest. */
export function copyState(creature: Creature, withName: boolean): CreatureState {
  const conditions = creature.conditions.map(
    ({ name, traits, tags, pool, holderId, endsOn }): { [Key in keyof Required<ConditionState>]: unknown } => ({
      name,
      traits,
      tags,
      pool,
      holderId,
      endsOn,
    }),
  );
  const left = {
    id: undefined,
    hp: undefined,
    maxHp: undefined,
    used: undefined,
    death: undefined,
    memberId: undefined,
  };
  return copyOf({ ...creature, ...left, name: withName ? creature.name : undefined, conditions }) as CreatureState;
}

const kinds = new Map<string, number>();
const kindsByObject = new WeakMap<object, number>();

/** A number that stands for the content of an object that never changes. */
function kindOf(value: object | undefined): number | '' {
  if (value === undefined) return '';
  let kind = kindsByObject.get(value);
  if (kind === undefined) {
    const json = JSON.stringify(value);
    kinds.set(json, (kind = kinds.get(json) ?? kinds.size));
    kindsByObject.set(value, kind);
  }
  return kind;
}

/** Two lists of conditions have the same key if they differ only in their counters. */
export function keyOfConditions(conditions: readonly ConditionState[]): string {
  let key = '';
  for (const { name, traits, tags, pool, holderId, endsOn } of conditions)
    key += `${name}|${kindOf(traits)}|${tags?.join() ?? ''}|${pool ?? ''}|${holderId ?? ''}|${endsOn ?? ''};`;
  return key;
}
