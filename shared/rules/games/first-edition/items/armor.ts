import type { Stats } from '../../../../model/campaign/creature';
import type { ItemTemplate } from '../../../../model/content/item';
import { readArmorClass } from '../../../kit/armor-class';
import type { ArmorPiece } from '../../../kit/armor-words';
import { BY_THE_BOOK } from '../../../kit/by-the-book';
import { piecesUnder } from '../../../kit/gear-tables';

export const UNARMORED = 10;

interface Armor extends ArmorPiece {
  readonly protection: number;
  readonly gold: number;
  readonly pounds: number;
  /** The most that its wearer moves in a round. */
  readonly feet?: number;
  readonly metal: boolean;
}

function suit(name: string, pattern: RegExp, armorClass: number, gold: number, pounds: number, feet: number): Armor {
  return { name, pattern, protection: UNARMORED - armorClass, gold, pounds, feet, metal: !/padded|leather/.test(name) };
}

function shield(name: string, pattern: RegExp, gold: number, pounds: number): Armor {
  return { name, pattern, protection: 1, gold, pounds, shield: true, metal: !name.includes('wooden') };
}

/** A name that holds another comes before it. */
export const ARMOR: readonly Armor[] = [
  suit('padded', /padded/, 8, 4, 10, 90),
  suit('studded leather', /studded(?: leather)?/, 7, 15, 20, 90),
  suit('leather', /leather/, 8, 5, 15, 120),
  suit('ring mail', /ring ?(?:mail)?/, 7, 30, 25, 90),
  suit('scale mail', /scale ?(?:mail)?/, 6, 45, 40, 60),
  suit('splint mail', /splint(?:ed)? ?(?:mail)?/, 4, 80, 40, 60),
  suit('banded mail', /banded ?(?:mail)?/, 4, 90, 35, 90),
  suit('plate mail', /plate ?(?:mail)?/, 3, 400, 45, 60),
  suit('chain mail', /chain ?(?:mail)?|mail/, 5, 75, 30, 90),
  shield('wooden shield', /(?:small )?wooden shield/, 1, 3),
  shield('large shield', /large shield/, 15, 10),
  shield('small shield', /(?:small )?shield/, 10, 5),
];

export const ARMOR_BY_PROTECTION = ARMOR.toSorted(
  (a, b) => Number(a.shield ?? 0) - Number(b.shield ?? 0) || a.protection - b.protection || a.gold - b.gold,
);

const ROBES = { name: 'robes', pattern: /robes?|none|no|unarmou?red/, protection: 0 };

export function armorWare({ name, gold, protection, pounds, metal, shield }: Armor): ItemTemplate {
  const tags = [...(metal ? ['metal'] : []), ...(name === 'plate mail' ? ['plate'] : [])];
  return { name, base: name, kind: shield ? 'shield' : 'armor', value: gold, protection, weight: pounds, tags };
}

/** Where no armour is named, the number is left to Dexterity or a monk's level. */
export function readArmor(text: string, house = BY_THE_BOOK): Stats {
  const stats = readArmorClass(text, [...piecesUnder(house, ARMOR), ROBES], UNARMORED);
  return stats.armorClass === UNARMORED && !/\d/.test(text) ? {} : stats;
}
