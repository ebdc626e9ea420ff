import { modifiersOn } from '../../effects/traits';
import { abilityChecksOf, checkingUnder } from '../core/ability-check';
import { type AimOf, rollingHigh } from '../core/attack-roll';
import { leastOne, rollBlow, tagsFacing } from '../core/damage';
import { savingHigh } from '../core/saves';
import type { CombatRules } from '../ruleset';
import { featsOf } from './feats';
import { armorClassOf, saveOf, thac0Of } from './numbers';
import { phases, surpriseUnder } from './round';
import { traitsOf } from './traits';
import { harm, heal } from './wounds';
import type { Creature } from '../../campaign/creature';
import { houseOf } from '../../house/guise';
import { editedRollNeeded } from '../core/table-edits';
import { BY_THE_BOOK } from '../game';
import { ATTACK_AXES, attackTable, DEAD_AT } from './field-tables';

function rollNeeded(attacker: Creature, armorClass: number): number {
  const thac0 = thac0Of(attacker);
  return editedRollNeeded(houseOf(attacker), attackTable, ATTACK_AXES)(thac0, armorClass) ?? thac0 - armorClass;
}

/** No face hits or misses by itself. */
const aimOf: AimOf = (attacker, defender, attack) => ({
  target: rollNeeded(attacker, armorClassOf(defender, tagsFacing(traitsOf, attack, attacker))),
  modifiers: [
    { label: 'bonus', value: attacker.stats.attackBonus ?? 0 },
    { label: attack.name, value: attack.toHit ?? 0 },
    ...modifiersOn(traitsOf(attacker), 'attack', tagsFacing(traitsOf, attack, defender)),
  ],
});

const rollDamage: CombatRules['rollDamage'] = (scene, attacker, defender, attack, _contact, { stealthy }) => {
  const blow = rollBlow(traitsOf, scene.hand, { attacker, defender, attack });
  return leastOne(blow, stealthy);
};

const rollSave = savingHigh(traitsOf, (creature) => ({ target: saveOf(creature) }));
const rollAbilityCheck = checkingUnder(traitsOf);

const rollCheck: CombatRules['rollCheck'] = (scene, creature, check, ruling) =>
  check === 'save'
    ? rollSave(scene, creature, { name: '', tags: [], source: null, bonus: 0 }, ruling)
    : rollAbilityCheck(scene, creature, check, ruling);

export const combat: CombatRules = {
  ...surpriseUnder(BY_THE_BOOK),
  phases,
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
  describeSave: (creature) => `saves on ${saveOf(creature)}`,
  featsOf,
  featsOfFoe: featsOf,
  fallDamage: { dice: '1d6', perFeet: 10, filledIn: false },
  deadAt: DEAD_AT,
  harm,
  heal,
};
