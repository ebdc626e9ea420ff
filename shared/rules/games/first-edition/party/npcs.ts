import { hasProcedure } from '../../../../engine/party/classes';
import type { NpcEncounterRules, PartyRules } from '../../../api/party';
import { npcArmor, npcArms } from '../../../kit/npc-arms';
import { UNARMORED } from '../numbers';
import type { FirstEditionParts } from '../parts';
import { createNpcEncounters } from './npc-parties';

/** From this level, those who wear chain mail can afford plate. */
const PLATE_FROM = 5;

export function createNpcs({ house, index, numbers }: FirstEditionParts): PartyRules['npcs'] {
  const armorOf: NpcEncounterRules['armorOf'] = (rule, level) => npcArmor(house, rule, level >= PLATE_FROM);
  return {
    topLevel: 20,
    encounters: createNpcEncounters(house, index, armorOf),
    numbers(rule, race, level) {
      const { hitDie, firstHitDice = 1, lastHitDie = level, laterHitPoints = 0 } = rule;
      const dice = Math.min(level, lastHitDie) + firstHitDice - 1;
      const fixed = Math.max(0, level - lastHitDie) * laterHitPoints;
      // A stat block names the first class that has the same table of saves, so a paladin's says "Fighter".
      const savesAs = index.classes.find(({ saves }) => saves === rule.saves) ?? rule;
      return {
        hitDice: { count: level, bonus: 0 },
        hitPoints: `${Math.max(1, dice)}d${hitDie}${fixed > 0 ? `+${fixed}` : ''}`,
        ...npcArms(house, rule, armorOf(rule, level), UNARMORED),
        movement: `${race.movement ?? 120} ft`,
        speeds: { usual: race.movement ?? 120 },
        // It attacks and saves by class, though it is stored as a monster.
        thac0: numbers.bestColumn([{ rule, level }]).thac0,
        saveAs: `${savesAs.name} ${level}`,
        saveClasses: [{ classId: savesAs.id, level }],
        ...(hasProcedure(rule, 'open-hand') && { armorClass: { descending: house.table('monk').number(level, 'ac') } }),
      };
    },
  };
}
