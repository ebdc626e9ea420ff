import { counted } from '../../base/words';
import { type Character, type Creature, isFoe } from '../../model/campaign/creature';
import type { Item } from '../../model/content/item';
import { type Attack, countsAs } from '../../model/content/monster';
import type { RollContext, RulesContext } from '../../rules/api/context';
import { setCondition } from '../effects/conditions';
import { ammunitionFor } from './arms';
import { hasTag, RELOADING, takeOff, useUp } from './carrying';

export const SILVER = { safeHits: 3, bendsOn: 20 };

function spoil(context: RollContext, character: Character, item: Item, how: 'bent' | 'ruined', why: string): void {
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
export function shootUnlisted(context: RulesContext, archer: Character, { base, tags }: Attack): void {
  const { fires } = context.rules.items.entryOf(base) ?? {};
  if (fires && ammunitionFor(archer, { fires })) shoot(context, archer, { fires, tags }, fires);
  else reload(archer, { tags });
}

export function shoot(
  context: RollContext,
  archer: Character,
  weapon: Pick<Item, 'fires' | 'tags'>,
  missile: string,
): void {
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
  if (face <= chance) spoil(context, owner, weapon, 'bent', why);
  else context.log?.({ kind: 'item', who: `${owner.name}’s ${weapon.name}`, did: 'holds', why });
}

/** What a hit costs the weapon that made it. */
export function wearBlade(context: RollContext, owner: Character, weapon: Item, defender: Creature): void {
  if (hasTag(weapon, 'envenomed')) {
    weapon.tags = weapon.tags?.filter((tag) => tag !== 'envenomed');
    weapon.onHit = weapon.onHit?.slice(0, -1);
  }
  if (hasTag(weapon, 'metal') && eatsMetal(defender))
    spoil(context, owner, weapon, 'ruined', `${defender.name} eats metal`);
  else if (hasTag(weapon, 'soft')) strainSilver(context, owner, weapon);
}

/** Mail lasts one round, plate two, and each plus adds another. */
export function eatSuit(context: RollContext, owner: Character, suit: Item): void {
  const lasts = (hasTag(suit, 'plate') ? 2 : 1) + Math.max(0, suit.bonus ?? 0);
  suit.eaten = (suit.eaten ?? 0) + 1;
  const why = `eaten for ${counted(suit.eaten, 'round')} of the ${lasts} that it lasts`;
  const warning = 'It eats on until it is scraped off, which takes a round: see Cast or use.';
  if (suit.eaten >= lasts) spoil(context, owner, suit, 'ruined', why);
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
