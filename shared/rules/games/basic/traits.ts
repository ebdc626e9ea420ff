import { chanceOfHolding } from '../../../engine/combat/morale';
import { hasCondition } from '../../../engine/effects/conditions';
import { gatherTraits } from '../../../engine/effects/traits';
import { wornSources } from '../../../engine/items/worn';
import { classIndexOf } from '../../../engine/party/class-index';
import { type Character, type Creature, isFoe } from '../../../model/campaign/creature';
import type { Ability, TraitModifier, TraitSource } from '../../../model/content/effect';
import type { House } from '../../api/game';
import type { TraitsOf } from '../../api/ruleset';
import { wornInCastle } from './lion-castle/modifiers';
import { type ScoreOf, scoresIn } from './party/ability-scores';

export const ALIGNMENTS = ['lawful', 'neutral', 'chaotic'];
export const PROTECTED = 'protected from evil';

/** An initiative modifier with this tag counts only where each creature rolls for itself. */
const ALONE = ['individual'];

/** A number typed on the sheet is taken to include the score already. */
function fromAbilities(scoreOf: ScoreOf, character: Character): TraitSource[] {
  const { stats } = character;
  const magic = [
    ...wornSources(character),
    ...character.conditions.map(({ name, traits = {} }) => ({ label: name, traits })),
  ];
  const aims = stats.attackBonus === undefined;
  const source = (ability: Ability, ...uses: (false | Omit<TraitModifier, 'value'>)[]): TraitSource[] => {
    const modifiers = uses.flatMap((use) => {
      const value = use && scoreOf(character, ability, use.on === 'initiative' ? 'initiative' : 'adjust', magic).value;
      return value ? { ...use, value } : [];
    });
    return modifiers.length > 0 ? [{ label: scoreOf(character, ability, 'adjust').label, traits: { modifiers } }] : [];
  };
  return [
    ...source(
      'str',
      aims && { on: 'attack', when: ['melee'] },
      stats.damage === undefined && { on: 'damage', when: ['melee'] },
    ),
    ...source('dex', aims && { on: 'attack', when: ['missile'] }, stats.armorClass === undefined && { on: 'armor' }, {
      on: 'initiative',
      when: ALONE,
    }),
    ...source('wis', stats.save === undefined && { on: 'save', when: ['magic'] }),
  ];
}

/** What "evil" is depends on who is protected from it. */
function ward(creature: Creature): TraitSource {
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

export function traitsIn(house: House): TraitsOf {
  const scoreOf = scoresIn(house);
  const gathered = gatherTraits(
    house,
    (character) => {
      return [...classIndexOf(house).traitsOf(character), ...fromAbilities(scoreOf, character)];
    },
    (character) => wornInCastle(house, character),
  );
  return (creature) => [
    ...gathered(creature),
    ...(hasCondition(creature, PROTECTED) ? [ward(creature)] : []),
    ...(neverFights(creature) ? [TIMID] : []),
    ...(isFoe(creature) && creature.monster.spells ? [SPELL_USER] : []),
  ];
}
