import { counted, withArticle } from '../../base/words';
import type { Character } from '../../model/campaign/creature';
import type { Power, TraitSource } from '../../model/content/effect';
import type { Item } from '../../model/content/item';
import type { ClassIndex } from '../../rules/api/classes';
import type { RollContext } from '../../rules/api/context';
import { hasCondition, setCondition } from '../effects/conditions';
import { puzzlesOut } from '../party/scrolls';
import { hasTag, isInUse, isWearable, useUp } from './carrying';
import { powersOfMind, traitsOfMind } from './minds';

export function isSameItem(one: Item, other: Item): boolean {
  const effectsOf = ({ traits, curse, guard }: Item): string => JSON.stringify([traits, curse, guard]);
  return one === other || (one.base === other.base && effectsOf(one) === effectsOf(other));
}

function armorBonusOf({ traits }: Item): number {
  return traits?.modifiers?.find(({ on }) => on === 'armor')?.value ?? 0;
}

/** Of the warding items of one kind only the best works, and it adds nothing to enchanted armour. */
function traitsAmong(inUse: readonly Item[], item: Item): Item['traits'] {
  const { traits, kind } = item;
  if (!hasTag(item, 'warding')) return traits;
  const alike = inUse.filter((other) => other.kind === kind && hasTag(other, 'warding'));
  if (alike.toSorted((a, b) => armorBonusOf(b) - armorBonusOf(a))[0] !== item) return undefined;
  const isArmored = inUse.some((other) => other.kind === 'armor' && (other.bonus ?? 0) > 0);
  return isArmored ? { ...traits, modifiers: traits?.modifiers?.filter(({ on }) => on !== 'armor') } : traits;
}

/** The traits that a character's items give. Two identical items count as one. */
export function wornSources({ gear }: Character): TraitSource[] {
  const inUse = gear.filter(isInUse);
  const distinct = inUse.filter((item, index) => inUse.findIndex((other) => isSameItem(other, item)) === index);
  return distinct.flatMap((item) => {
    const { name, curse, guard } = item;
    const parry = guard ? { modifiers: [{ on: 'armor' as const, value: guard }] } : undefined;
    return [traitsAmong(distinct, item), curse?.awake ? curse.traits : undefined, parry, ...traitsOfMind(item)].flatMap(
      (each) => (each ? { label: name.toLowerCase(), traits: each } : []),
    );
  });
}

export interface ItemPower {
  /** Unique among the character's item powers. */
  readonly key: string;
  readonly item: Item;
  readonly power: Power;
  /** What is left, in a word or two: "12 charges". */
  readonly left: string;
  /** Why the rules would not let this character use it now. */
  readonly objection: string | null;
}

const NEGATED = 'wand negated';

function restingName({ base = 'item' }: Item): string {
  return `${base.slice(0, 180)} resting`;
}

function isSingleUse(item: Item): boolean {
  return item.kind === 'potion' || hasTag(item, 'single-use');
}

/** Whether a potion has an effect that dispels, and that is only for a state which its drinker is in. */
function wouldMix({ conditions }: Character, { effects }: Power): boolean {
  const states = conditions.flatMap(({ traits }) => traits?.is ?? []);
  return effects.some(({ onlyIf, dispels }) => dispels !== undefined && onlyIf?.some((tag) => states.includes(tag)));
}

function objectionTo(index: ClassIndex, character: Character, item: Item, power: Power): string | null {
  const { usedBy, charges, kind } = item;
  if (item.broken) return item.broken;
  if (puzzlesOut(index, character, item)) return null;
  if (usedBy && !index.isAmongUsers(character, usedBy))
    return `for ${usedBy.map((user) => withArticle(user)).join(' or ')} only`;
  if (kind === 'scroll' && item.face && usedBy?.some((list) => index.isArcane(list))) return 'needs read magic first';
  if (charges !== undefined && charges < (power.charges ?? 1)) return 'too few charges';
  if (hasCondition(character, NEGATED) && (hasTag(item, 'wand') || hasTag(item, 'staff'))) return 'negated';
  if (hasCondition(character, restingName(item))) return 'recharging';
  if (kind === 'potion' && wouldMix(character, power)) return 'would mix with another potion';
  return kind !== 'weapon' && isWearable(item) && !item.worn ? 'not being worn' : null;
}

function leftOf(item: Item): string {
  if (item.charges !== undefined) return counted(item.charges, 'charge');
  if (item.kind === 'scroll') return 'once';
  return isSingleUse(item) ? `${item.count} left` : '';
}

/** A sentient weapon's own powers cost it no charges. They are numbered after the others, so that paying finds none. */
function mindPowersOf(item: Item): ItemPower[] {
  return powersOfMind(item).map((power, index) => ({
    key: `${item.id}/${(item.powers?.length ?? 0) + index}`,
    item,
    power,
    left: '',
    objection: isInUse(item) ? null : 'not in hand',
  }));
}

export function itemPowersOf(classes: ClassIndex, character: Character): ItemPower[] {
  return character.gear.flatMap((item) => [
    ...(item.powers ?? []).map((power, index) => ({
      key: `${item.id}/${index}`,
      item,
      power: power.breaksItem ? { ...power, level: Math.max(1, item.charges ?? 1) } : power,
      left: leftOf(item),
      objection: item.spent?.includes(index) ? 'must be recharged' : objectionTo(classes, character, item, power),
    })),
    ...mindPowersOf(item),
  ]);
}

/** Pays for one use: a charge, the potion itself, the spell off the scroll. */
export function spendItemPower(context: RollContext, character: Character, key: string): void {
  const [itemId, index] = key.split('/');
  const item = character.gear.find(({ id }) => id === itemId);
  const power = item?.powers?.[Number(index)];
  if (!item || !power) return;
  if (hasTag(item, 'forgetting')) character.spells.cast = [...character.spells.prepared];
  if (power.breaksItem) useUp(character, item);
  else if (hasTag(item, 'storing')) item.spent = [...new Set([...(item.spent ?? []), Number(index)])];
  else if (item.charges !== undefined) {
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

export function swallowsSpell(context: RollContext, character: Character, spellLevel = 1): boolean {
  const costTo = (item: Item): number =>
    hasTag(item, 'spell-eating') ? 1 : hasTag(item, 'spell-absorbing') ? Math.max(1, spellLevel) : Infinity;
  const stone = character.gear.find((item) => (item.charges ?? 0) >= costTo(item) && isInUse(item));
  if (!stone?.charges) return false;
  stone.charges -= costTo(stone);
  context.log?.({
    kind: 'no-effect',
    about: 'spell-eating',
    who: `${character.name}’s ${stone.name}`,
    did: 'swallows the spell',
    why: `${leftOf(stone)} left`,
  });
  return true;
}
