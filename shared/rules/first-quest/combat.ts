import { ABILITIES, type Creature, isFoe } from '../../campaign/creature';
import { explainRoll, roll } from '../../dice/roll';
import { statedDice } from '../../dice/stated';
import { InputError } from '../../errors';
import type { Attack } from '../../packs/monster';
import { hitEvent } from '../core/attacks';
import { hasCondition } from '../core/conditions';
import { d20, d20Chance, explainModifiers, sumOf } from '../core/d20';
import type { CombatRules, Modifier, Needed, Ruling, Scene } from '../ruleset';
import { armorClassOf, saveOf, thac0Of } from './numbers';
import { phases, surpriseRules } from './round';
import { DEAD_AT, harm, heal } from './wounds';

function attackModifiers(attacker: Creature, attack: Attack, ruling: Ruling): Modifier[] {
  return [
    { label: 'bonus', value: attacker.stats.attackBonus ?? 0 },
    { label: attack.name, value: attack.toHit ?? 0 },
    { label: 'blessed', value: hasCondition(attacker, 'blessed') ? 1 : 0 },
    { label: 'cursed', value: hasCondition(attacker, 'cursed') ? -1 : 0 },
    { label: 'ruling', value: ruling.bonus ?? 0 },
  ];
}

function needed(attacker: Creature, defender: Creature, attack: Attack): Needed {
  const face = thac0Of(attacker) - armorClassOf(defender) - sumOf(attackModifiers(attacker, attack, {}));
  return { face, text: `needs ${face}`, chance: d20Chance(21 - face) };
}

/** No face hits or misses by itself. */
function strike(scene: Scene, attacker: Creature, defender: Creature, attack: Attack, ruling: Ruling): void {
  const modifiers = attackModifiers(attacker, attack, ruling);
  const target = thac0Of(attacker) - armorClassOf(defender);
  const rolled = roll(d20(ruling.edge, 'high'), scene.hand);
  const why = scene.log
    ? `${explainRoll(rolled)}${explainModifiers(modifiers)}, needed ${target} · ${attack.name}`
    : '';
  if (rolled.total + sumOf(modifiers) < target) {
    scene.log?.({ who: attacker.name, did: 'misses', what: defender.name, why });
    return;
  }
  const blow = attack.damage === undefined ? null : roll(statedDice(attack.damage), scene.hand);
  const damage = blow ? Math.max(1, blow.total) : 0;
  scene.log?.(hitEvent(attacker, defender, attack, damage, blow ? `${why} ${explainRoll(blow)}` : why));
  harm(scene, defender, damage);
}

function rollCheck(scene: Scene, creature: Creature, check: string, ruling: Ruling): boolean {
  const modifiers = [{ label: 'ruling', value: ruling.bonus ?? 0 }];
  if (check === 'save') {
    const rolled = roll(d20(ruling.edge, 'high'), scene.hand);
    const saved = rolled.total + sumOf(modifiers) >= saveOf(creature);
    const why = `${explainRoll(rolled)}${explainModifiers(modifiers)}, needed ${saveOf(creature)}`;
    scene.log?.({ who: creature.name, did: saved ? 'saves' : 'fails the save', why });
    return saved;
  }
  const ability = ABILITIES.find((name) => name === check);
  const score = ability && !isFoe(creature) ? creature.abilities[ability] : undefined;
  const label = check.toUpperCase();
  if (score === undefined)
    throw new InputError(`${creature.name} has no ${label} score. Characters’ scores are typed in Party.`);
  const rolled = roll(d20(ruling.edge, 'low'), scene.hand);
  const passed = rolled.total <= score + sumOf(modifiers);
  const why = `${explainRoll(rolled)}, needed ${label} ${score}${explainModifiers(modifiers)} or less`;
  scene.log?.({ who: creature.name, did: passed ? 'passes' : 'fails', what: `a ${label} check`, why });
  return passed;
}

export const combat: CombatRules = {
  ...surpriseRules,
  phases,
  bindingDeclarations: true,
  defenderRolls: () => false,
  needed,
  neededLabels: { attacking: 'hits on', attacked: 'is hit on' },
  strike,
  soak: (_scene, _creature, damage) => ({ damage, why: '' }),
  checksOf: (creature) => [
    { id: 'save', label: 'Save' },
    ...(isFoe(creature) ? [] : ABILITIES.map((id) => ({ id, label: id.toUpperCase() }))),
  ],
  rollCheck,
  fallDamage: { sides: 6, perFeet: 10, filledIn: false },
  deadAt: DEAD_AT,
  harm,
  heal,
};
