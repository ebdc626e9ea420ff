import { signed } from '../../../../base/words';
import type { Dice } from '../../../../dice/source';
import { rolled } from '../../../../engine/party/chance';
import { averageOf, dropLevel } from '../../../../engine/party/levels';
import type { Character } from '../../../../model/campaign/creature';
import type { ClassIndex } from '../../../api/classes';
import type { ExplainedRoll, PartyRules } from '../../../api/party';
import { fightingClasses } from '../../../kit/features';
import type { FirstQuestParts } from '../parts';

/** These bonuses come from the full second edition. Only a warrior gets more than +2. */
function constitutionBonus(index: ClassIndex, character: Character): number {
  const { con = 10 } = character.abilities;
  if (con < 7) return con <= 3 ? -2 : -1;
  return Math.min(Math.max(0, con - 14), index.feature(character, 'warrior-constitution') ? 5 : 2);
}

function rollHitDie(index: ClassIndex, dice: Dice, character: Character): ExplainedRoll {
  const hitDice = fightingClasses(index, character).flatMap(({ rule }) => rule.hitDice);
  return averageOf(hitDice.map((sides) => rolled(dice, `1d${sides}`)));
}

function rollHitPoints(index: ClassIndex, dice: Dice, character: Character): ExplainedRoll {
  const { total, why } = rollHitDie(index, dice, character);
  const bonus = constitutionBonus(index, character);
  const before = character.level === 1 ? 0 : character.maxHp;
  return {
    total: before + Math.max(1, total + bonus),
    why: `${why}${bonus ? ` ${signed(bonus)} Constitution` : ''}${before ? `, added to ${before}` : ''}`,
  };
}

export function createLevels({ index }: FirstQuestParts): Pick<PartyRules, 'rollHitPoints' | 'loseLevel'> {
  return {
    rollHitPoints: (dice, character) => rollHitPoints(index, dice, character),
    loseLevel: (context, character) =>
      dropLevel(context, character, () => rollHitDie(index, context.rollerDice, character)),
  };
}
