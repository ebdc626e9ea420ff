import { listed } from '../../base/words';
import type { Character } from '../../model/campaign/creature';
import { FISTS, type Item } from '../../model/content/item';
import type { RollContext } from '../../rules/api/context';
import { hasTag, isWearable, putOn, shownName, takeOff, wornOf } from './carrying';

/** A dropped item stays on the sheet, marked as thrown, so that it can be gathered later. */
export function dropItem(owner: Character, item: Item): void {
  takeOff(owner, item);
  item.thrown = true;
}

function isTwin(one: Item, other: Item): boolean {
  return (
    one.base === other.base &&
    one.bonus === other.bonus &&
    (['silver', 'cold iron'] as const).every((metal) => hasTag(one, metal) === hasTag(other, metal))
  );
}

/** Drops the thrown weapon and draws another: one like it if there is one, or else a melee weapon. */
export function throwWeapon({ log }: RollContext, thrower: Character, weapon: Item): void {
  if (hasTag(weapon, 'returning')) return;
  dropItem(thrower, weapon);
  const left = thrower.gear.filter((item) => item.kind === 'weapon' && !item.thrown && !item.fires && isWearable(item));
  const twin = left.find((item) => isTwin(item, weapon));
  const next = twin ?? left.find(({ face }) => face === undefined);
  if (next) {
    if (twin) next.grip = 'thrown';
    else delete next.grip;
    putOn(thrower, next);
  }
  log?.({
    kind: 'item',
    who: thrower.name,
    did: next ? 'draws' : 'is empty-handed',
    what: next && `${twin ? 'another' : 'the'} ${shownName(next)}`,
    why: `the ${shownName(weapon)} lies where it fell`,
  });
}

export function gatherThrown({ log }: RollContext, owner: Character): void {
  const lying = owner.gear.filter(({ thrown }) => thrown);
  if (lying.length === 0) return;
  for (const item of lying) delete item.thrown;
  const weapon = lying.find((item) => item.kind === 'weapon' && isWearable(item));
  if (weapon && !wornOf(owner, 'weapon') && owner.weapon.base === FISTS) putOn(owner, weapon);
  log?.({ kind: 'item', who: owner.name, did: 'gathers', what: listed(lying.map(shownName)) });
}
