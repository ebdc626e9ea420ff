import { signed } from '../../../../base/words';
import type { Dice } from '../../../../dice/source';
import { rolled } from '../../../../engine/party/chance';
import { classOf } from '../../../../engine/party/classes';
import { averageOf, dropLevel } from '../../../../engine/party/levels';
import type { Character } from '../../../../model/campaign/creature';
import type { RollContext } from '../../../api/context';
import type { House } from '../../../api/game';
import type { ClassCareer } from '../../../api/party';
import { spells } from '../spells';
import { deathPoint } from '../wounds';
import { CLASSES } from './classes';

/** From the full second edition. Only a fighter gets more than +2. */
function constitutionBonus({ abilities: { con = 10 }, classId }: Character): number {
  if (con < 7) return con <= 3 ? -2 : -1;
  return Math.min(Math.max(0, con - 14), classId.includes('fighter') ? 5 : 2);
}

function rollHitDie(
  dice: Dice,
  { classId }: Character,
  rule = classOf(CLASSES, classId),
): { total: number; why: string } {
  return averageOf(rule.hitDice.map((sides) => rolled(dice, `1d${sides}`)));
}

export function rollHitPoints(
  dice: Dice,
  character: Character,
  careers: readonly ClassCareer[],
): { total: number; why: string } {
  const { total, why } = rollHitDie(dice, character, careers[0]?.rule);
  const bonus = constitutionBonus(character);
  const before = character.level === 1 ? 0 : character.maxHp;
  return {
    total: before + Math.max(1, total + bonus),
    why: `${why}${bonus ? ` ${signed(bonus)} Constitution` : ''}${before ? `, added to ${before}` : ''}`,
  };
}

export function loseLevel(house: House, context: RollContext, character: Character): void {
  dropLevel(context, character, { classes: CLASSES, spells, deadAt: deathPoint(house) }, () =>
    rollHitDie(context.rollerDice, character),
  );
}
