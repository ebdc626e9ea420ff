import type { Dice } from '../../../../dice/source';
import { rolled } from '../../../../engine/party/chance';
import { classOf } from '../../../../engine/party/classes';
import { averageOf, dropLevel } from '../../../../engine/party/levels';
import type { Character } from '../../../../model/campaign/creature';
import type { RollContext } from '../../../api/context';
import type { House } from '../../../api/game';
import type { ClassCareer } from '../../../api/party';
import { MOST_DICE } from '../numbers';
import { spells } from '../spells';
import { deathPoint } from '../wounds';
import { CLASSES } from './classes';

/** Every class has the same run of dice: 1+1, 2, 3, 4, 5, then 5+1 and upward. */
export function hitDiceAt(level: number): { count: number; bonus: number } {
  return { count: Math.min(level, MOST_DICE), bonus: level === 1 ? 1 : Math.max(0, level - MOST_DICE) };
}

export function hitDiceText(sides: number, level: number): string {
  const { count, bonus } = hitDiceAt(level);
  return `${count}d${sides}${bonus ? `+${bonus}` : ''}`;
}

function rollAll(
  dice: Dice,
  { classId, level }: Character,
  rule = classOf(CLASSES, classId),
): { total: number; why: string } {
  return averageOf(rule.hitDice.map((sides) => rolled(dice, hitDiceText(sides, level))));
}

/** All the dice are rolled afresh, and the better total stands. */
export function rollHitPoints(
  dice: Dice,
  character: Character,
  careers: readonly ClassCareer[],
): { total: number; why: string } {
  const { total, why } = rollAll(dice, character, careers[0]?.rule);
  if (character.level === 1) return { total, why };
  const verdict = total > character.maxHp ? 'better than' : 'no better than';
  return { total: Math.max(total, character.maxHp), why: `${why}, ${verdict} ${character.maxHp}` };
}

/** The game has no drain of its own, so gaining a level is run backwards: the lower total stands. */
export function loseLevel(house: House, context: RollContext, character: Character): void {
  dropLevel(context, character, { classes: CLASSES, spells, deadAt: deathPoint(house) }, () => {
    const { total, why } = rollAll(context.rollerDice, character);
    return { total: Math.max(0, character.maxHp - total), why: `rerolled ${why} (filled in)` };
  });
}
