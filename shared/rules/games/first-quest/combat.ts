import { modifiersOn } from '../../../engine/effects/traits';
import type { Creature } from '../../../model/campaign/creature';
import type { CombatRules } from '../../api/combat';
import type { GameParts } from '../../api/game';
import { abilityChecksOf, checkingUnder } from '../../kit/ability-check';
import { type Aim, type AimOf, rollingHigh } from '../../kit/attack-roll';
import { leastOne, rollBlow, tagsFacing } from '../../kit/damage';
import { savingHigh } from '../../kit/saves';
import { createEffectAdapter } from './dangers';
import { createActions } from './feats';
import { armorClassOf, saveOf, thac0Of } from './numbers';
import { createRound } from './round';
import { createWounds } from './wounds';

export function createCombat(parts: GameParts): CombatRules {
  const { house, traitsOf } = parts;
  const rolls = house.table('attack-rolls');
  const actionsOf = createActions(parts);

  function rollNeeded(attacker: Creature, armorClass: number): Pick<Aim, 'target' | 'note'> {
    const thac0 = thac0Of(house, attacker);
    const at = [String(thac0), String(armorClass)] as const;
    const tabled = rolls.cell(...at);
    return { target: typeof tabled === 'number' ? tabled : thac0 - armorClass, note: rolls.noteOn(...at).slice(2, -1) };
  }

  /** No face hits or misses by itself. */
  const aimOf: AimOf = (attacker, defender, attack) => ({
    ...rollNeeded(attacker, armorClassOf(parts, defender, tagsFacing(traitsOf, attack, attacker))),
    modifiers: [
      { label: 'bonus', value: attacker.stats.attackBonus ?? 0 },
      { label: attack.name, value: attack.toHit ?? 0 },
      ...modifiersOn(traitsOf(attacker), 'attack', tagsFacing(traitsOf, attack, defender)),
    ],
  });

  const rollDamage: CombatRules['rollDamage'] = (context, attacker, defender, attack, _contact, { backstab }) => {
    const blow = rollBlow(traitsOf, context.rollerDice, { attacker, defender, attack });
    return leastOne(blow, backstab);
  };

  const rollSave = savingHigh(traitsOf, (creature) => ({ target: saveOf(house, creature) }));
  const rollAbilityCheck = checkingUnder(traitsOf);

  const rollCheck: CombatRules['rollCheck'] = (context, creature, check, ruling) =>
    check === 'save'
      ? rollSave(context, creature, { name: '', tags: [], source: null, bonus: 0 }, ruling)
      : rollAbilityCheck(context, creature, check, ruling);

  return {
    ...createRound(parts),
    bindingDeclarations: true,
    defenderRolls: () => false,
    attacksInRound: (_creature, routine) => routine,
    mayTurnOn: () => true,
    ...rollingHigh(traitsOf, aimOf),
    neededLabels: { attacking: 'hits on', attacked: 'is hit on' },
    rollDamage,
    soak: (_scene, _creature, damage) => ({ damage, why: '' }),
    checksOf: (creature) => [{ id: 'save', label: 'Save' }, ...abilityChecksOf(creature)],
    rollCheck,
    rollSave,
    describeSave: (creature) => `saves on ${saveOf(house, creature)}`,
    actionsOf,
    actionsOfFoe: actionsOf,
    fallDamage: { dice: house.table('dangers').dice('fall', 'amount') ?? '0', perFeet: 10, filledIn: false },
    ...createWounds(house),
    adaptEffect: createEffectAdapter(house),
  };
}
