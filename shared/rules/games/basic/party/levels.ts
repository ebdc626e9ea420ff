import { grouped } from '../../../../base/words';
import type { Dice } from '../../../../dice/source';
import { explainModifiers } from '../../../../engine/combat/d20';
import { withPercentages } from '../../../../engine/party/experience';
import { rolled } from '../../../../engine/party/chance';
import { dropLevel } from '../../../../engine/party/levels';
import type { Character } from '../../../../model/campaign/creature';
import type { ClassCareer, ClassRule } from '../../../api/classes';
import type { PartyRules } from '../../../api/party';
import type { BasicParts } from '../parts';

/** An award stops a point short of a second new level. A level that is earned and not yet taken counts as held. */
function roomInOneAward({ rule: { experience }, level, xp }: ClassCareer): number {
  const held = Math.max(level, experience.filter((needed) => needed <= xp).length);
  return (experience[held + 1] ?? Infinity) - 1 - xp;
}

export function createLevels({
  index,
  abilityModifier,
}: BasicParts): Pick<PartyRules, 'rollHitPoints' | 'loseLevel' | 'earn'> {
  const classOf = (character: Character): ClassRule => index.careersOf(character)[0]?.rule ?? index.commonClass;

  function gainAt(dice: Dice, character: Character, level: number): { total: number; why: string } {
    const { hitDie, lastHitDie = level, laterHitPoints = 0 } = classOf(character);
    if (level > lastHitDie) return { total: laterHitPoints, why: `${laterHitPoints} a level after ${lastHitDie}` };
    const { total, why } = rolled(dice, `1d${hitDie}`);
    const constitution = abilityModifier(character, 'con', 'adjust');
    return { total: Math.max(1, total + constitution.value), why: why + explainModifiers([constitution]) };
  }

  /** The bonus to experience, in percent. */
  function primeBonus(character: Character): number {
    const { primes, primeBonus: way = 'first' } = classOf(character);
    const bonuses = primes.map((prime) => abilityModifier(character, prime, 'experience').value);
    const [first = 0] = bonuses;
    const earning = bonuses.filter((bonus) => bonus > 0).length;
    return { first, all: earning === primes.length ? first : 0, each: 5 * earning, none: 0 }[way];
  }

  return {
    rollHitPoints(dice, character) {
      const { total, why } = gainAt(dice, character, character.level);
      if (character.level === 1) return { total, why };
      return { total: character.maxHp + total, why: `${why}, added to ${character.maxHp}` };
    },
    loseLevel(context, character) {
      const { level } = character;
      dropLevel(context, character, () => gainAt(context.rollerDice, character, level));
    },
    earn(character, [career], xp) {
      const { total, why } = withPercentages(xp, [{ label: 'prime requisite', value: primeBonus(character) }]);
      const room = career ? roomInOneAward(career) : Infinity;
      if (total <= room) return { gains: [total], why };
      const counts = `${why || grouped(total)}, of which ${grouped(room)} counts, since an award brings one level at most`;
      return { gains: [room], why: counts };
    },
  };
}
