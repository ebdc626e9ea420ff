import { REELING } from '../../../engine/combat/helpless';
import { UNSEEN } from '../../../engine/combat/sight';
import { withCommonConditions } from '../../../engine/effects/conditions';
import { gatherTraits } from '../../../engine/effects/traits';
import type { Character } from '../../../model/campaign/creature';
import type { Traits, TraitSource } from '../../../model/content/effect';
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

const keenAgainst = (when: string[]): Traits['modifiers'] => [
  { on: 'attack', value: 2, when },
  { on: 'damage', value: 2, when },
];
const AGAINST_MAGIC = { on: 'save', value: 4, when: ['magic'] } satisfies NonNullable<Traits['modifiers']>[number];

/** By race or class. */
const NATURES: ReadonlyMap<string, Traits> = new Map<string, Traits>([
  ['dwarf', { infravision: 60, modifiers: [AGAINST_MAGIC] }],
  ['elf', { modifiers: keenAgainst(['goblin', 'orc']) }],
  ['halfling', { modifiers: [AGAINST_MAGIC, ...(keenAgainst(['sling', 'bow']) ?? [])] }],
  ['cleric', { modifiers: [{ on: 'save', edge: 'advantage', when: ['poison', 'paralysis'] }] }],
  ['magic-user', { modifiers: [{ on: 'save', edge: 'advantage', when: ['int'] }] }],
]);

function natureOf({ race, classId }: Character): TraitSource[] {
  return [race, ...classId.split('/')].flatMap((label) => {
    const traits = NATURES.get(label);
    return traits ? [{ label, traits }] : [];
  });
}

export function createTraits(house: House, conditions: readonly ConditionRule[]): TraitsOf {
  return gatherTraits(house, conditions, (character) => [...natureOf(character), ...gearSources(character)]);
}
