import { repertoireOf } from '../engine/combat/choices/power-estimate';
import { choosePower } from '../engine/combat/choices/powers';
import { carryOut } from '../engine/combat/choices/turn';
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
import type { FightContext } from '../rules/api/context';
import type { Ruleset } from '../rules/api/ruleset';
import type { Fighter, Writable } from './fighter';
import type { Spending } from './spending';

/** The party after a fight. */
export interface Survivors {
  readonly battle: Writable<FightContext>;
  readonly party: readonly Fighter[];
  readonly spending: Spending;
}

/** A cure that does not work is not tried for ever. */
const MOST_TREATMENTS = 10;
const IN_THE_BLOOD = ['poison', 'disease'];

/** Whether it will still hurt or kill, if it is left to run. */
export function isFestering({ conditions }: Ruleset, { name, rounds, eachRound, atEnd, fatal }: Condition): boolean {
  if (eachRound !== undefined) return true;
  if (rounds === null) return false;
  return atEnd !== undefined || fatal === true || conditions.some((rule) => rule.name === name && rule.onExpiry);
}

/** A wound that can be bound, or something that can be pulled off or out. */
function yieldsToFirstAid({ time }: Ruleset, { name, rounds, eachRound, tags = [] }: Condition): boolean {
  if (name === 'dying') return true;
  if (eachRound === undefined || (rounds !== null && rounds <= time.roundsPerTurn)) return false;
  return !sharesTag(IN_THE_BLOOD, tags);
}

function isAble(rules: Ruleset, { creature, isAbandoned }: Fighter): boolean {
  return creature.hp > 0 && !isAbandoned && !isHelpless(creature, rules);
}

function treatmentFor({ battle, spending }: Survivors, helper: Creature, patient: Creature): Usable | undefined {
  const threats = patient.conditions.filter((condition) => isFestering(battle.rules, condition));
  if (threats.length === 0) return undefined;
  const { powers, remedies } = repertoireOf(battle, helper);
  const names = threats.map(({ name }) => name);
  const cures = remedies.filter(({ power }) => power.effects.some(({ removes }) => sharesTag(removes, names)));
  const helpsToHeal = patient.hp < patient.maxHp && threats.some(({ atEnd, eachRound }) => atEnd ?? eachRound);
  const heals = helpsToHeal ? powers.filter(({ use, usable }) => use === 'heal' && !usable.free) : [];
  return [...cures, ...heals.map(({ usable }) => usable)].find(
    (usable) => spending.affords(helper, usable) && (usable.power.targets !== 'self' || helper === patient),
  );
}

function tend(survivors: Survivors, patient: Creature): void {
  const { battle, party } = survivors;
  const helpers = party.filter((each) => isAble(battle.rules, each));
  if (helpers.length === 0) return;
  endConditions(battle, patient, (condition) => yieldsToFirstAid(battle.rules, condition));
  for (const { creature: helper } of helpers) {
    for (let tries = 0; tries < MOST_TREATMENTS; tries++) {
      const usable = treatmentFor(survivors, helper, patient);
      if (!usable) break;
      survivors.spending.count(helper, usable);
      actWith(battle, helper, usable, [patient]);
    }
  }
}

/** The rounds until the next thing that matters: harm, or somebody's coming round to help. */
function nextEvent(rules: Ruleset, living: readonly Fighter[]): number {
  const conditions = living.flatMap(({ creature }) => (isDead(rules, creature) ? [] : creature.conditions));
  if (!conditions.some((condition) => isFestering(rules, condition))) return Infinity;
  return Math.min(...conditions.map(({ eachRound, rounds }) => (eachRound === undefined ? (rounds ?? Infinity) : 1)));
}

function passRounds({ battle }: Survivors, living: readonly Fighter[], rounds: number): void {
  battle.clock += rounds * battle.rules.time.roundSeconds;
  for (const fighter of living) {
    countDown(battle, fighter.creature, rounds);
    defendAll(battle);
    if (fighter.creature.hp <= 0) fighter.hasFallen = true;
  }
}

/** Marks all who have not run away as left to the monsters. Returns whether anybody has. */
export function abandonFallen(party: readonly Fighter[]): boolean {
  for (const fighter of party) fighter.isAbandoned = fighter.creature.hp <= 0 || fighter.seat.left !== 'fled';
  return party.some(({ isAbandoned }) => !isAbandoned);
}

/**
 * Runs the clock on until poison, bleeding and the like have done their worst, for a day at most. Whoever can act
 * gives first aid, cures what can be cured, and heals those who have more harm coming.
 */
export function runAftermath(survivors: Survivors): void {
  const { battle, party } = survivors;
  const { rules } = battle;
  const living = party.filter(
    ({ creature, isAbandoned }) => !isAbandoned && creature.conditions.length > 0 && !isDead(rules, creature),
  );
  if (living.length === 0) return;
  releaseHeld(battle, true);
  const find = (id: string | undefined): Creature | null =>
    party.find(({ creature }) => creature.id === id)?.creature ?? null;
  endLapsed(
    battle,
    living.map(({ creature }) => creature),
    find,
  );
  const end = battle.clock + DAY;
  while (nextEvent(rules, living) < Infinity) {
    for (const { creature } of living)
      if (!isDead(rules, creature) && creature.conditions.some((each) => isFestering(rules, each)))
        tend(survivors, creature);
    const rounds = nextEvent(rules, living);
    if (battle.clock + rounds * rules.time.roundSeconds > end) return;
    passRounds(survivors, living, rounds);
  }
}

/** A turn between two fights, in which healing is spent on the badly hurt. */
export function regroup(survivors: Survivors): void {
  const { battle, party, spending } = survivors;
  const { roundsPerTurn } = battle.rules.time;
  for (const healer of party) {
    for (let uses = 0; uses < roundsPerTurn && isAble(battle.rules, healer); uses++) {
      const choice = choosePower(battle, healer, (each) => each.use === 'heal' && spending.allows(healer, each));
      if (!choice) break;
      carryOut(battle, healer, choice, spending);
    }
  }
  passRounds(survivors, party, roundsPerTurn);
}
