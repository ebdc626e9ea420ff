import { hasCondition } from '../../../engine/effects/conditions';
import { classIndexOf } from '../../../engine/party/class-index';
import { PLUS } from '../../../engine/tables/reader';
import { type Character, type Creature, isFoe } from '../../../model/campaign/creature';
import { armorBase, descendingArmorClass } from '../../../model/content/armor-class';
import type { HitDice, Monster } from '../../../model/content/monster';
import type { ClassIndex } from '../../api/classes';
import type { TableReader } from '../../api/table';
import { modifiedArmorClass, protectionWorn } from '../../kit/armor-class';
import { type Book, UNARMORED } from './parts';

type Calling = Pick<Character, 'classId' | 'level'>;

const SHIELDED_FROM_MISSILES = 2;

export interface BasicNumbers {
  /** Descending. `tags` are those of the attack and the attacker. */
  armorClassOf(creature: Creature, tags?: readonly string[]): number;
  thac0Of(creature: Creature): number;
  classThac0(calling: Calling): number;
  readonly saveOf: (creature: Creature, column: number, key: string) => number;
  /** Each names the house rule that edited the table behind the number. */
  thac0Note(creature: Creature): string;
  readonly saveNote: (creature: Creature) => string;
  experienceOf(monster: Pick<Monster, 'hitDice' | 'xp'>): number;
}

function bandOf({ count, bonus }: HitDice): number {
  return count + Math.sign(bonus) * PLUS;
}

export function statedThac0(monster: Monster): number | undefined {
  return monster.thac0 ?? (monster.attackBonus === undefined ? undefined : armorBase(monster) - monster.attackBonus);
}

/** A porter is a normal human, and a monster that names no class saves as the common class, by its hit dice. */
function callingOf({ commonClass: { id: classId } }: ClassIndex, creature: Creature): Calling {
  if (!isFoe(creature)) return creature.hireling?.fights === false ? { classId, level: 0 } : creature;
  const { saveClasses, hitDice } = creature.monster;
  return saveClasses?.[0] ?? { classId, level: Math.floor(bandOf(hitDice)) };
}

/** One of its five saves, or else its single save if it names no class. */
function statedSave({ saves, saveClasses, save }: Monster, column: number): number | undefined {
  return saves?.[column] ?? (saveClasses?.length ? undefined : save);
}

export function numbersIn({ house, traitsOf }: Book): BasicNumbers {
  const [monsterThac0, monsterXp] = [house.table('monster-thac0'), house.table('monster-xp')];
  const index = classIndexOf(house);
  const tableOf = ({ classId }: Calling, use: 'attacks' | 'saves'): TableReader =>
    house.table((index.findClass(classId) ?? index.commonClass)[use] ?? '');
  const classThac0 = (calling: Calling): number => tableOf(calling, 'attacks').number(calling.level, 'thac0');
  const classSave = (calling: Calling, key: string): number => tableOf(calling, 'saves').number(calling.level, key);
  const worth = (table: TableReader, hitDice: HitDice): number =>
    table.number(bandOf(hitDice), 'xp') + (hitDice.stars ?? 0) * table.number(bandOf(hitDice), 'star');

  return {
    armorClassOf(creature, tags = []) {
      const own =
        creature.stats.armorClass ??
        (isFoe(creature)
          ? (descendingArmorClass(creature.monster) ?? UNARMORED)
          : UNARMORED - protectionWorn(house, creature, tags));
      const screened = tags.includes('missile') && hasCondition(creature, 'shielded');
      return modifiedArmorClass(screened ? Math.min(own, SHIELDED_FROM_MISSILES) : own, traitsOf(creature), tags);
    },
    thac0Of: (creature) =>
      creature.stats.thac0 ??
      (isFoe(creature)
        ? (statedThac0(creature.monster) ?? monsterThac0.number(bandOf(creature.monster.hitDice), 'thac0'))
        : classThac0(callingOf(index, creature))),
    classThac0,
    saveOf: (creature, column, key) =>
      (isFoe(creature) ? statedSave(creature.monster, column) : undefined) ??
      classSave(callingOf(index, creature), key),
    thac0Note(creature) {
      if (creature.stats.thac0 !== undefined) return '';
      if (isFoe(creature)) return statedThac0(creature.monster) === undefined ? monsterThac0.note : '';
      return tableOf(callingOf(index, creature), 'attacks').note;
    },
    saveNote: (creature) => tableOf(callingOf(index, creature), 'saves').note,
    // A stated award that is just the printed table's follows an edit of the table.
    experienceOf: ({ xp, hitDice }) =>
      xp === undefined || xp === worth(monsterXp.printed, hitDice) ? worth(monsterXp, hitDice) : xp,
  };
}
