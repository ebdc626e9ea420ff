import { hasProcedure, slotsAt } from '../../../../engine/party/classes';
import type { House } from '../../../api/game';
import type { PartyRules } from '../../../api/party';
import { npcArmor, npcArms } from '../../../kit/npc-arms';
import { classFigure, experienceOf, UNARMORED } from '../numbers';

/** From this level, those who wear chain mail can afford plate. */
const PLATE_FROM = 5;

export function createNpcs(house: House): PartyRules['npcs'] {
  return {
    topLevel: 6,
    numbers(rule, race, level) {
      const sides = Math.floor(rule.hitDice.reduce((sum, each) => sum + each) / rule.hitDice.length / 2) * 2;
      const hitDice = { count: level, bonus: 0 };
      const careers = [{ rule, level }];
      return {
        hitDice,
        hitPoints: `${level}d${sides}`,
        ...npcArms(house, rule, npcArmor(house, rule, level >= PLATE_FROM), UNARMORED),
        thac0: classFigure(house, careers, 'thac0'),
        save: classFigure(house, careers, 'save'),
        movement: String((race.movement ?? (hasProcedure(race, 'short-legs') ? 60 : 120)) / 10),
        speeds: { usual: race.movement ?? (hasProcedure(race, 'short-legs') ? 60 : 120) },
        // Each level of spells counts as a special ability.
        xp: experienceOf({
          id: '',
          name: '',
          routines: [],
          hitDice: { ...hitDice, stars: slotsAt(rule, level).length },
        }),
        filledIn: ['armorClass', 'thac0', 'save', 'xp'],
      };
    },
  };
}
