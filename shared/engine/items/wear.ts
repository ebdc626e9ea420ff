import { counted } from '../../base/words';
import { type Character, type Creature, isFoe } from '../../model/campaign/creature';
import type { CharacterState } from '../../model/campaign/creature-state';
import type { Traits } from '../../model/content/effect';
import type { Item } from '../../model/content/item';
import { type Attack, countsAs } from '../../model/content/monster';
import type { RollContext, RulesContext } from '../../rules/api/context';
import { hasCondition, removeCondition, setCondition } from '../effects/conditions';
import { ammunitionFor } from './arms';
import { hasTag, inHand, RELOADING, takeOff, useUp, wornOf } from './carrying';
import { wakeCurses } from './curses';
import { rustGear, rustItem } from './rust';
import { throwWeapon } from './throwing';

export const SILVER = { safeHits: 3, bendsOn: 20 };

function breakItem(context: RollContext, character: Character, item: Item, how: 'bent' | 'ruined', why: string): void {
  takeOff(character, item);
  item.broken = how;
  if (item.curse) item.curse.awake = false;
  const warning = item.kind === 'weapon' ? `${character.name} needs another weapon.` : undefined;
  context.log?.({ kind: 'item', about: how, who: `${character.name}’s ${item.name}`, did: `is ${how}`, why, warning });
}

function reload(archer: Character, { tags }: Pick<Item, 'tags'>): void {
  if (tags?.includes('reload')) setCondition(archer, { name: RELOADING, rounds: 2, traits: { cannotAttack: true } });
}

/** A weapon that is only named on the sheet reloads too, and spends shot if any is carried. */
function shootUnlisted(context: RulesContext, archer: Character, { base, tags }: Attack): void {
  const { fires } = context.rules.items.entryOf(base) ?? {};
  if (fires && ammunitionFor(archer, { fires })) shoot(context, archer, { fires, tags }, fires);
  else reload(archer, { tags });
}

function shoot(context: RollContext, archer: Character, weapon: Pick<Item, 'fires' | 'tags'>, missile: string): void {
  reload(archer, weapon);
  const shot = ammunitionFor(archer, weapon);
  if (shot) useUp(archer, shot);
  if (ammunitionFor(archer, weapon)) return;
  context.log?.({
    kind: 'item',
    about: 'ammunition',
    who: archer.name,
    did: shot ? 'has shot the last' : 'has no',
    what: missile,
    warning: 'Out of ammunition.',
  });
}

function eatsMetal(creature: Creature): boolean {
  const byNature = isFoe(creature) && countsAs(creature.monster, 'corrosive');
  return byNature || creature.conditions.some(({ traits }) => traits?.is?.includes('corrosive'));
}

function rustingOf({ rules }: RulesContext, creature: Creature): Traits['rusts'] {
  return rules.derived.status(creature).traits.find(({ traits }) => traits.rusts)?.traits.rusts;
}

function strainSilver(
  context: RollContext & Partial<Pick<RulesContext, 'rules'>>,
  owner: Character,
  weapon: Item,
): void {
  weapon.wear = (weapon.wear ?? 0) + 1;
  if (weapon.wear <= SILVER.safeHits) return;
  const { chance, sides } = context.rules?.items.silverBends ?? { chance: SILVER.bendsOn, sides: 100 };
  const face = context.dice.roll(sides);
  const why = `d${sides} ${face}, silver bends on ${chance} or less`;
  if (face <= chance) breakItem(context, owner, weapon, 'bent', why);
  else context.log?.({ kind: 'item', who: `${owner.name}’s ${weapon.name}`, did: 'holds', why });
}

/** Applies a hit's wear to the weapon: poison is used up, metal may corrode, and silver may bend. */
function wearBlade(context: RulesContext, owner: Character, weapon: Item, defender: Creature): void {
  if (hasTag(weapon, 'envenomed')) {
    weapon.tags = weapon.tags?.filter((tag) => tag !== 'envenomed');
    weapon.onHit = weapon.onHit?.slice(0, -1);
  }
  const rusts = rustingOf(context, defender);
  if (hasTag(weapon, 'metal') && rusts) rustItem(context, owner, weapon, rusts);
  else if (hasTag(weapon, 'metal') && eatsMetal(defender))
    breakItem(context, owner, weapon, 'ruined', `${defender.name} eats metal`);
  else if (hasTag(weapon, 'soft')) strainSilver(context, owner, weapon);
}

/** Mail lasts one round, plate two, and each plus adds another. */
function corrodeSuit(context: RollContext, owner: Character, suit: Item): void {
  const lasts = (hasTag(suit, 'plate') ? 2 : 1) + Math.max(0, suit.bonus ?? 0);
  suit.eaten = (suit.eaten ?? 0) + 1;
  const why = `eaten for ${counted(suit.eaten, 'round')} of the ${lasts} that it lasts`;
  const warning = 'It eats on until it is scraped off, which takes a round: see Cast or use.';
  if (suit.eaten >= lasts) breakItem(context, owner, suit, 'ruined', why);
  else
    context.log?.({
      kind: 'item',
      about: 'corrosion',
      who: `${owner.name}’s ${suit.name}`,
      did: 'is being eaten',
      why,
      warning,
    });
}

const FUMBLES_ON = 50;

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
  if (weapon.worn && weapon.grip === 'thrown') throwWeapon(context, attacker, weapon);
  else if (weapon.worn) fumble(context, attacker, weapon);
}

export const CORRODING = 'armour corroding';

/** Starts corroding a character's armour. It goes on each round until it is scraped off, but rust is done at once. */
export function corrodeArmor(context: RulesContext, character: Character, source: Creature | null): void {
  const rusts = source && rustingOf(context, source);
  if (rusts) {
    rustGear(context, character, rusts);
    return;
  }
  if (hasCondition(character, CORRODING)) return;
  setCondition(character, { name: CORRODING, rounds: null, fresh: true });
  corrodeFor(context, character, 1);
}

export function corrodeFor(context: RollContext, character: Character, rounds: number): void {
  const suit = wornOf(character, 'armor');
  const isEdible = (): boolean => suit !== undefined && hasTag(suit, 'metal') && !suit.broken;
  for (let round = 0; suit && isEdible() && round < rounds; round++) corrodeSuit(context, character, suit);
  if (!isEdible()) removeCondition(character, CORRODING);
}
