import { InputError } from '../../base/errors';
import { explainRoll, roll } from '../../dice/roll';
import { statedDice } from '../../dice/stated';
import type { Foe } from '../../model/campaign/creature';
import type { Monster } from '../../model/content/monster';
import type { RollContext } from '../../rules/api/context';

export type Morale = NonNullable<Monster['morale']>;

export const MORALE_SCALES = ['2d6', '2d10', 'percent'] as const satisfies Morale['scale'][];

const SIDES = { '2d6': 6, '2d10': 10 };

export function chanceOfHolding({ score, scale }: Morale): number {
  if (scale === 'percent') return Math.min(1, score / 100);
  const sides = SIDES[scale];
  let ways = 0;
  for (let first = 1; first <= sides; first++) ways += Math.max(0, Math.min(sides, score - first));
  return ways / sides ** 2;
}

/** Converts a score to the one on another scale with the nearest chance of holding. Only a certainty stays certain. */
export function moraleOn(scale: Morale['scale'], morale: Morale): Morale {
  if (scale === morale.scale) return morale;
  const [least, most] = scale === 'percent' ? [0, 100] : [1, 2 * SIDES[scale]];
  const chance = chanceOfHolding(morale);
  if (chance === 0 || chance === 1) return { scale, score: chance === 0 ? least : most };
  const gap = (score: number): number => Math.abs(chanceOfHolding({ score, scale }) - chance);
  let score = least + 1;
  while (score + 1 < most && gap(score + 1) < gap(score)) score++;
  return { scale, score };
}

export function describeMorale({ score, scale }: Morale): string {
  return scale === 'percent' ? `${score}%` : `${score} on ${scale}`;
}

/** A score is rolled on its own scale, and holds at or under it. */
export function rollMorale(context: RollContext, foe: Foe, bonus: number): boolean {
  const { morale } = foe.monster;
  if (!morale) throw new InputError(`${foe.name} has no morale score. Its card says when it runs.`);
  const rolled = roll(statedDice(morale.scale === 'percent' ? 'd%' : morale.scale), context.rollerDice);
  const holds = rolled.total <= morale.score + bonus;
  const why = `${explainRoll(rolled)}, holds on ${morale.score + bonus} or less`;
  context.log?.({ kind: 'morale', success: holds, who: foe.name, did: holds ? 'stands firm' : 'loses heart', why });
  return holds;
}
