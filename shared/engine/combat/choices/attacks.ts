import { type Creature, isFoe } from '../../../model/campaign/creature';
import type { CreatureState, FoeState } from '../../../model/campaign/creature-state';
import { ARMS_LENGTH, type Routine } from '../../../model/content/monster';
import type { Combatant, FightContext } from '../../../rules/api/context';
import type { RoutineOption } from '../../../rules/api/derived';
import type { Ruleset } from '../../../rules/api/ruleset';
import { canArrive } from '../closing';
import { chanceToHit } from '../house-attacks';
import { rollNeeded } from '../matchup';
import { describeRoutine } from '../routines';
import { targetFor } from '../targets';

/** Another way of attacking must be this much better than the usual one. */
const WORTH_A_CHANGE = 1.1;

/** What these attacks are expected to be worth, in hit points. */
export function worthOfAttacks(rules: Ruleset, attacker: Creature, defender: Creature, attacks: Routine): number {
  let damage = 0;
  let spared = 1;
  for (const attack of attacks) {
    const chance = chanceToHit(rules.house, attacker, rollNeeded(rules, attacker, defender, attack));
    const impact = rules.derived.impactOfHit(attacker, defender, attack);
    damage += chance * impact.damage;
    spared *= 1 - chance * impact.share;
  }
  return damage + (1 - spared) * defender.hp;
}

const isSame = (one: Routine | null, other: Routine | undefined): boolean =>
  one !== null && other !== undefined && describeRoutine(one) === describeRoutine(other);

/** A bow that only some bands have is carried only by those who were given one. */
export function mayCarry({ monster }: FoeState, routine: Routine): boolean {
  if (routine.some(({ onHit }) => onHit)) return true;
  return monster.weaponUse === undefined && (monster.bowChance === undefined || routine[0]?.ranged !== true);
}

/**
 * The routines that a monster chooses among. One that can use any weapon keeps the weapon that it was given, and a
 * routine that the referee chose is never changed.
 */
export function routineOptionsOf({ sheet }: Ruleset, creature: CreatureState): readonly RoutineOption[] {
  if (!isFoe(creature) || creature.monster.routines.length < 2 || creature.stats.damage !== undefined) return [];
  const { monster, routine: held, routineBy } = creature;
  if (routineBy === 'referee' || (routineBy === undefined && !isSame(held, monster.routines[0]))) return [];
  const options = monster.routines.flatMap((routine, place) =>
    place === 0 || mayCarry(creature, routine)
      ? { place, attacks: sheet.attacksOf({ ...creature, routine }), isHeld: isSame(held, routine) }
      : [],
  );
  return options.length > 1 ? options : [];
}

/** Switches a monster to the routine that does most against its target. */
export function chooseRoutine(context: FightContext, attacker: Combatant): void {
  const { rules, clock, battlefield } = context;
  const { creature } = attacker;
  if (!isFoe(creature)) return;
  const options = rules.derived.repertoire(creature, clock).routines;
  const aimedAt = options.length > 0 ? targetFor(context, attacker) : undefined;
  if (!aimedAt) return;
  const target = aimedAt.creature;
  const feet = battlefield.feetBetween(creature, target);
  let best: RoutineOption | undefined;
  let most = 0;
  for (const option of options) {
    const [attack] = option.attacks;
    if (
      feet !== null &&
      attack &&
      !(attack.ranged ? feet > ARMS_LENGTH : canArrive(context, attacker, aimedAt, attack))
    )
      continue;
    const worth = worthOfAttacks(rules, creature, target, option.attacks) * (option.place === 0 ? WORTH_A_CHANGE : 1);
    if (worth > most) [best, most] = [option, worth];
  }
  if (!best || best.isHeld) return;
  creature.routine = creature.monster.routines[best.place] ?? null;
  creature.routineBy = 'itself';
}
