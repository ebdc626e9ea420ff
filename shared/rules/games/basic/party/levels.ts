import type { Dice } from '../../../../dice/source';
import { explainModifiers } from '../../../../engine/combat/d20';
import { withPercentages } from '../../../../engine/party/bonuses';
import { rolled } from '../../../../engine/party/chance';
import { findClass } from '../../../../engine/party/classes';
import { dropLevel } from '../../../../engine/party/levels';
import type { Character } from '../../../../model/campaign/creature';
import type { PartyRules } from '../../../api/party';
import type { Book } from '../book';
import { scoresIn } from '../scores';
import { spells } from '../spells';
import { CLASSES } from './classes';

export const LAST_HIT_DIE = 9;

const AFTER_NINE: Readonly<Record<string, number>> = { cleric: 1, dwarf: 3, 'magic-user': 1 };

/** The hit points of each level after the last die. */
export function fixedGain(classId: string): number {
  return AFTER_NINE[classId] ?? 2;
}

export function levelsIn({ house, deadAt }: Book): Pick<PartyRules, 'rollHitPoints' | 'loseLevel' | 'earn'> {
  const scoreOf = scoresIn(house);

  function gainAt(
    dice: Dice,
    character: Character,
    level: number,
    rule = findClass(CLASSES, character.classId),
  ): { total: number; why: string } {
    const fixed = fixedGain(character.classId);
    if (level > LAST_HIT_DIE) return { total: fixed, why: `${fixed} a level after ${LAST_HIT_DIE}` };
    const { total, why } = rolled(dice, `1d${rule?.hitDice[0] ?? 8}`);
    const constitution = scoreOf(character, 'con', 'adjust');
    return { total: Math.max(1, total + constitution.value), why: why + explainModifiers([constitution]) };
  }

  /** In percent. How two prime requisites combine is filled in. */
  function primeBonus(character: Character): number {
    const primes = findClass(CLASSES, character.classId)?.primes ?? [];
    const [first = 0, second = 0] = primes.map((prime) => scoreOf(character, prime, 'experience').value);
    if (character.classId === 'elf') return first > 0 && second > 0 ? first : 0;
    return character.classId === 'halfling' ? 5 * (Number(first > 0) + Number(second > 0)) : first;
  }

  return {
    rollHitPoints(dice, character, [career]) {
      const { total, why } = gainAt(dice, character, character.level, career?.rule);
      if (character.level === 1) return { total, why };
      return { total: character.maxHp + total, why: `${why}, added to ${character.maxHp}` };
    },
    loseLevel(context, character) {
      const { level } = character;
      dropLevel(context, character, { classes: CLASSES, spells, deadAt }, () =>
        gainAt(context.rollerDice, character, level),
      );
    },
    earn(character, _careers, xp) {
      const { total, why } = withPercentages(xp, [{ label: 'prime requisite', value: primeBonus(character) }]);
      return { gains: [total], why };
    },
  };
}
