import { REELING } from '../../../engine/combat/helpless';
import { UNSEEN } from '../../../engine/combat/sight';
import { withCommonConditions } from '../../../engine/effects/conditions';
import { gatherTraits } from '../../../engine/effects/traits';
import { classIndexOf } from '../../../engine/party/class-index';
import type { Traits } from '../../../model/content/effect';
import type { House } from '../../api/game';
import type { ConditionRule, TraitsOf } from '../../api/ruleset';
import { CONCENTRATION } from './concentration';
import { gearSources } from './items/traits';
import { IN_JAIL, STUDYING } from './waiting';
import { dyingCondition } from './wounds';

const heartened = (edge: 'advantage' | 'disadvantage'): Traits => ({
  modifiers: [
    { on: 'attack', edge },
    { on: 'save', edge, when: ['fear'] },
  ],
});

export const createConditions = (house: House): readonly ConditionRule[] =>
  withCommonConditions([
    dyingCondition(house),
    IN_JAIL,
    STUDYING,
    ...CONCENTRATION,
    { name: 'turned', traits: { helpless: true, is: [REELING], outOfFight: 'fled', comesBack: true }, ends: 'returns' },
    { name: 'slowed', traits: { attackRate: 0.5, speed: 0.5 } },
    { name: 'blessed', traits: heartened('advantage') },
    { name: 'cursed', traits: heartened('disadvantage') },
    { name: 'blind', traits: { modifiers: [{ on: 'attack', edge: 'disadvantage' }] } },
    ...['invisible', 'hiding'].map((name): ConditionRule => ({ name, traits: { is: [UNSEEN] }, endsOn: 'attacking' })),
    { name: 'hasted', traits: { attackRate: 2, speed: 2, twoActions: true } },
    { name: 'deceived', traits: { endsWith: 'keeping up a phantasm' } },
    { name: 'possessed', traits: { endsWith: 'in a magic jar' } },
  ]);

export function createTraits(house: House, conditions: readonly ConditionRule[]): TraitsOf {
  return gatherTraits(house, conditions, (character) => [
    ...classIndexOf(house).traitsOf(character),
    ...gearSources(house, character),
  ]);
}
