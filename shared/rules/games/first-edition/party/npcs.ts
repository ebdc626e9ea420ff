import type { Monster } from '../../../../model/content/monster';
import type { ClassRule } from '../../../api/classes';
import type { House } from '../../../api/game';
import type { PartyRules } from '../../../api/party';
import { npcArmor, npcArms } from '../../../kit/npc-arms';
import { UNARMORED } from '../numbers';

/** How somebody of this class and level fights. */
export type NpcNumbers = (rule: ClassRule, level: number) => Partial<Monster>;

/** From this level, those who wear chain mail can afford plate. */
const PLATE_FROM = 5;

export function npcsUnder(house: House, fighting?: NpcNumbers): PartyRules['npcs'] {
  return {
    topLevel: 14,
    numbers(rule, race, level) {
      const { hitDie, firstHitDice = 1, lastHitDie = level, laterHitPoints = 0 } = rule;
      const dice = Math.min(level, lastHitDie) + firstHitDice - 1;
      const fixed = Math.max(0, level - lastHitDie) * laterHitPoints;
      return {
        hitDice: { count: level, bonus: 0 },
        hitPoints: `${Math.max(1, dice)}d${hitDie}${fixed > 0 ? `+${fixed}` : ''}`,
        ...npcArms(house, rule, npcArmor(house, rule, level >= PLATE_FROM), UNARMORED),
        movement: `${race.movement ?? 120} ft`,
        speeds: { usual: race.movement ?? 120 },
        ...fighting?.(rule, level),
      };
    },
  };
}
