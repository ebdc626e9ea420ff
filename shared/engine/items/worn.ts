import type { ClassIndex } from '../../rules/api/classes';
import { counted } from '../../base/words';
import type { Character, Creature } from '../../model/campaign/creature';
import type { CharacterState } from '../../model/campaign/creature-state';
import type { Power, TraitSource } from '../../model/content/effect';
import type { Item } from '../../model/content/item';
import type { Attack } from '../../model/content/monster';
import type { RollContext, RulesContext } from '../../rules/api/context';
import { hasCondition, removeCondition, removeConditions, setCondition } from '../effects/conditions';
import { hasTag, identify, inHand, isInUse, isWearable, shownName, takeOff, useUp, wornOf } from './carrying';
import { yieldsOnlyToDispelling } from './dispelling';
import { letFly } from './throwing';
import { eatSuit, shoot, shootUnlisted, wearBlade } from './wear';

const FUMBLES_ON = 50;

export function isSameThing(one: Item, other: Item): boolean {
  const workingsOf = ({ traits, curse, guard }: Item): string => JSON.stringify([traits, curse, guard]);
  return one === other || (one.base === other.base && workingsOf(one) === workingsOf(other));
}

/** Two of the same thing do no more than one. */
export function wornSources({ gear }: Character): TraitSource[] {
  const inUse = gear.filter(isInUse);
  const distinct = inUse.filter((item, index) => inUse.findIndex((other) => isSameThing(other, item)) === index);
  return distinct.flatMap(({ name, traits, curse, guard }) => {
    const parry = guard ? { modifiers: [{ on: 'armor' as const, value: guard }] } : undefined;
    return [traits, curse?.awake ? curse.traits : undefined, parry].flatMap((each) =>
      each ? { label: name.toLowerCase(), traits: each } : [],
    );
  });
}

export interface ItemPower {
  /** Unique among the character's. */
  readonly key: string;
  readonly item: Item;
  readonly power: Power;
  /** What is left, in a word or two: "12 charges". */
  readonly left: string;
  /** Why the rules would not let this character use it now. */
  readonly objection: string | null;
}

function restingName({ base = 'item' }: Item): string {
  return `${base.slice(0, 180)} resting`;
}

function isSingleUse(item: Item): boolean {
  return item.kind === 'potion' || hasTag(item, 'single-use');
}

function objectionTo(index: ClassIndex, character: Character, item: Item, power: Power): string | null {
  const { usedBy, charges, kind } = item;
  if (item.broken) return item.broken;
  if (usedBy && !index.isAmongUsers(character, usedBy)) return `for a ${usedBy.join(' or a ')} only`;
  if (kind === 'scroll' && item.face && usedBy?.some((list) => index.isArcane(list))) return 'needs read magic first';
  if (charges !== undefined && charges < (power.charges ?? 1)) return 'too few charges';
  if (hasCondition(character, restingName(item))) return 'recharging';
  return kind !== 'weapon' && isWearable(item) && !item.worn ? 'not being worn' : null;
}

function leftOf(item: Item): string {
  if (item.charges !== undefined) return counted(item.charges, 'charge');
  if (item.kind === 'scroll') return 'once';
  return isSingleUse(item) ? `${item.count} left` : '';
}

export function itemPowersOf(classes: ClassIndex, character: Character): ItemPower[] {
  return character.gear.flatMap((item) =>
    (item.powers ?? []).map((power, index) => ({
      key: `${item.id}/${index}`,
      item,
      power,
      left: leftOf(item),
      objection: objectionTo(classes, character, item, power),
    })),
  );
}

/** Pays for one use: a charge, the potion itself, the spell off the scroll. */
export function spendItemPower(context: RollContext, character: Character, key: string): void {
  const [itemId, index] = key.split('/');
  const item = character.gear.find(({ id }) => id === itemId);
  const power = item?.powers?.[Number(index)];
  if (!item || !power) return;
  if (hasTag(item, 'forgetting')) character.spells.cast = [...character.spells.prepared];
  if (item.charges !== undefined) {
    item.charges = Math.max(0, item.charges - (power.charges ?? 1));
    if (item.charges > 0) return;
    context.log?.({
      kind: 'item',
      about: 'charges',
      who: `${character.name}’s ${item.name}`,
      did: item.refills ? 'must recharge' : 'is spent',
    });
    if (!item.refills) return;
    item.charges = item.refills.charges;
    setCondition(character, { name: restingName(item), rounds: item.refills.rounds });
  } else if (item.kind === 'scroll') {
    item.powers = item.powers?.filter((_, at) => at !== Number(index));
    if (item.powers?.length === 0) useUp(character, item);
  } else if (isSingleUse(item)) useUp(character, item);
}

