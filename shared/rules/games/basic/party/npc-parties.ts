import type { Dice } from '../../../../dice/source';
import { namedInRow } from '../../../../engine/parsing/npcs';
import { rolled } from '../../../../engine/party/chance';
import type { ClassIndex } from '../../../api/classes';
import type { House } from '../../../api/game';
import type { NpcEncounterRules, NpcPartyRule, NpcPlan } from '../../../api/party';

const MAGIC_TABLES = ['armour', 'wonders', 'potions', 'rings', 'wands', 'scrolls', 'swords', 'weapons'];
const MAGIC_CHANCE_A_LEVEL = 5;
const MOUNTED_CHANCE = 75;
const EXPERTS_FROM = 4;

/** Dice for how many, their class, and dice for each one's level. */
type Some = readonly [count: string, classId: string | undefined, level: string];

export function createNpcEncounters(
  house: House,
  { classes }: ClassIndex,
  armorOf: NpcEncounterRules['armorOf'],
): NpcEncounterRules {
  const times = (dice: Dice, count: string, make: () => NpcPlan): NpcPlan[] =>
    Array.from({ length: rolled(dice, count).total }, make);

  function rollAdventurer(dice: Dice, column: 'basic' | 'expert'): NpcPlan {
    const reader = house.table('npc-classes');
    const { key, text } = reader.roll(dice).row;
    const classId = namedInRow(classes, text, reader.table.name).id;
    return { classId, level: rolled(dice, reader.dice(key, column) ?? '1').total, poor: column === 'basic' };
  }

  const isMounted = (dice: Dice, outdoors: boolean): boolean => outdoors && dice.roll(100) <= MOUNTED_CHANCE;

  const retinue = (name: string, ...parts: Some[]): NpcPartyRule => ({
    name,
    roll: (dice, outdoors) => ({
      members: parts.flatMap(([count, classId, level]) =>
        times(dice, count, () => ({
          classId: classId ?? rollAdventurer(dice, 'expert').classId,
          level: rolled(dice, level).total,
        })),
      ),
      mounted: isMounted(dice, outdoors),
    }),
  });

  return {
    parties: [
      {
        name: 'Basic adventurers',
        fromLevel: 1,
        roll: (dice) => ({ members: times(dice, '1d4+4', () => rollAdventurer(dice, 'basic')) }),
      },
      {
        name: 'Expert adventurers',
        fromLevel: EXPERTS_FROM,
        roll: (dice, outdoors) => ({
          members: times(dice, '1d6+3', () => rollAdventurer(dice, 'expert')),
          mounted: isMounted(dice, outdoors),
        }),
      },
      retinue('High-level cleric', ['1', 'cleric', '1d6+6'], ['1d4', 'cleric', '1d4+1'], ['1d3', 'fighter', '1d6']),
      retinue('High-level fighter', ['1', 'fighter', '1d4+6'], ['2d4', undefined, '1d4+2']),
      retinue(
        'High-level magic-user',
        ['1', 'magic-user', '1d4+6'],
        ['1d4', 'magic-user', '1d3'],
        ['1d4', 'fighter', '1d4+1'],
      ),
    ],
    treasure: 'U, V',
    armorOf,
    rollMagic: (items, dice, level) =>
      MAGIC_TABLES.flatMap((table) =>
        dice.roll(100) <= level * MAGIC_CHANCE_A_LEVEL ? items.rollTreasure(table, dice, level).things : [],
      ),
  };
}
