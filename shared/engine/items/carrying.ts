import { grouped } from '../../base/words';
import type { Character } from '../../model/campaign/creature';
import { ANY_WEAPON, FISTS, type Holdings, type Item, itemSchema, type ItemTemplate } from '../../model/content/item';
import { guessItem } from '../../packs/guess/item';
import { removeCondition } from '../effects/conditions';

export const RELOADING = 'reloading';

/** How many items of each kind can be in use at once. */
const ROOM_FOR: Partial<Record<Item['kind'], number>> = { weapon: 1, armor: 1, shield: 1, ammunition: 1, ring: 2 };

export function bareHands(): Character['weapon'] {
  return { name: 'fists', ranged: false, base: FISTS };
}

export function hasTag({ tags }: Pick<ItemTemplate, 'tags'>, tag: string): boolean {
  return tags?.includes(tag) ?? false;
}

/** The name that the players know. */
export function shownName({ face, name }: ItemTemplate): string {
  return face ?? name;
}

export function withCount(name: string, count = 1): string {
  return count === 1 ? name : `${name} ×${grouped(count)}`;
}

/** Reveals an item's true name to the players. */
export function identify(item: Item): void {
  delete item.face;
  delete item.baffled;
}

export function mend(item: Item): void {
  delete item.broken;
  delete item.wear;
  delete item.eaten;
}

export function isWearable(item: ItemTemplate): boolean {
  if (item.broken || hasTag(item, 'pocket')) return false;
  return (
    ROOM_FOR[item.kind ?? 'gear'] !== undefined ||
    Boolean(item.traits ?? item.curse ?? item.stops) ||
    hasTag(item, 'apparel')
  );
}

export function isInUse(item: Item): boolean {
  return !item.broken && item.count > 0 && (item.worn || hasTag(item, 'pocket'));
}

export function wornOf({ gear }: Holdings, kind: Item['kind']): Item | undefined {
  return gear.find((item) => item.kind === kind && isInUse(item));
}

export function isRanged({ fires, grip }: Pick<Item, 'fires' | 'grip'>): boolean {
  return fires !== undefined || grip === 'thrown';
}

export function inHand(weapon: Item): Character['weapon'] {
  return { name: shownName(weapon), ranged: isRanged(weapon), base: weapon.base ?? ANY_WEAPON };
}

export function takeOff(character: Character, item: Item): void {
  if (item.worn && item.kind === 'weapon') {
    character.weapon = bareHands();
    removeCondition(character, RELOADING);
  }
  item.worn = false;
}

/** Wears or wields an item. Returns the items that were taken off to make room. */
export function putOn(character: Character, item: Item): Item[] {
  const sameKind = character.gear.filter((other) => other.worn && other.kind === item.kind && other.id !== item.id);
  const surplus = Math.max(0, sameKind.length + 1 - (ROOM_FOR[item.kind] ?? Infinity));
  const displaced = sameKind.toSorted((a, b) => Number(a.curse?.awake ?? 0) - Number(b.curse?.awake ?? 0));
  displaced.length = surplus;
  for (const other of displaced) takeOff(character, other);
  item.worn = true;
  delete item.thrown;
  if (item.curse?.wakes === 'worn') item.curse.awake = true;
  if (item.kind === 'weapon') character.weapon = inHand(item);
  return displaced;
}

/** Changes the weapon in hand. A carried weapon is drawn if it has the chosen name, or else the same base and tags. */
export function takeUp(character: Character, weapon: Character['weapon']): void {
  const weapons = character.gear.filter(({ kind }) => kind === 'weapon');
  for (const item of weapons) item.worn = false;
  character.weapon = weapon;
  const whole = weapons.filter(({ broken }) => !broken);
  const carried =
    whole.find(({ name }) => name === weapon.name) ??
    whole.find((item) => item.base === weapon.base && (weapon.tags ?? []).every((tag) => hasTag(item, tag)));
  if (carried) putOn(character, carried);
}

/** Items that are worn or have charges do not stack. */
function stacks({ kind, charges, curse, traits, map }: Item): boolean {
  const single = ['weapon', 'armor', 'shield', 'ring', 'scroll'].includes(kind);
  return !single && [charges, curse, traits, map].every((part) => part === undefined);
}

const PILED_BY = ['name', 'base', 'kind', 'face', 'value', 'bonus', 'notes', 'usageDie', 'daysLeft', 'broken'] as const;

/** Adds a copy of an item to a character or a hoard, stacking it with identical ones. */
export function stow({ gear }: Holdings, template: ItemTemplate): Item {
  const id = String(gear.reduce((last, held) => Math.max(last, Number(held.id)), 0) + 1);
  const item = itemSchema.parse({ ...(template.base === undefined ? guessItem(template) : template), id, worn: false });
  const pile = stacks(item) && gear.find((held) => stacks(held) && PILED_BY.every((key) => held[key] === item[key]));
  if (pile) pile.count += item.count;
  else if (stacks(item) || item.count <= 1) gear.push(item);
  else
    for (let n = 0; n < item.count; n++) gear.push(itemSchema.parse({ ...item, id: String(Number(id) + n), count: 1 }));
  return pile || (gear.at(-1) ?? item);
}

export function give(character: Character, template: ItemTemplate, { worn = false } = {}): Item {
  const item = stow(character, template);
  if (worn && isWearable(item)) putOn(character, item);
  if (item.curse && hasTag(item, 'pocket')) item.curse.awake = true;
  return item;
}

/** Reduces an item's count, and removes the item when none is left. */
export function useUp(holder: Holdings | Character, item: Item, count = 1): void {
  item.count = Math.max(0, item.count - count);
  if (item.count > 0) return;
  if ('weapon' in holder) takeOff(holder, item);
  holder.gear = holder.gear.filter(({ id }) => id !== item.id);
}
