import { nameInSentence, slotsAt } from '../../../../engine/party/classes';
import { beginDay } from '../../../../engine/party/days';
import type { Ability } from '../../../../model/campaign/creature';
import type { NpcEncounterRules, PartyRules } from '../../../api/party';
import { npcArmor, npcArms } from '../../../kit/npc-arms';
import { partyClasses } from '../../../kit/features';
import { hiringOf, salesOf } from '../../../kit/markets';
import type { BasicParts } from '../parts';
import { REST_HERE } from '../lion-castle/resting';
import { RESTING } from '../lion-castle/house-rules';
import { UNARMORED } from '../numbers';
import { ALIGNMENTS } from '../traits';
import { createHirelings } from './hirelings';
import { createLevels } from './levels';
import { createNpcEncounters } from './npc-parties';
import { PROCEDURES } from './procedures';
import { READY } from './ready';
import { RESTS, createLocations } from './town';

const ABILITY_ORDER: readonly Ability[] = ['str', 'int', 'wis', 'dex', 'con', 'cha'];

/** From this level, those who wear chain mail have traded it for plate. */
const PLATE_FROM = 3;

function createNpcs({ house, numbers }: BasicParts): PartyRules['npcs'] {
  const armorOf: NpcEncounterRules['armorOf'] = (rule, level) => npcArmor(house, rule, level >= PLATE_FROM);
  return {
    topLevel: 14,
    encounters: createNpcEncounters(house, partyClasses(house).index, armorOf),
    numbers(rule, _race, level) {
      const armor = armorOf(rule, level);
      const suit = armor.find(({ kind }) => kind === 'armor');
      const dice = Math.min(level, rule.lastHitDie ?? level);
      const fixed = (level - dice) * (rule.laterHitPoints ?? 0);
      // Each two levels of spells count as a special ability.
      const stars = Math.ceil(slotsAt(rule, level).length / 2);
      const hitDice = { count: level, bonus: 0, ...(stars > 0 && { stars }) };
      const pace = suit ? (suit.tags?.includes('metal') ? 20 : 30) : 40;
      return {
        hitDice,
        hitPoints: `${dice}d${rule.hitDie}${fixed > 0 ? `+${fixed}` : ''}`,
        ...npcArms(house, rule, armor, UNARMORED),
        thac0: numbers.classThac0({ classId: rule.id, level }),
        saveAs: `${nameInSentence(rule)} ${level}`,
        saveClasses: [{ classId: rule.id, level }],
        movement: `${3 * pace}' (${pace}')`,
        speeds: { usual: 3 * pace },
        morale: { score: 9, scale: '2d6' },
        xp: numbers.experienceOf({ hitDice }),
        filledIn: ['armorClass', 'morale'],
      };
    },
  };
}

export function createParty(parts: BasicParts): PartyRules {
  const { house, abilityModifier } = parts;
  return {
    ...partyClasses(house),
    procedures: PROCEDURES,
    alignments: ALIGNMENTS,

    creation: {
      abilityDice: '3d6',
      abilityOrder: ABILITY_ORDER,
      arranging: '3d6 for each, in order.',
      money: '3d6x10',
      kit: [],
      skills: null,
      languages: {
        extra: ({ abilities: { int = 0 } }) => abilityModifier({ abilities: { int } }, 'int', 'tongues').value,
        examples: house
          .table('languages')
          .table.rows.map(({ text }) => text.trim().slice(0, 200))
          .filter(Boolean),
      },
      filledIn: 'The free first weapon is filled in.',
    },
    ready: READY,
    hirelings: createHirelings(parts),
    abilityGainUpTo: null,
    levelling: 'One more hit die is rolled, with Constitution. After level 9 the gain is fixed.',
    ...createLevels(parts),
    dividesByHeads: true,
    booksGrow: true,
    locations: createLocations(parts),
    markets: [
      hiringOf(house, 'mercenaries', ['dwarf', 'elf', 'orc', 'goblin']),
      hiringOf(house, 'specialists'),
      ...['mounts', 'vehicles', 'ships'].map((tableId) => salesOf(house, tableId)),
      ...['strongholds', 'fittings'].map((tableId) => salesOf(house, tableId, { worthADay: 500 })),
    ],
    rests: house.on(RESTING.id) ? [...RESTS, REST_HERE] : RESTS,
    npcs: createNpcs(parts),
    onDawn: beginDay,
  };
}
