import type { RulesContext } from '../../../api/context';
import { signed } from '../../../../base/words';
import type { Dice } from '../../../../dice/source';
import { rolled } from '../../../../engine/party/chance';
import { classIndexOf } from '../../../../engine/party/class-index';
import { averageOf, dropLevel } from '../../../../engine/party/levels';
import type { Character } from '../../../../model/campaign/creature';
import type { House } from '../../../api/game';
import type { ExplainedRoll } from '../../../api/party';
import { fightingClasses } from '../../../kit/features';

/** From the full second edition. Only a warrior gets more than +2. */
function constitutionBonus(house: House, character: Character): number {
  const { con = 10 } = character.abilities;
  if (con < 7) return con <= 3 ? -2 : -1;
  return Math.min(Math.max(0, con - 14), classIndexOf(house).feature(character, 'warrior-constitution') ? 5 : 2);
}

function rollHitDie(house: House, dice: Dice, character: Character): ExplainedRoll {
  const hitDice = fightingClasses(classIndexOf(house), character).flatMap(({ rule }) => rule.hitDice);
  return averageOf(hitDice.map((sides) => rolled(dice, `1d${sides}`)));
}

export function rollHitPoints(house: House, dice: Dice, character: Character): ExplainedRoll {
  const { total, why } = rollHitDie(house, dice, character);
  const bonus = constitutionBonus(house, character);
  const before = character.level === 1 ? 0 : character.maxHp;
  return {
    total: before + Math.max(1, total + bonus),
    why: `${why}${bonus ? ` ${signed(bonus)} Constitution` : ''}${before ? `, added to ${before}` : ''}`,
  };
}

export function loseLevel(house: House, context: RulesContext, character: Character): void {
  dropLevel(context, character, () => rollHitDie(house, context.rollerDice, character));
}
