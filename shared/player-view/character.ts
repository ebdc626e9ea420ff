import { wornOf } from '../engine/items/carrying';
import { isArms } from '../engine/items/variants';
import type { Character } from '../model/campaign/creature';
import { type Item, itemSchema } from '../model/content/item';

/** Until an item is identified, the player gets only what anyone could tell by looking at it. */
function itemForPlayer(item: Item): Item {
  const mind = item.mind?.known ? item.mind : undefined;
  const map = item.map?.known ? { treasure: item.map.treasure, place: item.map.place } : undefined;
  if (item.face === undefined) return { ...item, notes: undefined, mind, map };
  const { id, face, base, kind, count, worn, weight, protection, damage, thrownDamage, fires, grip, broken } = item;
  // The base of a potion or a ring would say which it is.
  const plain = {
    base: isArms(item) ? base : undefined,
    kind,
    count,
    worn,
    weight,
    protection,
    damage,
    thrownDamage,
    fires,
    grip,
    broken,
  };
  return itemSchema.parse({
    id,
    name: face,
    face,
    tags: item.tags?.filter((tag) => tag !== 'magic'),
    ...plain,
    mind,
    map,
  });
}

/**
 * A character as its player knows it, from which the printed sheet works out its numbers. A passing effect or a curse
 * would show in those, so only the lasting changes stay.
 */
export function characterForPlayer(character: Character): Character {
  const wielded = wornOf(character, 'weapon');
  return {
    ...character,
    weapon: wielded?.face ? { ...character.weapon, name: wielded.face } : character.weapon,
    notes: '',
    gear: character.gear.map(itemForPlayer),
    conditions: character.conditions.filter(({ rounds, tags }) => rounds === null && !tags?.includes('curse')),
  };
}
