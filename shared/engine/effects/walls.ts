import type { Effect, Power } from '../../model/content/effect';

export const BEHIND_A_WALL = 'behind a wall';

/** The name of the condition that stands for a power's wall or cloud on its maker. */
export function zoneNameOf({ name, concentration }: Pick<Power, 'name' | 'concentration'>): string {
  return (concentration ? `keeping up ${name.toLowerCase()}` : `${name.toLowerCase()} in place`).slice(0, 200);
}

/** What a wall with no place on a map does to those beyond it: it shuts out those whom it bars, and the rest cross it. */
export function acrossWall(power: Power): Power {
  const { wall, effects } = power;
  const below = wall?.solid ? undefined : wall?.barsBelowHitDice;
  if (!wall?.solid && below === undefined) return power;
  const shutOut: Effect = {
    ...(below !== undefined && { belowHitDice: below }),
    condition: { name: BEHIND_A_WALL, traits: { endsWith: zoneNameOf(power) } },
  };
  const crossing = effects.flatMap((effect): Effect | [] => {
    if (effect.on === 'self') return effect;
    return below === undefined ? [] : { ...effect, fromHitDice: Math.max(below, effect.fromHitDice ?? 0) };
  });
  return { ...power, effects: [shutOut, ...crossing] };
}
