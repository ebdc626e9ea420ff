import type { Creature } from '../../model/campaign/creature';
import type { Attack, Routine } from '../../model/content/monster';
import type { RollNeeded } from '../../rules/api/combat';
import type { RulesContext } from '../../rules/api/context';
import type { Matchup } from '../../rules/api/profile';
import type { Ruleset } from '../../rules/api/ruleset';
import { FACE_TO_FACE, NO_BATTLEFIELD, situationOn } from './battlefield';

/** Works out an attack from where the two creatures now stand. */
export function matchupIn(
  { rules, battlefield, fight }: RulesContext,
  attacker: Creature,
  defender: Creature,
  attack: Attack,
  isBackstab = false,
): Matchup {
  if (battlefield === undefined || (battlefield === NO_BATTLEFIELD && fight?.moraleTested === undefined))
    return rules.derived.matchup(attacker, defender, attack, FACE_TO_FACE);
  const situation = situationOn(battlefield, fight, attacker, defender, attack);
  return rules.derived.matchup(attacker, defender, attack, isBackstab ? { ...situation, blow: 'backstab' } : situation);
}

export function rollNeeded(
  { combat, derived }: Ruleset,
  attacker: Creature,
  defender: Creature,
  attack: Attack,
  situation = FACE_TO_FACE,
): RollNeeded {
  return combat.needed(attacker, defender, derived.matchup(attacker, defender, attack, situation));
}

/** Whether the target rolls to avoid this attacker's blows, in place of the attacker rolling to hit. */
export function defenderRolls({ combat, derived }: Ruleset, attacker: Creature, defender: Creature): boolean {
  if (combat.defenderRolls === undefined || defender.hp <= 0) return false;
  return combat.defenderRolls(derived.profile(attacker), derived.profile(defender));
}

/** The attacks that a creature makes in one round with a weapon or routine. */
export function attacksInRound(
  { combat, derived }: Ruleset,
  attacker: Creature,
  routine: Routine,
  round: number,
  target: Creature | undefined,
): Routine {
  if (combat.attackCycle === undefined || target === undefined) return routine;
  const cycle = derived.attackCycle(attacker, target, routine);
  return cycle[(round - 1) % cycle.length] ?? routine;
}
