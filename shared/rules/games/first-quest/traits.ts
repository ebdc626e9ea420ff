import { HARD_TO_FIND, SEES_UNSEEN, UNSEEN } from '../../../engine/combat/sight';
import { withCommonConditions } from '../../../engine/effects/conditions';
import { inStinkingCloud } from '../../../engine/effects/stinking-cloud';
import { gatherTraits } from '../../../engine/effects/traits';
import { classIndexOf } from '../../../engine/party/class-index';
import type { Effect } from '../../../model/content/effect';
import type { House } from '../../api/game';
import type { ConditionRule, TraitsOf } from '../../api/ruleset';
import { hardiness } from '../../kit/features';
import { gearSources } from './items/traits';

export const RETCHING: Effect = {
  save: 'negates',
  condition: { name: 'retching', rounds: '1d4+1', traits: { cannotAttack: true } },
};

const heartened = (value: number): ConditionRule['traits'] => ({
  modifiers: [
    { on: 'attack', value },
    { on: 'save', value, when: ['fear'] },
  ],
});

export const conditions: readonly ConditionRule[] = withCommonConditions([
  // An infection stops healing only once its victim is back in town.
  { name: 'diseased' },
  { name: 'hasted', traits: { attackRate: 2, speed: 2, modifiers: [{ on: 'initiative', value: 2 }] } },
  {
    name: 'slowed',
    traits: {
      attackRate: 0.5,
      speed: 0.5,
      modifiers: [
        { on: 'attack', value: -4 },
        { on: 'armor', value: -4 },
      ],
    },
  },
  { name: 'blessed', traits: heartened(1) },
  { name: 'cursed', traits: heartened(-1) },
  // An attacker at its target's side or back.
  { name: 'flanking', traits: { is: ['flanking'], endsWithFight: true } },
  { name: 'craven', traits: { fearsMonsters: true } },
  { name: 'blind', traits: { modifiers: [{ on: 'attack', value: -4 }] } },
  {
    name: 'invisible',
    traits: { is: [UNSEEN], modifiers: [{ on: 'attack', value: 4, unless: [SEES_UNSEEN] }, ...HARD_TO_FIND.modifiers] },
    endsOn: 'attacking',
  },
  { name: 'partly webbed', traits: { cannotAttack: true, cannotCast: true }, ends: 'is free' },
  { name: 'steering a flaming sphere', traits: { concentration: 'light' } },
  { name: 'combined', traits: { concentration: 'light', endsWithFight: true } },
  inStinkingCloud('keeping up a stinking cloud', RETCHING),
]);

export function createTraits(house: House): TraitsOf {
  return gatherTraits(house, conditions, (character) => [
    ...classIndexOf(house).traitsOf(character),
    // The text says only that dwarves resist magic; the bonus is the second edition's.
    ...hardiness(classIndexOf(house), character, character.abilities.con, ' (filled in)'),
    ...gearSources(character),
  ]);
}
