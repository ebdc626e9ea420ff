import { type Creature, type Foe, isFoe } from '../../../model/campaign/creature';
import type { Effect } from '../../../model/content/effect';
import type { Attack, Routine } from '../../../model/content/monster';
import type { Combatant, FightContext, RulesContext } from '../../../rules/api/context';
import type { Ruleset } from '../../../rules/api/ruleset';
import { exemption } from '../../effects/apply';
import { hasCondition } from '../../effects/conditions';
import { resisted } from '../../effects/harm';
import { hasTrait } from '../../effects/traits';
import { levelOf } from '../../effects/use';
import { chanceToHit } from '../house-attacks';
import { recalled, recalledOfPair } from '../recall';
import { describeRoutine } from '../routines';
import { targetFor } from '../targets';
import { tagsOfAttack } from '../weapon-tags';
import { type Impact, impactOf, meanOf } from './worth';

/** Another way of attacking must be this much better than the usual one. */
const WORTH_A_CHANGE = 1.1;

export function canHurt(rules: Ruleset, attack: Attack, defender: Creature): boolean {
  return resisted({ rules }, defender, { damage: 1, why: '' }, tagsOfAttack(attack)).damage > 0;
}

/** What those of the effects that can touch the target, and have not already, are expected to do to it. */
export function impactOn(
  context: RulesContext,
  { source, target }: { source: Creature; target: Creature },
  effects: readonly Effect[],
  from: { name: string; level: number; isSpell: boolean },
): Impact {
  const cause = { ...from, rolled: {} };
  const sources = context.rules.traitsOf(target);
  const touching = effects
    .filter(
      (effect) => exemption(context, { source, target, effect: { ...effect, sparesFighters: false }, cause }) === null,
    )
    .map((effect) =>
      effect.condition && hasCondition(target, effect.condition.name)
        ? { ...effect, condition: undefined, changesSide: false }
        : effect,
    );
  return impactOf(
    context.rules,
    touching,
    from.level,
    hasTrait(sources, 'helpless') || hasTrait(sources, 'cannotAttack'),
  );
}

function impactOfAttacks(context: RulesContext, source: Creature, target: Creature, attacks: Routine): Impact {
  const { rules } = context;
  let [damage, spared] = [0, 1];
  for (const attack of attacks.filter((each) => canHurt(rules, each, target))) {
    const chance = chanceToHit(rules.house, source, rules.combat.needed(source, target, attack));
    const riders = (attack.onHit ?? []).filter(({ on }) => on !== 'self');
    const from = { name: attack.name, level: levelOf(source), isSpell: false };
    const rider = impactOn(context, { source, target }, riders, from);
    damage += chance * (meanOf(attack.damage, 1) + rider.damage);
    spared *= 1 - chance * rider.share;
  }
  return { damage, share: 1 - spared };
}

const usualBlows = recalledOfPair((attacker, defender, _all: null, context: RulesContext) =>
  impactOfAttacks(context, attacker, defender, context.rules.sheet.attacksOf(attacker)),
);

/** What a round of its attacks is expected to be worth, in hit points. */
export function worthOfBlows(context: RulesContext, attacker: Creature, defender: Creature): number {
  const { damage, share } = usualBlows(attacker, defender, null, context);
  return damage + share * defender.hp;
}

const isSame = (one: Routine | null, other: Routine | undefined): boolean =>
  one !== null && other !== undefined && describeRoutine(one) === describeRoutine(other);

/** A bow that only some bands have is carried only by those who were given one. */
export function mayCarry({ monster }: Foe, routine: Routine): boolean {
  if (routine.some(({ onHit }) => onHit)) return true;
  return monster.weaponUse === undefined && (monster.bowChance === undefined || routine[0]?.ranged !== true);
}

/**
 * The places in its stat block of the ways of attacking that it chooses among. The weapons listed for a monster that
 * can use any are what it might be given, and the referee's choice for one is never changed.
 */
export const routinesAtHand = recalled((creature): readonly number[] => {
  if (!isFoe(creature) || creature.stats.damage !== undefined) return [];
  const { monster, routine, routineBy } = creature;
  if (routineBy === 'referee' || (routineBy === undefined && !isSame(routine, monster.routines[0]))) return [];
  const places = monster.routines.flatMap((each, place) => (place === 0 || mayCarry(creature, each) ? place : []));
  return places.length > 1 ? places : [];
});

const otherBlows = recalledOfPair((attacker, defender, place: number, context: RulesContext) => {
  const foe = attacker as Foe;
  const routine = foe.monster.routines[place] ?? null;
  const attacks = context.rules.sheet.attacksOf({ ...foe, routine });
  const isHeld = isSame(foe.routine, routine ?? undefined);
  return { ...impactOfAttacks(context, attacker, defender, attacks), ranged: attacks[0]?.ranged === true, isHeld };
});

/** Has a monster take up the way of attacking that does most against its target. */
export function chooseRoutine(context: FightContext, attacker: Combatant): void {
  const { creature } = attacker;
  const places = routinesAtHand(creature);
  const target = places.length > 0 ? targetFor(context, attacker)?.creature : undefined;
  if (!target || !isFoe(creature)) return;
  let [best, most, isHeld] = [0, 0, true];
  for (const place of places) {
    const blows = otherBlows(creature, target, place, context);
    const worth = (blows.damage + blows.share * target.hp) * (place === 0 ? WORTH_A_CHANGE : 1);
    if (worth > most && (blows.ranged || !context.battlefield.isScreened(attacker)))
      [best, most, isHeld] = [place, worth, blows.isHeld];
  }
  if (isHeld) return;
  creature.routine = creature.monster.routines[best] ?? null;
  creature.routineBy = 'itself';
}
