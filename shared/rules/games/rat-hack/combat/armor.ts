import { InputError } from '../../../../base/errors';
import { signed } from '../../../../base/words';
import { plainDice } from '../../../../dice/expression';
import { explainRoll, roll, type Roll } from '../../../../dice/roll';
import { sumOf } from '../../../../engine/combat/d20';
import { modifiersOn } from '../../../../engine/effects/traits';
import { wornOf } from '../../../../engine/items/carrying';
import { smallerDie } from '../../../../engine/items/usage-die';
import { type Creature, type Foe, isFoe, type Stats } from '../../../../model/campaign/creature';
import type { Item, ItemTemplate } from '../../../../model/content/item';
import type { RollContext } from '../../../api/context';
import type { GameParts, House } from '../../../api/game';
import { readArmorPieces } from '../../../kit/parsing/armor';
import { ARMOR_POOL } from '../house-rules';
import { armorByHitDice, armorNote, MOST_MONSTER_ARMOR } from '../numbers';

const HOLDS_UNDER = 10;

export function readArmor(house: House, text: string): Stats {
  if (/^(?:ac|armou?r class)\b/i.test(text)) {
    throw new InputError('The Rat Hack has no armour class. Name the armour, such as leather, or give its die.');
  }
  const [stated = '', die, bonus, flat] = /^(?:armou?r ?)?(?:1?d(\d+)(?: ?([+-] ?\d+))?|(\d+))/i.exec(text) ?? [];
  const stats = { armorDie: Number(die ?? 0), soak: Number(bonus?.replace(' ', '') ?? flat ?? 0), shield: 0 };
  for (const { entry, protection, magic } of readArmorPieces(house, text.slice(stated.length))) {
    if (entry.kind === 'shield') stats.shield = protection + magic;
    else if (!stated) [stats.armorDie, stats.soak] = [protection, magic];
  }
  return stats;
}

/** The die that a suit rolls now, after wear. */
export function dieOf({ protection = 0, wear = 0 }: ItemTemplate): number {
  let sides = protection;
  for (let step = 0; step < wear && sides > 0; step++) sides = smallerDie(sides);
  return sides;
}

/** The suit whose die is rolled, unless a die has been typed. */
function suitOf(creature: Creature): Item | undefined {
  return isFoe(creature) || creature.stats.armorDie !== undefined ? undefined : wornOf(creature, 'armor');
}

function armorDieOf(parts: GameParts, creature: Creature): number {
  const suit = suitOf(creature);
  return suit ? dieOf(parts.house.editedItem(suit)) : (creature.stats.armorDie ?? 0);
}

/** A monster's natural armour. With its shield it cannot pass the limit, unless the referee types a number. */
export function naturalArmorOf(parts: GameParts, foe: Foe): number {
  const { soak, shield = 0 } = foe.stats;
  return soak ?? Math.max(0, Math.min(MOST_MONSTER_ARMOR - shield, armorByHitDice(parts.house, foe)));
}

/** Armour that needs no roll. `tags` are those of the attack and the attacker. */
function fixedSoak(parts: GameParts, creature: Creature, tags: readonly string[] = []): number {
  const held = isFoe(creature) ? undefined : wornOf(creature, 'shield');
  const {
    soak = isFoe(creature) ? naturalArmorOf(parts, creature) : (suitOf(creature)?.bonus ?? 0),
    shield = ((held && parts.house.editedItem(held).protection) ?? 0) + (held?.bonus ?? 0),
  } = creature.stats;
  return soak + shield + sumOf(modifiersOn(parts.traitsOf(creature), 'armor', tags));
}

/** Takes what was soaked off a monster's armour, and then off its shield. Returns what is left of both. */
function spendArmor(parts: GameParts, foe: Foe, points: number): number {
  const hide = naturalArmorOf(parts, foe);
  foe.stats.soak = Math.max(0, hide - points);
  if (foe.stats.shield) foe.stats.shield = Math.max(0, foe.stats.shield - Math.max(0, points - hide));
  return foe.stats.soak + (foe.stats.shield ?? 0);
}

