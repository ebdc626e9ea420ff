import type { Attack, Routine } from '../../model/content/monster';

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
