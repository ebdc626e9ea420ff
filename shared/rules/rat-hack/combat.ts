import { ABILITIES, type Character, type Creature, type Foe, isFoe } from '../../campaign/creature';
import { explainRoll, roll } from '../../dice/roll';
import { statedDice } from '../../dice/stated';
import { InputError } from '../../errors';
import type { Attack } from '../../packs/monster';
import { hitEvent } from '../core/attacks';
import { hasCondition } from '../core/conditions';
import { d20Chance } from '../core/d20';
import type { CombatRules, Needed, Ruling, Scene } from '../ruleset';
import { soak } from './armor';
import { traitsOf } from './traits';
import { hasTrait } from '../../effects/traits';
import { isInPain } from './numbers';
import { phases, surpriseRules } from './round';
import { rollTest, rollUnder, type Test } from './test';
import { DEAD_AT, harm, heal } from './wounds';

function attackTest(character: Character, defender: Creature, attack: Attack, ruling: Ruling): Test {
  const edges =
    Number(hasCondition(character, 'blessed') || ruling.edge === 'advantage') -
    Number(hasCondition(character, 'cursed') || ruling.edge === 'disadvantage');
  const edge = edges === 0 ? undefined : edges > 0 ? 'advantage' : 'disadvantage';
  const bonus = (ruling.bonus ?? 0) + (character.stats.attackBonus ?? 0);
  const against = isFoe(defender) ? defender : null;
  return { character, ability: attack.ranged ? 'dex' : 'str', against, ruling: { bonus, edge } };
}

function defenceTest(attacker: Foe, character: Character, ruling: Ruling): Test {
  return { character, ability: 'dex', against: attacker, ruling };
}

function canDodge(creature: Creature): creature is Character {
  return !isFoe(creature) && creature.hp > 0 && !hasTrait(traitsOf(creature), 'helpless');
}

function needed(attacker: Creature, defender: Creature, attack: Attack): Needed {
  if (!isFoe(attacker)) {
    const test = attackTest(attacker, defender, attack, {});
    const face = rollUnder(test);
    const chance = d20Chance(Math.max(1, face - 1), test.ruling.edge);
    return { face, text: `${test.ability.toUpperCase()} under ${face}`, chance };
  }
  if (!canDodge(defender)) return { face: 1, text: 'cannot dodge', chance: 1 };
  const face = rollUnder(defenceTest(attacker, defender, {}));
  return { face, text: `DEX under ${face}`, chance: 1 - d20Chance(Math.min(19, face - 1)) };
}

/** A critical doubles the dice; then come modifiers, then armour. */
function land(
  scene: Scene,
  attacker: Creature,
  defender: Creature,
  attack: Attack,
  critical: boolean,
  why: string,
): void {
  const blow = roll(statedDice(attack.damage ?? '0'), isFoe(attacker) ? scene.dice : scene.hand);
  const doubled = critical ? blow.total - blow.expression.constant : 0;
  const pain = isInPain(attacker) ? 1 : 0;
  const soaked = soak(scene, defender, blow.total + doubled - pain);
  const working = `${explainRoll(blow)}${critical ? ` + ${doubled} critical` : ''}${pain ? ' − 1 pain' : ''}${soaked.why}`;
  scene.log?.(hitEvent(attacker, defender, attack, soaked.damage, `${why} · ${working}`));
  harm(scene, defender, soaked.damage);
}

function strike(scene: Scene, attacker: Creature, defender: Creature, attack: Attack, ruling: Ruling): void {
  if (!isFoe(attacker)) {
    const { passed, face, why } = rollTest(scene, attackTest(attacker, defender, attack, ruling));
    if (passed || face === 1) land(scene, attacker, defender, attack, face === 1, why);
    else scene.log?.({ who: attacker.name, did: 'misses', what: defender.name, why });
  } else if (canDodge(defender)) {
    const { passed, face, why } = rollTest(scene, defenceTest(attacker, defender, ruling));
    if (!passed || face === 20) land(scene, attacker, defender, attack, face === 20, why);
    else scene.log?.({ who: defender.name, did: 'dodges', what: attacker.name, why });
  } else {
    land(scene, attacker, defender, attack, false, 'cannot dodge');
  }
}

function rollCheck(scene: Scene, creature: Creature, check: string, ruling: Ruling, against: Foe | null): boolean {
  if (isFoe(creature))
    throw new InputError(`Monsters make no tests here. Have a character test against ${creature.name}.`);
  const ability = ABILITIES.find((name) => name === check);
  if (!ability) throw new InputError('A save is a test of one stat here. Choose STR, DEX, CON, INT, WIS or CHA.');
  const { passed, why } = rollTest(scene, { character: creature, ability, against, ruling });
  scene.log?.({ who: creature.name, did: passed ? 'passes' : 'fails', what: `a ${ability.toUpperCase()} test`, why });
  return passed;
}

export const combat: CombatRules = {
  ...surpriseRules,
  phases,
  bindingDeclarations: false,
  defenderRolls: (attacker, defender) => isFoe(attacker) && canDodge(defender),
  needed,
  neededLabels: { attacking: 'is dodged under', attacked: 'is hit under' },
  strike,
  soak,
  checksOf: (creature) => (isFoe(creature) ? [] : ABILITIES.map((id) => ({ id, label: id.toUpperCase() }))),
  rollCheck,
  fallDamage: { sides: 6, perFeet: 10, filledIn: true },
  deadAt: DEAD_AT,
  harm,
  heal,
};
