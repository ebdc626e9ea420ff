import { chanceOfHolding } from '../../../engine/combat/morale';
import { hasCondition } from '../../../engine/effects/conditions';
import { gatherTraits } from '../../../engine/effects/traits';
import { wornSources } from '../../../engine/items/worn';
import { classIndexOf } from '../../../engine/party/class-index';
import { type Character, type Creature, isFoe } from '../../../model/campaign/creature';
import type { Ability, TraitModifier, TraitSource } from '../../../model/content/effect';
import type { House } from '../../api/game';
import type { TraitsOf } from '../../api/ruleset';
import { workingGearSources } from './lion-castle/modifiers';
import type { AbilityModifiers } from './party/ability-scores';

export const ALIGNMENTS = ['lawful', 'neutral', 'chaotic'];
const PROTECTED = 'protected from evil';

/** An initiative modifier with this tag counts only where each creature rolls for itself. */
const INDIVIDUAL = ['individual'];

/** The modifiers that ability scores give. A number typed on the sheet is taken to include them already. */
function fromAbilities(abilityModifier: AbilityModifiers, character: Character): TraitSource[] {
  const { stats } = character;
  const magic = [
    ...wornSources(character),
    ...character.conditions.map(({ name, traits = {} }) => ({ label: name, traits })),
  ];
  const addsToHit = stats.attackBonus === undefined;
  const source = (ability: Ability, ...uses: (false | Omit<TraitModifier, 'value'>)[]): TraitSource[] => {
    const modifiers = uses.flatMap((use) => {
      const value =
        use && abilityModifier(character, ability, use.on === 'initiative' ? 'initiative' : 'adjust', magic).value;
      return value ? { ...use, value } : [];
    });
    return modifiers.length > 0
      ? [{ label: abilityModifier(character, ability, 'adjust').label, isAbilityScore: true, traits: { modifiers } }]
      : [];
  };
  return [
    ...source(
      'str',
      addsToHit && { on: 'attack', when: ['melee'] },
      stats.damage === undefined && { on: 'damage', when: ['melee'] },
    ),
    ...source(
      'dex',
      addsToHit && { on: 'attack', when: ['missile'] },
      stats.armorClass === undefined && { on: 'armor' },
      {
        on: 'initiative',
        when: INDIVIDUAL,
      },
    ),
    ...source('wis', stats.save === undefined && { on: 'save', when: ['magic'] }),
  ];
}

/** The spell protects against every alignment other than the protected creature's own. */
function protectionFromEvil(creature: Creature): TraitSource {
  const own = isFoe(creature) ? (creature.monster.tags ?? []) : creature.alignment.split(' ');
  const when = ALIGNMENTS.filter((alignment) => !own.includes(alignment));
  return {
    label: PROTECTED,
    traits: {
      modifiers: [
        { on: 'armor', value: 1, when },
        { on: 'save', value: 1, when },
      ],
    },
  };
}

const SPELL_USER: TraitSource = { label: 'spells', traits: { is: ['spell user'] } };
const TIMID: TraitSource = { label: 'morale 2', traits: { cannotAttack: true } };

function neverFights(creature: Creature): boolean {
  const morale = isFoe(creature) ? creature.monster.morale : undefined;
  return morale !== undefined && morale.score <= 2 && chanceOfHolding(morale) < 0.03;
}

export function createTraits(house: House, abilityModifier: AbilityModifiers): TraitsOf {
  const index = classIndexOf(house);
  const gathered = gatherTraits(
    house,
    (character) => [...index.traitsOf(character), ...fromAbilities(abilityModifier, character)],
    (character) => workingGearSources(house, character),
  );
  return (creature) => [
    ...gathered(creature),
    ...(hasCondition(creature, PROTECTED) ? [protectionFromEvil(creature)] : []),
    ...(neverFights(creature) ? [TIMID] : []),
    ...(isFoe(creature) && creature.monster.spells ? [SPELL_USER] : []),
  ];
}
