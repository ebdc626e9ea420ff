import type { Dice } from '../../../../dice/source';
import { namedInRow } from '../../../../engine/parsing/npcs';
import { rolled } from '../../../../engine/party/chance';
import type { ClassIndex } from '../../../api/classes';
import type { House } from '../../../api/game';
import type { NpcEncounterRules, NpcPartyRule, NpcPlan } from '../../../api/party';

const PARTY_SIZE = 9;
const LAST_LEVEL_WITH_HIRELINGS = 3;
const DEMI_HUMAN_CHANCE = 20;
const MAGIC_LISTS = [1, 2, 3, 4];
const SWORN_TO_GOOD = ['paladin', 'ranger'];

/** An edited table may allow too few of every class, so a class is rolled again only so often. */
const MOST_TRIES = 20;

/** The dungeon levels, the first of them, and the level of the characters who are met there. */
const DEPTHS = [
  ['level 1', 1, '1'],
  ['level 2', 2, '2'],
  ['level 3', 3, '3'],
  ['level 4', 4, '4'],
  ['levels 5 to 12', 5, '1d6+6'],
  ['level 13 or deeper', 13, '1d6+10'],
] as const;

function areAtOdds(one: string, other: string): boolean {
  return [one, other].includes('assassin') && [one, other].some((classId) => SWORN_TO_GOOD.includes(classId));
}

export function createNpcEncounters(
  house: House,
  { classes, races }: ClassIndex,
  armorOf: NpcEncounterRules['armorOf'],
): NpcEncounterRules {
  function rollClass(dice: Dice, members: readonly NpcPlan[], tries = 1): string {
    const reader = house.table('npc-classes');
    const { key, text } = reader.roll(dice).row;
    const { id } = namedInRow(classes, text, reader.table.name);
    const hasRoom = members.filter(({ classId }) => classId === id).length < reader.number(key, 'most');
    const fits = hasRoom && !members.some(({ classId }) => areAtOdds(classId, id));
    return fits || tries >= MOST_TRIES ? id : rollClass(dice, members, tries + 1);
  }

  const parties = DEPTHS.map(([where, fromLevel, level]): NpcPartyRule => ({
    name: `Adventurers of dungeon ${where}`,
    fromLevel,
    roll(dice) {
      const members: NpcPlan[] = [];
      const leaders = rolled(dice, '1d4+1').total;
      while (members.length < leaders)
        members.push({ classId: rollClass(dice, members), level: rolled(dice, level).total });
      if (fromLevel <= LAST_LEVEL_WITH_HIRELINGS)
        return { members, followers: { id: 'man-at-arms', count: PARTY_SIZE - leaders } };
      while (members.length < PARTY_SIZE) {
        const master = members[members.length % leaders]?.level ?? 1;
        members.push({ classId: rollClass(dice, members), level: 2 * Math.floor(master / 3) });
      }
      return { members };
    },
  }));

  return {
    parties,
    armorOf,
    rollMagic(items, dice, level) {
      const chances = house.table('npc-magic');
      return MAGIC_LISTS.flatMap((list) => {
        const chance = chances.number(level, `chance ${list}`);
        const rolls = chance > 0 && dice.roll(100) <= chance ? chances.number(level, `rolls ${list}`) : 0;
        const rows = Array.from({ length: rolls }, () => house.table(`npc-magic-${list}`).roll(dice).row.text);
        return rows.flatMap((row) =>
          row.split(';').flatMap((each) => (each.trim() ? items.make(each.trim(), dice) : [])),
        );
      });
    },
    rollRace(dice, inTown) {
      if (!inTown && dice.roll(100) > DEMI_HUMAN_CHANCE) return undefined;
      const reader = house.table(inTown ? 'town-races' : 'npc-races');
      return namedInRow(races, reader.roll(dice).row.text, reader.table.name).id;
    },
  };
}
