import { lookUp } from '../../../../engine/tables/look-up';
import type { Character } from '../../../../model/campaign/creature';
import type { House } from '../../../api/game';
import type { CastingRule, ClassRule } from '../../../api/party';
import { figures, numberInCell } from '../tables/cells';
import { INTELLIGENCE, WISDOM } from './ability-tables';
import { SPELL_SLOTS, WARRIOR_SLOTS } from './class-tables';
import { labelOf } from './house-rules';
import { scoresOf } from './profile';

const FAVOURITES = {
  cleric:
    'cure light wounds, bless, command, protection from evil, hold person, chant, find traps, prayer, dispel magic',
  druid: 'entangle, faerie fire, shillelagh, cure light wounds, barkskin, heat metal, call lightning, summon insects',
  'magic-user':
    'sleep, magic missile, charm person, read magic, shield, detect magic, shocking grasp, web, stinking cloud, mirror image, invisibility, fireball, lightning bolt, hold person, haste',
  illusionist: 'colour spray, phantasmal force, hypnotism, blindness, mirror image, blur, paralysation, fear',
};

/** A level before the first at which paladins and rangers cast. */
const WARRIORS_FROM = 7;

/** The spell lists of each class that has any. */
export function castingsUnder(house: House): Record<string, Pick<ClassRule, 'casting' | 'alsoCasting'>> {
  const [wisdom, intelligence, scores] = [lookUp(house, WISDOM), lookUp(house, INTELLIGENCE), scoresOf(house)];
  const list = (name: keyof typeof FAVOURITES, slots: number[][], book: number | null = null): CastingRule => ({
    ...{ list: name, slots, book },
    prepares: true,
    favourites: FAVOURITES[name].split(', '),
  });
  const own = (column: number): number[][] =>
    lookUp(house, SPELL_SLOTS)
      .rows.map((row) => figures(row[column]))
      .filter((slots, index) => index === 0 || slots.length > 0);
  const late = (column: number): number[][] => [
    ...Array.from({ length: WARRIORS_FROM }, () => []),
    ...lookUp(house, WARRIOR_SLOTS).rows.map((row) => figures(row[column])),
  ];
  const bonusFor = (ability: 'wis' | 'int', from: string) => (character: Character) => ({
    slots: figures(wisdom.row(scores(character, true)[ability] ?? 0)[2]),
    from: from + wisdom.note,
  });
  const study: CastingRule['study'] = (character) => {
    const [, chance, least] = intelligence.row(Math.max(9, scores(character, true).int ?? 9));
    return { chosen: numberInCell(least), chance: numberInCell(chance), rule: labelOf('spell-books') };
  };
  const devout = { bonus: bonusFor('wis', 'Wisdom') };
  const learned = {
    ...(house.on('cantrips') ? { cantrips: true } : { cantripsASlot: 4 }),
    ...(house.on('intelligence-bonus-spells') && { bonus: bonusFor('int', 'Intelligence') }),
    ...(house.on('spell-books') && { study }),
  };
  return {
    cleric: { casting: { ...list('cleric', own(0)), ...devout } },
    druid: { casting: { ...list('druid', own(1)), ...devout } },
    'magic-user': { casting: { ...list('magic-user', own(2), 4), ...learned } },
    illusionist: { casting: { ...list('illusionist', own(3), 3), ...learned } },
    paladin: { casting: { ...list('cleric', late(0)), behind: WARRIORS_FROM + 1 } },
    ranger: {
      casting: { ...list('druid', late(1)), behind: WARRIORS_FROM },
      alsoCasting: { ...list('magic-user', late(2), 2), behind: WARRIORS_FROM + 1 },
    },
  };
}
