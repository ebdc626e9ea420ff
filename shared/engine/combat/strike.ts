import { type Creature, type Foe, isFoe } from '../../model/campaign/creature';
import type { LogEvent } from '../../model/campaign/log';
import type { Attack } from '../../model/content/monster';
import type { Damage, HitResult, Ruling } from '../../rules/api/combat';
import type { Lineup, RulesContext } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { applyEffect } from '../effects/apply';
import { setCondition } from '../effects/conditions';
import { absorbed, distract, endConditions, endOn, resisted, wound } from '../effects/harm';
import { immunityTo } from '../effects/immunity';
import { scar } from '../effects/regeneration';
import { hasTrait } from '../effects/traits';
import { levelOf } from '../effects/use';
import { wearWeapon } from '../items/worn';
import { slaysOutright } from './helpless';
import { rollDamage, rollToHit } from './house-attacks';
import { captivesIn } from './lineup';
import { recalled, recalledOfPair, unlessIdle } from './recall';
import { tagsOfAttack } from './weapon-tags';

const DEFENCES = ['immune', 'hurtOnlyBy', 'lessPerDie', 'halves', 'regenerates', 'scarredBy'] as const;

/** Most blows fall on a creature with no condition and no defence but its armour. */
const isBare = recalled(
  (creature, rules: Ruleset) =>
    creature.conditions.length === 0 && !DEFENCES.some((key) => hasTrait(rules.traitsOf(creature), key)),
);

/** Whether anything of the defender's could lessen this blow, or be marked by it. */
const isWarded = recalledOfPair((_attacker, defender, attack, rules: Ruleset) => {
  const sources = rules.traitsOf(defender);
  const blow = { damage: 9, why: '' };
  const lessened = resisted({ rules }, defender, blow, tagsOfAttack(attack)).damage < blow.damage;
  const marked = hasTrait(sources, 'regenerates') || hasTrait(sources, 'scarredBy');
  return lessened || marked || defender.conditions.some(({ pool }) => pool !== undefined);
});

const hasRiskyAttack = ({ routine }: Foe): boolean => routine?.some(({ missLeavesIt }) => missLeavesIt) ?? false;

/** With no conditions, no gear and no risk in a miss, a blow changes nothing about whoever strikes it. */
const isUnburdened = recalled(
  (creature) =>
    creature.conditions.length === 0 && (isFoe(creature) ? !hasRiskyAttack(creature) : creature.gear.length === 0),
);

const wearing = (landed: boolean): ReturnType<typeof unlessIdle> =>
  unlessIdle((context, attacker, defender, attack) => {
    if (!isFoe(attacker)) wearWeapon(context, attacker, attack, defender, landed);
  });
const wearByHit = wearing(true);
const wearByMiss = wearing(false);

/** With mirror images, a hit is as likely to find each of them as the creature. */
function hitsDecoy(context: RulesContext, attacker: Creature, defender: Creature, why: string): boolean {
  const images = defender.conditions.find(({ pool, points }) => pool === 'decoy' && points);
  if (!images?.points) return false;
  const sides = images.points + 1;
  const face = context.dice.roll(sides);
  if (face === 1) return false;
  context.log?.({
    who: attacker.name,
    did: 'hits an image',
    what: `of ${defender.name}`,
    why: `${why} · d${sides} ${face}, real on a 1`,
  });
  if (--images.points === 0) endConditions(context, defender, (condition) => condition === images);
  return true;
}

/** A blow at a captor may find whoever is in its coils. */
function struckBy(
  context: RulesContext,
  attacker: Creature,
  aimedAt: Creature,
  bystanders: readonly Creature[],
): Creature {
  for (const captive of bystanders) {
    const chance = captive.conditions.find(
      ({ holderId, strayHits }) => holderId === aimedAt.id && strayHits,
    )?.strayHits;
    if (!chance || captive.id === attacker.id) continue;
    const face = context.dice.roll(100);
    const strays = face <= chance;
    context.log?.({
      who: 'The blow',
      did: strays ? 'strays onto' : 'spares',
      what: captive.name,
      why: `d100 ${face}, strays on ${chance} or less`,
    });
    if (strays) return captive;
  }
  return aimedAt;
}

/** What is left of a blow after the defender's immunities and wards. */
function warded(context: RulesContext, defender: Creature, attack: Attack, blow: Damage): Damage {
  const tags = tagsOfAttack(attack);
  const harm = absorbed(context, defender, resisted(context, defender, blow, tags), tags);
  scar(context, defender, harm.damage, tags);
  return harm;
}

