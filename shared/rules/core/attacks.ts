import { type Creature, isFoe } from '../../campaign/creature';
import type { LogEvent } from '../../campaign/log';
import type { Attack, Routine } from '../../packs/monster';

/** The log's line for a blow that has landed but is not yet taken off the defender's hit points. */
export function hitEvent(
  attacker: Creature,
  defender: Creature,
  attack: Attack,
  damage: number,
  why: string,
): LogEvent {
  const slays = isFoe(defender) && defender.hp > 0 && damage >= defender.hp;
  return {
    who: attacker.name,
    did: slays ? 'slays' : 'hits',
    what: defender.name,
    harm: slays || attack.damage === undefined ? undefined : damage,
    why,
    warning: slays ? undefined : attack.effect,
  };
}

/** A routine with like attacks counted together. */
export function groupAttacks(routine: Routine): { attack: Attack; times: number }[] {
  const groups: { attack: Attack; times: number }[] = [];
  for (const attack of routine) {
    const last = groups.at(-1);
    if (last?.attack.name === attack.name && last.attack.damage === attack.damage) last.times++;
    else groups.push({ attack, times: 1 });
  }
  return groups;
}

export function describeRoutine(routine: Routine): string {
  const parts = groupAttacks(routine).map(({ attack, times }) =>
    [times > 1 ? `${times} ×` : '', attack.name, attack.damage].filter(Boolean).join(' '),
  );
  return parts.join(', ') || 'no attack';
}
