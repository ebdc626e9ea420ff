import { hasProcedure, slotsAt } from '../../../../engine/party/classes';
import type { PartyRules } from '../../../api/party';
import { npcArmor, npcArms } from '../../../kit/npc-arms';
import { classFigure, experienceOf, UNARMORED } from '../numbers';
import type { FirstQuestParts } from '../parts';

/** From this level, those who wear chain mail can afford plate. */
const PLATE_FROM = 5;

export function createNpcs({ house }: FirstQuestParts): PartyRules['npcs'] {
  return {
    topLevel: 6,
    numbers(rule, race, level) {
      const sides = Math.floor(rule.hitDice.reduce((sum, each) => sum + each) / rule.hitDice.length / 2) * 2;
      const hitDice = { count: level, bonus: 0 };
      const careers = [{ rule, level }];
      const feet = race.movement ?? (hasProcedure(race, 'short-legs') ? 60 : 120);
      return {
        hitDice,
        hitPoints: `${level}d${sides}`,
        ...npcArms(house, rule, npcArmor(house, rule, level >= PLATE_FROM), UNARMORED),
        thac0: classFigure(house, careers, 'thac0'),
        save: classFigure(house, careers, 'save'),
        movement: String(feet / 10),
        speeds: { usual: feet },
        // Each level of spells counts as a special ability.
        xp: experienceOf({ hitDice: { ...hitDice, stars: slotsAt(rule, level).length } }),
        filledIn: ['armorClass', 'thac0', 'save', 'xp'],
      };
    },
  };
}
