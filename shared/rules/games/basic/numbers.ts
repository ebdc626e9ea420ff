import { hasCondition } from '../../../engine/effects/conditions';
import { valuesOf } from '../../../engine/effects/traits';
import { classIndexOf } from '../../../engine/party/class-index';
import { PLUS } from '../../../engine/tables/reader';
import { type Character, type Creature, isFoe } from '../../../model/campaign/creature';
import { descendingArmorClass, statedThac0 } from '../../../model/content/armor-class';
import { attackDiceOf } from '../../../model/content/hit-dice';
import type { HitDice, Monster } from '../../../model/content/monster';
import type { ClassIndex } from '../../api/classes';
import type { GameParts } from '../../api/game';
import type { TableReader } from '../../api/table';
import { modifiedArmorClass, protectionWorn } from '../../kit/armor-class';

type ClassLevel = Pick<Character, 'classId' | 'level'>;

export const UNARMORED = 9;

/** Subtracting a descending armour class from this gives the ascending one, and subtracting THAC0 the bonus to hit. */
export const ASCENDING_FROM = 19;

/** The armour class that the shield spell gives against missiles. */
const SHIELDED_FROM_MISSILES = 2;

/** The hit dice of the last row of the table of experience. Each die beyond it adds the row `later`. */
const LAST_XP_ROW = 21;

export interface BasicNumbers {
  /** The descending armour class. `tags` are those of the attack and the attacker. */
  armorClassOf(creature: Creature, tags?: readonly string[]): number;
  thac0Of(creature: Creature): number;
  classThac0(classLevel: ClassLevel): number;
  readonly saveOf: (creature: Creature, column: number, key: string) => number;
  /** This and `saveNote` name the house rule that edited the table behind the number, if any did. */
  thac0Note(creature: Creature): string;
  readonly saveNote: (creature: Creature) => string;
  experienceOf(monster: Pick<Monster, 'hitDice' | 'xp'>): number;
}

function hitDiceRow({ count, bonus }: HitDice): number {
  return count + Math.sign(bonus) * PLUS;
}

/** A porter is a normal human, and a monster that names no class saves as the common class, by its hit dice. */
function classLevelOf({ commonClass: { id: classId } }: ClassIndex, creature: Creature): ClassLevel {
  if (!isFoe(creature)) return creature.hireling?.fights === false ? { classId, level: 0 } : creature;
  const { saveClasses, hitDice } = creature.monster;
  return saveClasses?.[0] ?? { classId, level: Math.floor(hitDiceRow(hitDice)) };
}

/** Reads a save from the stat block. A single save serves for all five, unless the monster saves as a class. */
function statedSave({ saves, saveClasses, save }: Monster, column: number): number | undefined {
  return saves?.[column] ?? (saveClasses?.length ? undefined : save);
}

export function createNumbers({ house, traitsOf }: GameParts): BasicNumbers {
  const [monsterThac0, monsterXp] = [house.table('monster-thac0'), house.table('monster-xp')];
  const index = classIndexOf(house);
  const tableOf = ({ classId }: ClassLevel, use: 'attacks' | 'saves'): TableReader =>
    house.table((index.findClass(classId) ?? index.commonClass)[use] ?? '');
  const classThac0 = (classLevel: ClassLevel): number =>
    tableOf(classLevel, 'attacks').number(classLevel.level, 'thac0');
  const classSave = (classLevel: ClassLevel, key: string): number =>
    tableOf(classLevel, 'saves').number(classLevel.level, key);
  /** The class and level at which a creature attacks and saves, with any levels that magic lends it. */
  const fightsAs = (creature: Creature): ClassLevel => {
    const own = classLevelOf(index, creature);
    const lent = creature.conditions.length > 0 ? Math.max(0, ...valuesOf(traitsOf(creature), 'extraLevels')) : 0;
    return lent > 0 ? { classId: own.classId, level: own.level + lent } : own;
  };
  const characterThac0 = (character: Character): number => {
    const { thac0 } = character.stats;
    const lent = classThac0(classLevelOf(index, character)) - classThac0(fightsAs(character));
    const asMonster = valuesOf(traitsOf(character), 'attacksAsHitDice').map((dice) =>
      monsterThac0.number(dice, 'thac0'),
    );
    return Math.min(thac0 === undefined ? classThac0(fightsAs(character)) : thac0 - lent, ...asMonster);
  };
  const tableXp = (table: TableReader, hitDice: HitDice): number => {
    const beyond = Math.max(0, Math.floor(hitDice.count) - LAST_XP_ROW);
    const figure = (column: string): number =>
      table.number(hitDiceRow(hitDice), column) + beyond * table.number('later', column);
    return figure('xp') + (hitDice.stars ?? 0) * figure('star');
  };

  return {
    armorClassOf(creature, tags = []) {
      const own =
        creature.stats.armorClass ??
        (isFoe(creature)
          ? (descendingArmorClass(creature.monster) ?? UNARMORED)
          : UNARMORED - protectionWorn(house, creature, tags));
      const isShielded = tags.includes('missile') && hasCondition(creature, 'shielded');
      return modifiedArmorClass(isShielded ? Math.min(own, SHIELDED_FROM_MISSILES) : own, traitsOf(creature), tags);
    },
    thac0Of: (creature) =>
      isFoe(creature)
        ? (creature.stats.thac0 ??
          statedThac0(creature.monster) ??
          monsterThac0.number(hitDiceRow(attackDiceOf(creature.monster)), 'thac0'))
        : characterThac0(creature),
    classThac0,
    saveOf: (creature, column, key) =>
      (isFoe(creature) ? statedSave(creature.monster, column) : undefined) ?? classSave(fightsAs(creature), key),
    thac0Note(creature) {
      if (creature.stats.thac0 !== undefined) return '';
      if (isFoe(creature)) return statedThac0(creature.monster) === undefined ? monsterThac0.note : '';
      return tableOf(classLevelOf(index, creature), 'attacks').note;
    },
    saveNote: (creature) => tableOf(classLevelOf(index, creature), 'saves').note,
    // A stat block whose award matches the printed table follows the referee's edits of that table.
    experienceOf: ({ xp, hitDice }) =>
      xp === undefined || xp === tableXp(monsterXp.printed, hitDice) ? tableXp(monsterXp, hitDice) : xp,
  };
}
