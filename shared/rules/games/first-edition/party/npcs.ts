import type { Monster } from '../../../../model/content/monster';
import type { ClassRule } from '../../../api/classes';
import type { House } from '../../../api/game';
import type { PartyRules } from '../../../api/party';
import { readArmor } from '../items/armor';
import { WEAPONS } from '../items/weapons';

/** How somebody of this class and level fights. */
export type NpcNumbers = (rule: ClassRule, level: number) => Partial<Monster>;

/** From this level, those who wear chain mail can afford plate. */
const PLATE_FROM = 5;

export function npcsUnder(house: House, fighting?: NpcNumbers): PartyRules['npcs'] {
  return {
    topLevel: 14,
    numbers(rule, race, level) {
      const { shopping = [], weapons, hitDie, firstHitDice = 1, lastHitDie = level, laterHitPoints = 0 } = rule;
      const armor = [/mail|leather/, /shield/]
        .flatMap((kind) => shopping.find((name) => kind.test(name)) ?? [])
        .map((name) => (name === 'chain mail' && level >= PLATE_FROM ? 'plate mail' : name));
      const dice = Math.min(level, lastHitDie) + firstHitDice - 1;
      const fixed = Math.max(0, level - lastHitDie) * laterHitPoints;
      const [weapon = 'staff'] = weapons;
      return {
        hitDice: { count: level, bonus: 0 },
        hitPoints: `${Math.max(1, dice)}d${hitDie}${fixed > 0 ? `+${fixed}` : ''}`,
        armorClass: {
          descending: readArmor(armor.join(' and '), house).armorClass ?? 10,
          note: armor.join(' and ') || undefined,
        },
        routines: WEAPONS.filter(({ name }) => name === weapon).map(({ name, damage }) => [{ name, damage }]),
        movement: `${race.movement ?? 120} ft`,
        speeds: { usual: race.movement ?? 120 },
        ...fighting?.(rule, level),
      };
    },
  };
}