export function describeSoak(parts: GameParts, creature: Creature): string {
  const armorDie = armorDieOf(parts, creature);
  const fixed = fixedSoak(parts, creature);
  return armorDie ? `d${armorDie}${fixed === 0 ? '' : signed(fixed)}` : String(fixed);
}

function testWear(context: RollContext, creature: Creature, sides: number): string {
  const rolled = roll(plainDice(1, 20), context.rollerDice);
  const tested = `wear ${explainRoll(rolled)}`;
  if (rolled.total < HOLDS_UNDER) return `${tested}, it holds`;
  const left = smallerDie(sides);
  const suit = suitOf(creature);
  if (suit) Object.assign(suit, { wear: (suit.wear ?? 0) + 1 }, left === 0 && { broken: 'ruined', worn: false });
  else Object.assign(creature.stats, { armorDie: left }, left === 0 && { soak: 0 });
  return left > 0 ? `${tested}, now d${left}` : `${tested}, it is ruined`;
}

/** Poor armour rolls its highest face again, and good armour its lowest. The second roll stands. */
function rollArmor(
  context: RollContext,
  creature: Creature,
  sides: number,
  fixed: number,
): { rolled: Roll; why: string } {
  const quality = suitOf(creature)?.quality;
  const first = roll(plainDice(1, sides, fixed), context.rollerDice);
  if (!quality || first.total - fixed !== (quality === 'poor' ? sides : 1))
    return { rolled: first, why: explainRoll(first) };
  const rolled = roll(first.expression, context.rollerDice);
  return { rolled, why: `${explainRoll(rolled)} (${quality}, so a ${first.total - fixed} was rolled again)` };
}

/** Its armour's die, and the part that needs no roll. */
export function armorOf(
  parts: GameParts,
  creature: Creature,
  tags: readonly string[] = [],
): { sides: number; fixed: number } {
  return { sides: armorDieOf(parts, creature), fixed: fixedSoak(parts, creature, tags) };
}

/** `pierce` is the points of armour that the weapon ignores. */
export function soak(
  parts: GameParts,
  context: RollContext,
  creature: Creature,
  damage: number,
  pierce = 0,
  { sides, fixed } = armorOf(parts, creature),
): { damage: number; why: string } {
  if (damage <= 0) return { damage: 0, why: '' };
  /** `source` follows the points stopped in the log. It is null where there is no armour to speak of. */
  const after = (points: number, source: string | null): { damage: number; why: string } => {
    const pierced = Math.min(pierce, Math.max(0, points));
    const left = Math.max(0, damage - Math.max(0, points) + pierced);
    if (source === null || context.log === null) return { damage: left, why: '' };
    const stops = left === 0 ? `all ${damage}` : `${damage - left} of ${damage}`;
    return {
      damage: left,
      why: ` · armour stops ${stops} damage${source}${pierced > 0 ? `, as ${pierced} is pierced` : ''}`,
    };
  };
  if (sides === 0) {
    const note = context.log ? armorNote(parts.house, creature) : '';
    const soaked = after(fixed, fixed > 0 || note ? note : null);
    if (fixed <= 0 || !isFoe(creature) || !parts.house.on(ARMOR_POOL.id)) return soaked;
    return { ...soaked, why: `${soaked.why} · ${spendArmor(parts, creature, damage - soaked.damage)} armour left` };
  }
  const { rolled, why } = rollArmor(context, creature, sides, fixed);
  const soaked = after(rolled.total, ` (armour roll: ${why})`);
  // The die has soaked its highest value only when it shows it and the blow was at least that heavy.
  const strained = rolled.total - fixed === sides && damage >= sides;
  return strained ? { ...soaked, why: `${soaked.why} · ${testWear(context, creature, sides)}` } : soaked;
}
