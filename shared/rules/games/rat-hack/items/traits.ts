import { attackWithNamed } from '../../../../engine/items/arms';
import { wornOf } from '../../../../engine/items/carrying';
import { isBarred } from '../../../../engine/party/allowed-gear';
import { classIndexOf } from '../../../../engine/party/class-index';
import type { Character } from '../../../../model/campaign/creature';
import type { TraitModifier, TraitSource } from '../../../../model/content/effect';
import type { Item, ItemTemplate } from '../../../../model/content/item';
import { plainEntryOf } from '../../../../packs/item-entries';
import type { House } from '../../../api/game';
import type { Load } from '../../../api/items';
import { armorEntries } from '../../../kit/parsing/armor';
import { scoreOf } from '../numbers';

/** Armour that is only a number on the sheet counts as the listed piece that gives that number. */
function typedPiece({ content }: House, { stats }: Character, kind: ItemTemplate['kind']): ItemTemplate | undefined {
  const typed = kind === 'armor' ? stats.armorDie : kind === 'shield' ? stats.shield : undefined;
  if (!typed) return undefined;
  const [entry] = armorEntries(content.items)
    .filter((each) => each.kind === kind && (each.protection ?? 0) <= typed)
    .sort((a, b) => (b.protection ?? 0) - (a.protection ?? 0));
  return entry && { name: entry.name, base: entry.id, kind, tags: entry.tags, protection: entry.protection };
}

/** The worn arms and armour that the character's class does not allow. */
export function untrainedIn(house: House, character: Character): ItemTemplate[] {
  return (['weapon', 'armor', 'shield'] as const)
    .flatMap((kind) => wornOf(character, kind) ?? typedPiece(house, character, kind) ?? [])
    .filter((item) => plainEntryOf(house.content.items, item.base) && isBarred(classIndexOf(house), character, item));
}

/** A suit counts the sides of its die when new, however worn it is. */
export function armorPenalty(house: House, character: Character): number {
  return untrainedIn(house, character).reduce((sum, { protection = 0 }) => sum + protection, 0);
}

/** A quiver or a bag of gems is one item, however many are in it. */
function weightOf({ kind, count, weight = 1 }: Item): number {
  return kind === 'ammunition' || kind === 'valuable' ? weight : weight * count;
}

export function loadOf(character: Character): Load {
  const { gear } = character;
  // One of each sort of container helps, or else a heap of sacks would carry anything.
  const containers = new Map(gear.filter(({ carries }) => carries).map(({ base, carries = 0 }) => [base, carries]));
  const free = [...containers.values()].reduce((sum, more) => sum + more, scoreOf(character, 'str'));
  return { carried: gear.reduce((sum, item) => sum + weightOf(item), 0), free, most: free + scoreOf(character, 'con') };
}

/** The traits of the weapon in hand: its own, or the price list's for one that is only named on the sheet. */
export function weaponTags({ content }: House, character: Character): string[] {
  const { tags = [] } = wornOf(character, 'weapon') ?? attackWithNamed(content.items, character.weapon);
  return tags.includes('silver') && !tags.includes('magic') ? [...tags, 'magic'] : tags;
}

/** What these rules make of a character's gear, beyond each item's own traits. */
export function gearSources(house: House, character: Character): TraitSource[] {
  const sources: TraitSource[] = [];
  const add = (label: string, ...modifiers: TraitModifier[]): number => sources.push({ label, traits: { modifiers } });
  const weapon = wornOf(character, 'weapon');
  const value = -armorPenalty(house, character);
  const { carried, free, most } = loadOf(character);
  if (weaponTags(house, character).includes('short')) add('short weapon', { on: 'initiative', value: 1 });
  if (weapon?.grip === 'cramped') add('close quarters', { on: 'attack', edge: 'disadvantage' });
  if (value < 0) add('untrained armour', { on: 'attack', value }, { on: 'check', value, when: ['defence'] });
  if (carried > free) add('encumbered', { on: 'check', edge: 'disadvantage' });
  if (carried > most) sources.push({ label: 'overloaded', traits: { speed: 0 } });
  return sources;
}
