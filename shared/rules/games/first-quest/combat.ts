import { modifiersOn } from '../../../engine/effects/traits';
import { editedRollNeeded } from '../../../engine/tables/table-edits';
import type { Creature } from '../../../model/campaign/creature';
import type { CombatRules } from '../../api/combat';
import { houseOf } from '../../house/guise';
import { abilityChecksOf, checkingUnder } from '../../kit/ability-check';
import { type AimOf, rollingHigh } from '../../kit/attack-roll';
import { BY_THE_BOOK } from '../../kit/by-the-book';
import { leastOne, rollBlow, tagsFacing } from '../../kit/damage';
import { savingHigh } from '../../kit/saves';
import { actionsOf } from './feats';
import { ATTACK_AXES, attackTable, DEAD_AT } from './field-tables';
import { armorClassOf, saveOf, thac0Of } from './numbers';
import { phases, surpriseUnder } from './round';
import { traitsOf } from './traits';
import { harm, heal } from './wounds';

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

const rollDamage: CombatRules['rollDamage'] = (context, attacker, defender, attack, _contact, { stealthy }) => {
  const blow = rollBlow(traitsOf, context.rollerDice, { attacker, defender, attack });
  return leastOne(blow, stealthy);
};

const rollSave = savingHigh(traitsOf, (creature) => ({ target: saveOf(creature) }));
const rollAbilityCheck = checkingUnder(traitsOf);

const rollCheck: CombatRules['rollCheck'] = (context, creature, check, ruling) =>
  check === 'save'
    ? rollSave(context, creature, { name: '', tags: [], source: null, bonus: 0 }, ruling)
    : rollAbilityCheck(context, creature, check, ruling);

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
  actionsOf,
  actionsOfFoe: actionsOf,
  fallDamage: { dice: '1d6', perFeet: 10, filledIn: false },
  deadAt: DEAD_AT,
  harm,
  heal,
};
