import { valuesOf } from '../../../engine/effects/traits';
import { classIndexOf } from '../../../engine/party/class-index';
import { type Creature, type Foe, isFoe } from '../../../model/campaign/creature';
import { descendingArmorClass, statedThac0 } from '../../../model/content/armor-class';
import { attackDiceOf } from '../../../model/content/hit-dice';
import type { HitDice, Monster } from '../../../model/content/monster';
import type { ClassCareer } from '../../api/classes';
import type { GameParts } from '../../api/game';
import type { TableReader } from '../../api/table';
import { modifiedArmorClass, protectionWorn } from '../../kit/armor-class';
import { classesInUse, totalLevelOf } from './party/careers';

export const UNARMORED = 10;

type ClassLevel = Pick<ClassCareer, 'rule' | 'level'>;

const A_DIE_FROM_PLUS = 4;
const REPEATS = 5;

/** Every column of a matrix holds six 20s in a row before it goes on to 21. */
function withRepeatedTwenties(needed: number): number {
  return needed <= 20 ? needed : Math.max(20, needed - REPEATS);
}

/** Hit dice as one number, in which 1−1 is 0.9 and 1+2 is 1.1. */
export function diceRank({ count, bonus }: HitDice): number {
  if (count < 1 || (count === 1 && bonus < -1)) return 0;
  return Math.floor(count) + (count === 1 ? Math.sign(bonus) : Number(bonus > 0)) / 10;
}

/** A monster's hit dice, or a character's level. */
export function hitDiceOrLevel(creature: Creature): number {
  return isFoe(creature) ? diceRank(creature.monster.hitDice) : creature.level;
}

/** One column of a matrix. */
interface AttackColumn {
  readonly thac0: number;
  needed(armorClass: number): number;
  /** The name of any house rule that has edited the matrix. */
  readonly note: string;
}

function columnFromThac0(thac0: number): AttackColumn {
  return { thac0, needed: (armorClass) => withRepeatedTwenties(thac0 - armorClass), note: '' };
}

export interface FirstEditionNumbers {
  bestColumn(classes: readonly ClassLevel[]): AttackColumn;
  attackColumnOf(creature: Creature): AttackColumn;
  /** `tags` are those of the attack and the attacker. */
  armorClassOf(creature: Creature, tags?: readonly string[]): number;
  saveOf(creature: Creature, column: string): number;
  /** Names any house rule that affects the creature's saves, for the log. */
  saveNote(creature: Creature): string;
  experienceOf(foe: Foe): number;
}

export function createNumbers({ house, traitsOf }: GameParts): FirstEditionNumbers {
  const [monk, monsterLevels] = [house.table('monk'), house.table('monster-levels')];
  const index = classIndexOf(house);
  const saveTable = ({ rule }: ClassLevel): TableReader => house.table(rule.saves ?? '');

  function columnOfMatrix(matrix: TableReader, level: number): AttackColumn {
    // Beyond the matrix, the printed column runs on.
    const plain = columnFromThac0(matrix.printed.number(String(UNARMORED), level) + UNARMORED);
    const needed = (armorClass: number): number =>
      matrix.row(String(armorClass)) ? matrix.number(String(armorClass), level) : plain.needed(armorClass);
    return { thac0: plain.thac0 + needed(0) - plain.needed(0), needed, note: matrix.table.editedBy ?? '' };
  }

  const bestColumn = (classes: readonly ClassLevel[]): AttackColumn =>
    classes
      .map(({ rule, level }) => columnOfMatrix(house.table(rule.attacks ?? ''), level))
      .reduce((best, line) => (line.thac0 < best.thac0 ? line : best));

  /** A monster that names no class saves as the common class, at the level that its hit dice are worth. */
  function savesAs({ saveClasses, hitDice }: Monster): ClassLevel[] {
    if (!saveClasses?.length)
      return [{ rule: index.commonClass, level: monsterLevels.number(diceRank(hitDice), 'level') }];
    return saveClasses.map(({ classId, level }) => ({ rule: index.findClass(classId) ?? index.commonClass, level }));
  }

  function savingClasses(creature: Creature): ClassLevel[] {
    if (isFoe(creature)) return savesAs(creature.monster);
    const { level, rule } = totalLevelOf(house, creature);
    return classesInUse(house, creature).map((each) => (rule ? { ...each, level } : each));
  }

  function ownArmorClass(creature: Creature, tags: readonly string[]): number {
    if (isFoe(creature)) return descendingArmorClass(creature.monster) ?? UNARMORED;
    const level = index.levelFor(creature, 'open-hand');
    return Math.min(UNARMORED - protectionWorn(house, creature, tags), level > 0 ? monk.number(level, 'ac') : Infinity);
  }

  return {
    bestColumn,
    attackColumnOf(creature) {
      const stated = creature.stats.thac0 ?? (isFoe(creature) ? statedThac0(creature.monster) : undefined);
      if (stated !== undefined) return columnFromThac0(stated);
      if (!isFoe(creature)) return bestColumn(classesInUse(house, creature));
      const hitDice = attackDiceOf(creature.monster);
      return columnOfMatrix(
        house.table('attack-monsters'),
        diceRank(hitDice) + Number(hitDice.bonus >= A_DIE_FROM_PLUS),
      );
    },
    armorClassOf(creature, tags = []) {
      const sources = traitsOf(creature);
      const shielded = tags.includes('missile') && valuesOf(sources, 'is').flat().includes('shielded');
      const own = creature.stats.armorClass ?? ownArmorClass(creature, tags);
      return modifiedArmorClass(shielded ? Math.min(own, tags.includes('thrown') ? 2 : 3) : own, sources, tags);
    },
    saveOf(creature, column) {
      if (isFoe(creature) && creature.monster.save !== undefined && !creature.monster.saveClasses?.length)
        return creature.monster.save;
      return Math.min(...savingClasses(creature).map((each) => saveTable(each).number(each.level, column)));
    },
    saveNote(creature) {
      const rule = isFoe(creature) ? undefined : totalLevelOf(house, creature).rule;
      const edits = new Set(savingClasses(creature).map((each) => saveTable(each).note));
      return [rule ? ` (${rule})` : '', ...edits].join('');
    },
    experienceOf({ maxHp, monster: { xp, xpPerHp = 0, hitDice } }) {
      if (xp !== undefined) return xp + xpPerHp * maxHp;
      const figure = (column: string): number => house.table('monster-experience').number(diceRank(hitDice), column);
      return Math.round(figure('base') + figure('each-hit-point') * maxHp + figure('special') * (hitDice.stars ?? 0));
    },
  };
}
