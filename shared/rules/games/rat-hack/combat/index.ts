import { InputError } from '../../../../base/errors';
import { ABILITIES, type Creature, type Foe, isFoe } from '../../../../model/campaign/creature';
import type { CombatRules, Ruling } from '../../../api/combat';
import type { RollContext } from '../../../api/context';
import type { RatHackParts } from '../parts';
import { soak } from './armor';
import { createAttacks } from './attacks';
import { actionsOf } from './actions';
import { MOVES } from './moves';
import { createRound } from './round';
import { describeSave, rollSave } from './saves';
import { rollTest } from './ability-test';
import { createWounds } from './wounds';

export function createCombat(parts: RatHackParts): CombatRules {
  function rollCheck(
    context: RollContext,
    creature: Creature,
    check: string,
    ruling: Ruling,
    against: Foe | null,
  ): boolean {
    if (isFoe(creature))
      throw new InputError(`Monsters make no tests here. Have a character test against ${creature.name}.`);
    const ability = ABILITIES.find((name) => name === check);
    if (!ability) throw new InputError('A save is a test of one stat here. Choose STR, DEX, CON, INT, WIS or CHA.');
    const { passed, why } = rollTest(parts, context, { character: creature, ability, against, ruling });
    context.log?.({
      kind: 'check',
      about: ability,
      success: passed,
      who: creature.name,
      did: passed ? 'passes' : 'fails',
      what: `a ${ability.toUpperCase()} test`,
      why,
    });
    return passed;
  }

  return {
    ...createRound(parts),
    moves: MOVES,
    bindingDeclarations: false,
    ...createAttacks(parts),
    neededLabels: { attacking: 'is dodged under', attacked: 'is hit under' },
    soak: (context, creature, damage) => soak(parts, context, creature, damage),
    checksOf: (creature) => (isFoe(creature) ? [] : ABILITIES.map((id) => ({ id, label: id.toUpperCase() }))),
    rollCheck,
    rollSave: (context, ...given) => rollSave(context.rules, context, ...given),
    describeSave: (...given) => describeSave(parts, ...given),
    actionsOf: (creature) => actionsOf(parts, creature),
    actionsOfFoe: (creature) => actionsOf(parts, creature),
    fallDamage: { dice: '1d6', perFeet: 10, filledIn: true },
    ...createWounds(parts),
  };
}
