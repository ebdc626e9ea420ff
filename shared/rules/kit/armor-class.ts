import { sumOf } from '../../engine/combat/d20';
import { modifiersOn, valuesOf } from '../../engine/effects/traits';
import { wornOf } from '../../engine/items/carrying';
import type { Character, Stats } from '../../model/campaign/creature';
import type { TraitSource } from '../../model/content/effect';
import type { House } from '../api/game';
import { readArmorPieces } from './parsing/armor';

/** How much worn armour and a shield lower armour class. Against an attack that ignores metal, a metal piece gives only its magic bonus. */
export function protectionWorn(house: House, character: Character, tags: readonly string[]): number {
  const shield = tags.includes('ignores-shield') ? undefined : wornOf(character, 'shield');
  return [wornOf(character, 'armor'), shield].reduce((sum, piece) => {
    const bypassed = tags.includes('ignores-metal') && piece?.tags?.includes('metal');
    return sum + (bypassed ? 0 : ((piece && house.editedItem(piece).protection) ?? 0)) + (piece?.bonus ?? 0);
  }, 0);
}

/** A descending armour class after wards and modifiers. `tags` are those of the attack and the attacker. */
export function modifiedArmorClass(own: number, sources: readonly TraitSource[], tags: readonly string[]): number {
  const bounds = valuesOf(sources, 'armorClass');
  const warded = Math.min(
    bounds.findLast(({ fixed }) => fixed !== undefined)?.fixed ?? own,
    ...bounds.flatMap(({ atWorst }) => atWorst ?? []),
  );
  const modified = warded - sumOf(modifiersOn(sources, 'armor', tags));
  return Math.max(modified, ...bounds.flatMap(({ atBest }) => atBest ?? []));
}

/** Reads a typed armour class, or else the names of armour. `descending` converts a typed number to the stored scale. */
export function readArmorClass(
  house: House,
  text: string,
  unarmored: number,
  descending = (typed: number): number => typed,
): Stats {
  const [stated = '', number] = /^(?:ac|armou?r(?: class)?)? ?(-?\d+)\b/i.exec(text) ?? [];
  const worn = readArmorPieces(house, text.slice(stated.length));
  const protection = worn.reduce((sum, piece) => sum + piece.protection + piece.magic, 0);
  return { armorClass: stated ? descending(Number(number)) : unarmored - protection };
}