/** A real fight brings out the curse in whatever is worn or wielded. */
export function wakeCurses(context: RollContext, character: Character): void {
  for (const item of character.gear) {
    if (!item.curse || !isInUse(item) || item.kind === 'ammunition') continue;
    const { fit, awake } = item.curse;
    // Whatever a creature in the fight holds is let go when the fight ends.
    if (fit && !hasCondition(character, fit.name))
      setCondition(character, { ...fit, rounds: null, tags: ['curse'], holderId: character.id });
    if (awake) continue;
    item.curse.awake = true;
    context.log?.({
      kind: 'item',
      about: 'curse',
      who: character.name,
      did: 'is caught by a curse:',
      what: item.name,
      warning: item.notes,
    });
  }
}

function fumble(context: RollContext, character: Character, weapon: Item): void {
  if (!character.gear.some((item) => item.worn && hasTag(item, 'fumbling'))) return;
  const face = context.dice.roll(100);
  const drops = face <= FUMBLES_ON;
  if (drops) takeOff(character, weapon);
  context.log?.({
    kind: 'check',
    about: 'fumble',
    success: !drops,
    who: character.name,
    did: drops ? 'drops' : 'keeps hold of',
    what: `the ${weapon.name}`,
    why: `d100 ${face}, fumbles on ${FUMBLES_ON} or less`,
  });
}

/** Whether `wearWeapon` has anything to do after a blow in melee at a creature that does not eat metal. */
export function wearsInMelee({ gear }: CharacterState): boolean {
  const isFragile = (item: Item): boolean => ['envenomed', 'soft', 'fumbling'].some((tag) => hasTag(item, tag));
  return gear.some((item) => item.curse !== undefined || (item.worn && isFragile(item)));
}

/** What an attack does to the attacker's own gear: arrows spent, silver bent, metal eaten by the defender. */
export function wearWeapon(
  context: RulesContext,
  attacker: Character,
  attack: Attack,
  defender: Creature,
  hit: boolean,
): void {
  wakeCurses(context, attacker);
  const weapon = wornOf(attacker, 'weapon');
  // A touch or a thrown flask is not made with any weapon.
  if (attack.base === undefined) return;
  if (!weapon && attack.ranged) shootUnlisted(context, attacker, attack);
  if (!weapon || attack.base !== inHand(weapon).base) return;
  if (weapon.fires !== undefined) shoot(context, attacker, weapon, weapon.fires);
  else if (hit) wearBlade(context, attacker, weapon, defender);
  if (weapon.worn && weapon.grip === 'thrown') letFly(context, attacker, weapon);
  else if (weapon.worn) fumble(context, attacker, weapon);
}

export const CORRODING = 'armour corroding';

/** A hit by something that eats metal, which clings on until it is scraped off. */
export function corrodeArmor(context: RollContext, character: Character): void {
  if (hasCondition(character, CORRODING)) return;
  setCondition(character, { name: CORRODING, rounds: null, fresh: true });
  corrodeFor(context, character, 1);
}

export function corrodeFor(context: RollContext, character: Character, rounds: number): void {
  const suit = wornOf(character, 'armor');
  const isEdible = (): boolean => suit !== undefined && hasTag(suit, 'metal') && !suit.broken;
  for (let round = 0; suit && isEdible() && round < rounds; round++) eatSuit(context, character, suit);
  if (!isEdible()) removeCondition(character, CORRODING);
}

export function swallowsSpell(context: RollContext, character: Character): boolean {
  const stone = character.gear.find((item) => isInUse(item) && hasTag(item, 'spell-eating') && item.charges);
  if (!stone?.charges) return false;
  stone.charges--;
  context.log?.({
    kind: 'no-effect',
    about: 'spell-eating',
    who: `${character.name}’s ${stone.name}`,
    did: 'swallows the spell',
    why: `${leftOf(stone)} left`,
  });
  return true;
}

/** Lets go of cursed things, after a spell or the temple has removed the curse. The referee's word lifts `all`. */
export function liftCurses(context: RollContext, character: Character, all = false): void {
  for (const { name } of removeConditions(character, ({ tags }) => tags?.includes('curse') ?? false))
    context.log?.({ kind: 'condition-ended', about: name, who: character.name, did: 'is no longer', what: name });
  for (const item of character.gear) {
    if (!item.curse?.awake) continue;
    if (!all && yieldsOnlyToDispelling(item)) {
      context.log?.({
        kind: 'no-effect',
        about: 'curse',
        who: `${character.name}’s ${shownName(item)}`,
        did: 'stays on',
        why: 'only dispel magic frees it',
      });
      continue;
    }
    item.curse.awake = false;
    identify(item);
    takeOff(character, item);
    if (hasTag(item, 'pocket')) useUp(character, item, item.count);
    context.log?.({ kind: 'item', about: 'curse', who: character.name, did: 'is rid of', what: item.name });
  }
}
