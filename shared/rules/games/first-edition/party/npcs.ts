import { lookUp } from '../../../../engine/tables/look-up';
import type { Monster } from '../../../../model/content/monster';
import type { House } from '../../../api/game';
import type { PartyRules } from '../../../api/party';
import { readArmor } from '../items/armor';
import { WEAPONS } from '../items/weapons';
import { numberInCell } from '../tables/cells';
import { CLASS_FIGURES } from './class-tables';
import { baseOf } from './classes';
import type { ClassLevel } from './profile';

/** How somebody of these levels fights, so armed. */
export type NpcNumbers = (levels: ClassLevel[], armor: string[], weapon: string) => Partial<Monster>;

/** From this level, those who wear chain mail can afford plate. */
const PLATE_FROM = 5;
const SHORT = ['dwarf', 'gnome', 'halfling'];

export function npcsUnder(house: House, fighting?: NpcNumbers): PartyRules['npcs'] {
  const table = lookUp(house, CLASS_FIGURES);
  return {
    topLevel: 14,
    numbers(rule, race, level) {
      const [, first, last, later] = table.row(baseOf(rule));
      const { shopping = [], weapons, hitDice } = rule;
      const armor = [/mail|leather/, /shield/]
        .flatMap((kind) => shopping.find((name) => kind.test(name)) ?? [])
        .map((name) => (name === 'chain mail' && level >= PLATE_FROM ? 'plate mail' : name));
      const dice = Math.min(level, numberInCell(last)) + numberInCell(first) - 1;
      const fixed = Math.max(0, level - numberInCell(last)) * numberInCell(later);
      const [weapon = 'staff'] = weapons;
      return {
        hitDice: { count: level, bonus: 0 },
        hitPoints: `${Math.max(1, dice)}d${hitDice[0] ?? 6}${fixed > 0 ? `+${fixed}` : ''}`,
        armorClass: {
          descending: readArmor(armor.join(' and '), house).armorClass ?? 10,
          note: armor.join(' and ') || undefined,
        },
        routines: WEAPONS.filter(({ name }) => name === weapon).map(({ name, damage }) => [{ name, damage }]),
        movement: SHORT.includes(race) ? '90 ft' : '120 ft',
        speeds: { usual: SHORT.includes(race) ? 90 : 120 },
        ...fighting?.([{ classId: baseOf(rule), level }], armor, weapon),
      };
    },
  };
}