function hitLine(
  attacker: Creature,
  defender: Creature,
  attack: Attack,
  hitResult: HitResult,
  harm: Damage | null,
): LogEvent {
  const slays = isFoe(defender) && defender.hp > 0 && (harm?.damage ?? 0) >= defender.hp;
  return {
    who: attacker.name,
    did: slays ? 'slays' : 'hits',
    what: defender.name,
    harm: slays ? undefined : harm?.damage,
    why: `${hitResult.why} · ${attack.name} ${harm?.why ?? ''}`.trim(),
    warning: slays || attack.onHit ? undefined : attack.effect,
  };
}

function missLine(attacker: Creature, defender: Creature, { dodged, why }: HitResult): LogEvent {
  const [who, what] = dodged ? [defender.name, attacker.name] : [attacker.name, defender.name];
  return { who, did: dodged ? 'dodges' : 'misses', what, why };
}

function land(
  context: RulesContext,
  attacker: Creature,
  defender: Creature,
  attack: Attack,
  hitResult: HitResult,
  ruling: Ruling,
  hits: number,
): void {
  const { rules } = context;
  let harm = attack.damage === undefined ? null : rollDamage(context, attacker, defender, attack, hitResult, ruling);
  const bare = isBare(defender, rules);
  if (bare === false && harm !== null && isWarded(attacker, defender, attack, rules))
    harm = warded(context, defender, attack, harm);
  if (bare === false && harm !== null && harm.damage > 0 && slaysOutright(attacker, defender, attack, rules))
    harm = { damage: defender.hp - rules.combat.deadAt, why: '· the helpless are slain outright' };
  const blow = harm === null ? 0 : harm.damage;
  context.log?.(hitLine(attacker, defender, attack, hitResult, harm));
  wound(context, defender, blow);
  if (attack.onHit !== undefined)
    deliverRiders(context, { attacker, defender, attack }, { face: hitResult.face ?? 20, hits, blow });
  rules.combat.afterHit?.(context, attacker, defender, blow);
}

function deliverRiders(
  context: RulesContext,
  { attacker, defender, attack }: { attacker: Creature; defender: Creature; attack: Attack },
  { face, hits, blow }: { face: number; hits: number; blow: number },
): void {
  // A dart that is caught delivers no poison.
  if (immunityTo(context, defender, tagsOfAttack(attack))) return;
  for (const effect of attack.onHit ?? []) {
    const wanted = face >= (effect.onFace ?? 0) && hits >= (effect.afterHits ?? 0);
    const cause = { name: attack.name, level: levelOf(attacker), isSpell: false, blow, rolled: {} };
    const target = effect.on === 'self' ? attacker : defender;
    if (wanted && (target.hp > 0 || !isFoe(target))) applyEffect(context, { source: attacker, target, effect, cause });
  }
}

function sufferMiss({ log }: RulesContext, attacker: Creature, attack: Attack): void {
  const name = attack.missLeavesIt;
  if (name === undefined) return;
  setCondition(attacker, { name, rounds: null });
  log?.({ who: attacker.name, did: 'is', what: name, why: 'having missed' });
}

/**
 * One attack roll and all that follows from it. `earlierHits` counts those by the same attack on the same target
 * this round. Returns whether it landed.
 */
export function strike(
  context: RulesContext,
  attacker: Creature,
  aimedAt: Creature,
  attack: Attack,
  ruling: Ruling,
  earlierHits = 0,
  lineup?: Lineup,
): boolean {
  const hitResult = rollToHit(context, attacker, aimedAt, attack, ruling);
  let defender = aimedAt;
  let landed = false;
  if (hitResult.hit === false) context.log?.(missLine(attacker, defender, hitResult));
  else if (aimedAt.conditions.length === 0 || !hitsDecoy(context, attacker, aimedAt, hitResult.why)) {
    const captives = lineup === undefined ? undefined : captivesIn(lineup);
    if (captives !== undefined && captives.length > 0) defender = struckBy(context, attacker, aimedAt, captives);
    land(context, attacker, defender, attack, hitResult, ruling, earlierHits + 1);
    landed = true;
  }
  if (attack.ranged !== true && isUnburdened(attacker) === true) return landed;
  if (hitResult.hit === false) sufferMiss(context, attacker, attack);
  distract(context, attacker, 'attacking');
  endOn(context, attacker, 'attacking');
  (landed ? wearByHit : wearByMiss)(context, attacker, defender, attack);
  return landed;
}
