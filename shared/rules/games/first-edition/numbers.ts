import { valuesOf } from '../../../engine/effects/traits';
import { lookUp } from '../../../engine/tables/look-up';
import { editNote, numberAt } from '../../../engine/tables/table';
import { type Creature, type Foe, isFoe } from '../../../model/campaign/creature';
import { armorBase, descendingArmorClass } from '../../../model/content/armor-class';
import type { HitDice, Monster } from '../../../model/content/monster';
import type { House } from '../../api/game';
import type { TraitsOf } from '../../api/ruleset';
import { modifiedArmorClass, protectionWorn } from '../../kit/armor-class';
import { UNARMORED } from './items/armor';
import { classesInUse, type ClassLevel, levelIn, totalLevelOf } from './party/profile';
import { MONK } from './tables/classes';
import { MATRICES, type Matrix, withRepeatedTwenties, WORST_ARMOR } from './tables/matrices';
import { MONSTER_EXPERIENCE } from './tables/monsters';
import { SAVES } from './tables/saves';

type Group = keyof typeof SAVES;

/** The matrix that each class attacks on, and the table that it saves on. Any other is a fighter. */
const GROUPS: Readonly<Record<string, readonly [attacks: Group, saves: Group]>> = {
  cleric: ['cleric', 'cleric'],
  druid: ['cleric', 'cleric'],
  monk: ['cleric', 'thief'],
  'magic-user': ['mage', 'mage'],
  illusionist: ['mage', 'mage'],
  thief: ['thief', 'thief'],
  assassin: ['thief', 'thief'],
};

const A_DIE_FROM_PLUS = 4;

export function savingGroupOf(classId: string): Group {
  return GROUPS[classId]?.[1] ?? 'fighter';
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

export function statedThac0(monster: Monster): number | undefined {
  return monster.thac0 ?? (monster.attackBonus === undefined ? undefined : armorBase(monster) - monster.attackBonus);
}

function savesAs({ saveClasses, hitDice }: Monster): ClassLevel[] {
  return saveClasses?.length ? saveClasses : [{ classId: 'fighter', level: Math.floor(diceRank(hitDice)) }];
}

/** One column of a matrix. */
export interface AttackColumn {
  readonly thac0: number;
  needed(armorClass: number): number;
  /** Names the house rule that has edited it. */
  readonly note: string;
}

function lineFrom(thac0: number): AttackColumn {
  return { thac0, needed: (armorClass) => withRepeatedTwenties(thac0 - armorClass), note: '' };
}

export interface FirstEditionNumbers {
  lineFor(classes: readonly ClassLevel[]): AttackColumn;
  lineOf(creature: Creature): AttackColumn;
  /** `tags` are those of the attack and the attacker. */
  armorClassOf(creature: Creature, tags?: readonly string[]): number;
  saveOf(creature: Creature, column: number): number;
  /** Names any house rule behind its saves. */
  saveNote(creature: Creature): string;
  experienceOf(foe: Foe): number;
}

export function numbersUnder(house: House, traitsOf: TraitsOf): FirstEditionNumbers {
  const monk = lookUp(house, MONK);
  const saves = new Map(Object.values(SAVES).map((table) => [table, lookUp(house, table)]));
  const saveTable = ({ classId }: ClassLevel): (typeof SAVES)[Group] => SAVES[savingGroupOf(classId)];

  function lineIn({ table: printed, columns }: Matrix, level: number): AttackColumn {
    const at = Math.max(
      0,
      columns.findLastIndex(([from]) => from <= level),
    );
    const table = house.table(printed);
    const plain = lineFrom(columns[at]?.[1] ?? 21);
    const needed = (armorClass: number): number =>
      numberAt(table, WORST_ARMOR - armorClass, at + 1) ?? plain.needed(armorClass);
    return { thac0: plain.thac0 + needed(0) - plain.needed(0), needed, note: table.editedBy ?? '' };
  }

  const lineFor = (classes: readonly ClassLevel[]): AttackColumn =>
    classes
      .map(({ classId, level }) => lineIn(MATRICES[GROUPS[classId]?.[0] ?? 'fighter'], level))
      .reduce((best, line) => (line.thac0 < best.thac0 ? line : best));

  function savingClasses(creature: Creature): ClassLevel[] {
    if (isFoe(creature)) return savesAs(creature.monster);
    const { level, rule } = totalLevelOf(house, creature);
    return classesInUse(house, creature).map((each) => (rule ? { ...each, level } : each));
  }

  function ownArmorClass(creature: Creature, tags: readonly string[]): number {
    if (isFoe(creature)) return descendingArmorClass(creature.monster) ?? UNARMORED;
    const level = levelIn(creature, 'monk');
    return Math.min(UNARMORED - protectionWorn(house, creature, tags), level > 0 ? monk.number(level, 1) : Infinity);
  }

  return {
    lineFor,
    lineOf(creature) {
      const stated = creature.stats.thac0 ?? (isFoe(creature) ? statedThac0(creature.monster) : undefined);
      if (stated !== undefined) return lineFrom(stated);
      if (!isFoe(creature)) return lineFor(classesInUse(house, creature));
      const { hitDice } = creature.monster;
      return lineIn(MATRICES.monster, diceRank(hitDice) + Number(hitDice.bonus >= A_DIE_FROM_PLUS));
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
      return Math.min(
        ...savingClasses(creature).map((each) => saves.get(saveTable(each))?.number(each.level, column + 1) ?? 20),
      );
    },
    saveNote(creature) {
      const rule = isFoe(creature) ? undefined : totalLevelOf(house, creature).rule;
      const edits = new Set(savingClasses(creature).map((each) => editNote(house.table(saveTable(each)))));
      return [rule ? ` (${rule})` : '', ...edits].join('');
    },
    experienceOf({ maxHp, monster: { xp, xpPerHp = 0, hitDice } }) {
      if (xp !== undefined) return xp + xpPerHp * maxHp;
      const rank = diceRank(hitDice);
      const row = rank < 11 ? Math.min(10, Math.ceil(rank)) : Math.min(16, 11 + Math.floor((rank - 11) / 2));
      const [base = 0, each = 0, special = 0] = [1, 2, 3].map((column) =>
        numberAt(house.table(MONSTER_EXPERIENCE), row, column),
      );
      return Math.round(base + each * maxHp + special * (hitDice.stars ?? 0));
    },
  };
}
