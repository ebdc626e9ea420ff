import { choosePower } from '../engine/combat/choices/powers';
import { useChosenPower } from '../engine/combat/choices/turn';
import { isDead, isHelpless } from '../engine/combat/lineup';
import { defendAll, releaseHeld } from '../engine/combat/pending';
import { actWith } from '../engine/effects/act';
import { endConditions } from '../engine/effects/harm';
import { endLapsed } from '../engine/effects/sources';
import { countDown } from '../engine/effects/ticking';
import { sharesTag } from '../engine/effects/traits';
import { DAY } from '../engine/time/clock';
import type { Condition, Creature } from '../model/campaign/creature';
import type { Usable } from '../rules/api/combat';
import type { Ruleset } from '../rules/api/ruleset';
import type { SimulatedCombatant } from './combatant';
import type { SimulatedContext } from './context';
import { hasHarmToCome } from './lasting';
import type { Spending } from './spending';

/** The party after a fight. */
export interface Survivors {
  readonly context: SimulatedContext;
  readonly party: readonly SimulatedCombatant[];
  readonly spending: Spending;
}

/** This limits the tries of a cure that keeps failing. */
const MOST_TREATMENTS = 10;
const BEYOND_FIRST_AID = ['poison', 'disease'];

/** Whether first aid ends a condition, as by binding a wound or pulling something off. */
function canGetFirstAid({ time }: Ruleset, { name, rounds, eachRound, tags = [] }: Condition): boolean {
  if (name === 'dying') return true;
  if (eachRound === undefined || (rounds !== null && rounds <= time.roundsPerTurn)) return false;
  return !sharesTag(BEYOND_FIRST_AID, tags);
}

function isAble(rules: Ruleset, { creature, isAbandoned }: SimulatedCombatant): boolean {
  return creature.hp > 0 && !isAbandoned && !isHelpless(creature, rules);
}

function treatmentFor({ context, spending }: Survivors, helper: Creature, patient: Creature): Usable | undefined {
  const threats = patient.conditions.filter((condition) => hasHarmToCome(context.rules, condition));
  if (threats.length === 0) return undefined;
  const { powers, remedies } = context.rules.derived.repertoire(helper, context.clock);
  const names = threats.map(({ name }) => name);
  const cures = remedies.filter(({ power }) => power.effects.some(({ removes }) => sharesTag(removes, names)));
  const helpsToHeal = patient.hp < patient.maxHp && threats.some(({ atEnd, eachRound }) => atEnd ?? eachRound);
  const heals = helpsToHeal ? powers.filter(({ use, usable }) => use === 'heal' && !usable.free) : [];
  return [...cures, ...heals.map(({ usable }) => usable)].find(
    (usable) => spending.affords(helper, usable) && (usable.power.targets !== 'self' || helper === patient),
  );
}

function tend(survivors: Survivors, patient: Creature): void {
  const { context, party } = survivors;
  const helpers = party.filter((each) => isAble(context.rules, each));
  if (helpers.length === 0) return;
  endConditions(context, patient, (condition) => canGetFirstAid(context.rules, condition));
  for (const { creature: helper } of helpers) {
    for (let tries = 0; tries < MOST_TREATMENTS; tries++) {
      const usable = treatmentFor(survivors, helper, patient);
      if (!usable) break;
      survivors.spending.count(helper, usable);
      actWith(context, helper, usable, [patient]);
    }
  }
}

/** The rounds until the next thing that matters: harm, or somebody's coming round to help. */
function nextEvent(rules: Ruleset, living: readonly SimulatedCombatant[]): number {
  const conditions = living.flatMap(({ creature }) => (isDead(rules, creature) ? [] : creature.conditions));
  if (!conditions.some((condition) => hasHarmToCome(rules, condition))) return Infinity;
  return Math.min(...conditions.map(({ eachRound, rounds }) => (eachRound === undefined ? (rounds ?? Infinity) : 1)));
}

function passRounds({ context }: Survivors, living: readonly SimulatedCombatant[], rounds: number): void {
  context.clock += rounds * context.rules.time.roundSeconds;
  for (const character of living) {
    countDown(context, character.creature, rounds);
    defendAll(context);
    if (character.creature.hp <= 0) character.hasFallen = true;
  }
}

/** Marks all who have not run away as left to the monsters. Returns whether anybody has. */
export function abandonFallen(party: readonly SimulatedCombatant[]): boolean {
  for (const character of party) character.isAbandoned = character.creature.hp <= 0 || character.seat.left !== 'fled';
  return party.some(({ isAbandoned }) => !isAbandoned);
}

/**
 * Runs the clock on until poison, bleeding and the like have ended, for a day at most. Whoever can act
 * gives first aid, cures what can be cured, and heals those who have more harm coming.
 */
export function runAftermath(survivors: Survivors): void {
  const { context, party } = survivors;
  const { rules } = context;
  const living = party.filter(
    ({ creature, isAbandoned }) => !isAbandoned && creature.conditions.length > 0 && !isDead(rules, creature),
  );
  if (living.length === 0) return;
  releaseHeld(context, true);
  const find = (id: string | undefined): Creature | null =>
    party.find(({ creature }) => creature.id === id)?.creature ?? null;
  endLapsed(
    context,
    living.map(({ creature }) => creature),
    find,
  );
  const end = context.clock + DAY;
  while (nextEvent(rules, living) < Infinity) {
    for (const { creature } of living)
      if (!isDead(rules, creature) && creature.conditions.some((each) => hasHarmToCome(rules, each)))
        tend(survivors, creature);
    const rounds = nextEvent(rules, living);
    if (context.clock + rounds * rules.time.roundSeconds > end) return;
    passRounds(survivors, living, rounds);
  }
}

/** Plays the turn between two fights, in which healing is spent on the badly hurt. */
export function regroup(survivors: Survivors): void {
  const { context, party, spending } = survivors;
  const { roundsPerTurn } = context.rules.time;
  for (const healer of party) {
    for (let uses = 0; uses < roundsPerTurn && isAble(context.rules, healer); uses++) {
      const choice = choosePower(context, healer, (each) => each.use === 'heal' && spending.allows(healer, each));
      if (!choice) break;
      useChosenPower(context, healer, choice, spending);
    }
  }
  passRounds(survivors, party, roundsPerTurn);
}
