import type { RulesContext } from '../../../api/context';
import type { Dice } from '../../../../dice/source';
import { rolled } from '../../../../engine/party/chance';
import { classIndexOf } from '../../../../engine/party/class-index';
import { averageOf, dropLevel } from '../../../../engine/party/levels';
import type { Character } from '../../../../model/campaign/creature';
import type { House } from '../../../api/game';
import type { ExplainedRoll } from '../../../api/party';
import { fightingClasses } from '../../../kit/features';
import { MOST_DICE } from '../numbers';

/** Every class has the same run of dice: 1+1, 2, 3, 4, 5, then 5+1 and upward. */
export function hitDiceAt(level: number): { count: number; bonus: number } {
  return { count: Math.min(level, MOST_DICE), bonus: level === 1 ? 1 : Math.max(0, level - MOST_DICE) };
}

export function hitDiceText(sides: number, level: number): string {
  const { count, bonus } = hitDiceAt(level);
  return `${count}d${sides}${bonus ? `+${bonus}` : ''}`;
}

function rollAll(house: House, dice: Dice, character: Character): ExplainedRoll {
  const hitDice = fightingClasses(classIndexOf(house), character).flatMap(({ rule }) => rule.hitDice);
  return averageOf(hitDice.map((sides) => rolled(dice, hitDiceText(sides, character.level))));
}

/** All the dice are rolled afresh, and the better total stands. */
export function rollHitPoints(house: House, dice: Dice, character: Character): ExplainedRoll {
  const { total, why } = rollAll(house, dice, character);
  if (character.level === 1) return { total, why };
  const verdict = total > character.maxHp ? 'better than' : 'no better than';
  return { total: Math.max(total, character.maxHp), why: `${why}, ${verdict} ${character.maxHp}` };
}

/** The game has no drain of its own, so gaining a level is run backwards: the lower total stands. */
export function loseLevel(house: House, context: RulesContext, character: Character): void {
  dropLevel(context, character, () => {
    const { total, why } = rollAll(house, context.rollerDice, character);
    return { total: Math.max(0, character.maxHp - total), why: `rerolled ${why} (filled in)` };
  });
}
