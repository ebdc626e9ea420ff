import { type Creature, isFoe } from '../../model/campaign/creature';
import type { LogEvent } from '../../model/campaign/log';
import type { Attack } from '../../model/content/monster';
import type { Damage, HitResult, Ruling } from '../../rules/api/combat';
import type { Lineup, RulesContext } from '../../rules/api/context';
import type { Matchup } from '../../rules/api/profile';
import { applyHitEffects, cutAtHold, meetsWard } from '../effects/blows';
import { setCondition } from '../effects/conditions';
import { absorbDamage, breakConcentration, endConditions, endConditionsOn, resisted, wound } from '../effects/harm';
import { recordScars } from '../effects/regeneration';
import { wearWeapon } from '../items/wear';
import { slaysOutright } from './helpless';
import { rollDamage, rollToHit } from './house-attacks';
import { captivesIn } from './lineup';
import { matchupIn } from './matchup';

/** With mirror images, a hit is as likely to find each of them as the creature. */
function hitsDecoy(context: RulesContext, attacker: Creature, defender: Creature, why: string): boolean {
  const images = defender.conditions.find(({ pool, points }) => pool === 'decoy' && points);
  if (!images?.points) return false;
  const sides = images.points + 1;
  const face = context.dice.roll(sides);
  if (face === 1) return false;
  context.log?.({
    kind: 'no-effect',
    about: images.name,
    who: attacker.name,
    did: 'hits an image',
    what: `of ${defender.name}`,
    why: `${why} · d${sides} ${face}, real on a 1`,
  });
  if (--images.points === 0) endConditions(context, defender, (condition) => condition === images);
  return true;
}

/** An attack on a captor may hit its captive instead. Returns whoever is hit. */
function rollForStrayHit(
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
      kind: 'roll',
      about: 'stray-blow',
      success: !strays,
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
function applyDefences(context: RulesContext, defender: Creature, { tags }: Matchup, blow: Damage): Damage {
  const harm = absorbDamage(context, defender, resisted(context, defender, blow, tags), tags);
  recordScars(context, defender, harm.damage, tags);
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
    kind: 'attack',
    success: true,
    who: attacker.name,
    did: slays ? 'slays' : 'hits',
    what: defender.name,
    harm: harm?.damage,
    why: `${hitResult.why} · ${attack.name} ${harm?.why ?? ''}`.trim(),
    warning: slays || attack.onHit ? undefined : attack.effect,
  };
}

function missLine(attacker: Creature, defender: Creature, { dodged, why }: HitResult): LogEvent {
  const [who, what] = dodged ? [defender.name, attacker.name] : [attacker.name, defender.name];
  return {
    kind: 'attack',
    success: false,
    about: dodged ? 'dodge' : undefined,
    who,
    did: dodged ? 'dodges' : 'misses',
    what,
    why,
  };
}

function applyHit(
  context: RulesContext,
  attacker: Creature,
  defender: Creature,
  matchup: Matchup,
  hitResult: HitResult,
  ruling: Ruling,
  hits: number,
): void {
  const { rules } = context;
  const { attack } = matchup;
  let harm = attack.damage === undefined ? null : rollDamage(context, attacker, defender, matchup, hitResult, ruling);
  const { hasDefences, hasTriggers } = rules.derived.profile(defender);
  if (harm !== null && hasDefences === true) {
    harm = applyDefences(context, defender, matchup, harm);
    if (harm.damage > 0 && slaysOutright(rules, attacker, defender, matchup))
      harm = { damage: defender.hp - rules.combat.deadAt, why: '· the helpless are slain outright' };
  }
  const blow = harm === null ? 0 : harm.damage;
  context.log?.(hitLine(attacker, defender, attack, hitResult, harm));
  wound(context, defender, blow);
  if (attack.onHit !== undefined)
    applyHitEffects(context, { attacker, defender, matchup, face: hitResult.face ?? 20, hits, blow });
  if (attacker.conditions.length > 0) cutAtHold(context, attacker, defender, blow);
  if (hasTriggers === true) rules.react(context, defender, { on: 'struck', by: attacker, tags: matchup.tags });
  rules.combat.afterHit?.(context, attacker, defender, blow);
}

function applyMissCondition({ log }: RulesContext, attacker: Creature, name: string): void {
  setCondition(attacker, { name, rounds: null });
  log?.({ kind: 'condition', about: name, who: attacker.name, did: 'is', what: name, why: 'having missed' });
}

/** An attack may end the attacker's spells, use up ammunition or damage the weapon. */
function applyAttackCosts(
  context: RulesContext,
  attacker: Creature,
  attack: Attack,
  aimedAt: Creature,
  struck: Creature | undefined,
): void {
  const { derived } = context.rules;
  const { hasFragileCondition, hasFragileGear } = derived.profile(attacker);
  if (hasFragileCondition === true) {
    breakConcentration(context, attacker, 'attacking');
    endConditionsOn(context, attacker, 'attacking');
  }
  if (isFoe(attacker)) return;
  const isEaten = struck !== undefined && derived.profile(struck).eatsMetal === true;
  if (attack.ranged === true || hasFragileGear === true || isEaten)
    wearWeapon(context, attacker, attack, struck ?? aimedAt, struck !== undefined);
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
  if (attacker.conditions.length + aimedAt.conditions.length > 0 && meetsWard(context, attacker, aimedAt, attack))
    return false;
  const matchup = matchupIn(context, attacker, aimedAt, attack, ruling.backstab !== undefined);
  const hitResult = rollToHit(context, attacker, aimedAt, matchup, ruling);
  let struck: Creature | undefined;
  if (hitResult.hit === false) {
    context.log?.(missLine(attacker, aimedAt, hitResult));
    if (attack.missLeavesIt !== undefined) applyMissCondition(context, attacker, attack.missLeavesIt);
  } else if (aimedAt.conditions.length === 0 || !hitsDecoy(context, attacker, aimedAt, hitResult.why)) {
    const captives = lineup === undefined ? undefined : captivesIn(context.rules, lineup);
    struck =
      captives === undefined || captives.length === 0 ? aimedAt : rollForStrayHit(context, attacker, aimedAt, captives);
    const onStruck = struck === aimedAt ? matchup : matchupIn(context, attacker, struck, attack);
    applyHit(context, attacker, struck, onStruck, hitResult, ruling, earlierHits + 1);
  }
  applyAttackCosts(context, attacker, attack, aimedAt, struck);
  return struck !== undefined;
}
