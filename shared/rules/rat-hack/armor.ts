import type { Creature, Stats } from '../../campaign/creature';
import { plainDice } from '../../dice/expression';
import { explainRoll, roll } from '../../dice/roll';
import { InputError } from '../../errors';
import { signed } from '../../words';
import { type ArmorPiece, readArmorPieces } from '../core/armor-words';
import { smallerDie } from '../core/usage-die';
import type { Scene } from '../ruleset';
import { fixedSoak } from './numbers';

export const ARMOR: readonly (ArmorPiece & { readonly protection: number })[] = [
  { name: 'none', pattern: /none|no|robes?|unarmou?red/, protection: 0 },
  { name: 'gambeson', pattern: /gambeson|padded/, protection: 4 },
  { name: 'leather', pattern: /leather/, protection: 6 },
  { name: 'plate', pattern: /plate(?: ?(?:&|and)? ?mail)?/, protection: 10 },
  { name: 'chain mail', pattern: /chain ?(?:mail)?|mail/, protection: 8 },
  { name: 'large shield', pattern: /large shield/, protection: 2, shield: true },
  { name: 'small shield', pattern: /(?:small )?shield/, protection: 1, shield: true },
];

const HOLDS_UNDER = 10;

export function readArmor(text: string): Stats {
  if (/^(?:ac|armou?r class)\b/i.test(text)) {
    throw new InputError('The Rat Hack has no armour class. Name the armour, such as leather, or give its die.');
  }
  const [stated = '', die, bonus, flat] = /^(?:armou?r ?)?(?:1?d(\d+)(?: ?([+-] ?\d+))?|(\d+))/i.exec(text) ?? [];
  const stats = { armorDie: Number(die ?? 0), soak: Number(bonus?.replace(' ', '') ?? flat ?? 0), shield: 0 };
  for (const { piece, magic } of readArmorPieces(text.slice(stated.length), ARMOR)) {
    if (piece.shield) stats.shield = piece.protection + magic;
    else if (!stated) [stats.armorDie, stats.soak] = [piece.protection, magic];
  }
  return stats;
}

export function describeSoak(creature: Creature): string {
  const { armorDie } = creature.stats;
  const fixed = fixedSoak(creature);
  return armorDie ? `d${armorDie}${fixed === 0 ? '' : signed(fixed)}` : String(fixed);
}

function testWear(scene: Scene, { stats }: Creature, sides: number): string {
  const rolled = roll(plainDice(1, 20), scene.hand);
  const tested = `wear ${explainRoll(rolled)}`;
  if (rolled.total < HOLDS_UNDER) return `${tested}, it holds`;
  stats.armorDie = smallerDie(sides);
  if (stats.armorDie > 0) return `${tested}, now d${stats.armorDie}`;
  stats.soak = 0;
  return `${tested}, it is ruined`;
}

export function soak(scene: Scene, creature: Creature, damage: number): { damage: number; why: string } {
  const sides = creature.stats.armorDie ?? 0;
  const fixed = fixedSoak(creature);
  if (damage <= 0 || sides === 0) {
    return { damage: Math.max(0, damage - fixed), why: damage > 0 && fixed !== 0 ? ` − ${fixed} armour` : '' };
  }
  const rolled = roll(plainDice(1, sides, fixed), scene.hand);
  // The die has soaked its highest value only when it shows it and the blow was at least that heavy.
  const strained = rolled.total - fixed === sides && damage >= sides;
  const wear = strained ? ` · ${testWear(scene, creature, sides)}` : '';
  return { damage: Math.max(0, damage - rolled.total), why: ` − armour ${explainRoll(rolled)}${wear}` };
}
