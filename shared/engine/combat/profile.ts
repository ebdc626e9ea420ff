import { isFoe } from '../../model/campaign/creature';
import type { CreatureState } from '../../model/campaign/creature-state';
import type { Traits, TraitSource } from '../../model/content/effect';
import type { CreatureStatus, Profile } from '../../rules/api/profile';
import type { Ruleset } from '../../rules/api/ruleset';
import { endingEventOf } from '../effects/harm';
import { triggeredPowersOf } from '../effects/own-powers';
import { hasTrait, modifiersOn, sharesTag, tagsOf, valuesOf } from '../effects/traits';
import { wearsInMelee } from '../items/wear';
import { sumOf } from './d20';
import { SEES_UNSEEN, UNSEEN } from './sight';

const DEFENCES = [
  'hurtOnlyBy',
  'lessPerDie',
  'halves',
  'regenerates',
  'scarredBy',
  'slainBy',
  'doubles',
  'healedBy',
  'needsPlus',
] as const;

export function statusOf(traits: readonly TraitSource[], creature: CreatureState): CreatureStatus {
  const traitKeys = new Set<keyof Traits>();
  for (const source of traits)
    for (const key of Object.keys(source.traits) as (keyof Traits)[]) if (source.traits[key]) traitKeys.add(key);
  const countsAs = tagsOf(traits, creature);
  return {
    traits,
    traitKeys,
    isHelpless: traitKeys.has('helpless'),
    isHindered: traitKeys.has('helpless') || traitKeys.has('cannotAttack'),
    isUnseen: countsAs.includes(UNSEEN),
    seesUnseen: countsAs.includes(SEES_UNSEEN),
    pace: valuesOf(traits, 'acts')[0] ?? 'in turn',
    initiativeBonus: sumOf(modifiersOn(traits, 'initiative')),
  };
}

export function profileOf(rules: Ruleset, creature: CreatureState): Profile {
  const { sheet, combat } = rules;
  const { conditions } = creature;
  const traits = rules.traitsOf(creature);
  const tags = tagsOf(traits, creature);
  const resting = valuesOf(traits, 'cannotAttackWith').flat();
  const all = sheet.attacksOf(creature);
  const attacks = resting.length > 0 ? all.filter((attack) => !sharesTag(attack.tags, resting)) : all;
  const [first] = attacks;
  // Two actions take the place of a doubled rate.
  const rates = traits.flatMap((source) => (source.traits.twoActions ? [] : (source.traits.attackRate ?? [])));
  const natural = isFoe(creature) ? (combat.naturalImmunities?.(creature) ?? []) : [];
  const immunities = [...valuesOf(traits, 'immune').flat(), ...natural];
  return {
    creature,
    traits,
    tags,
    attacks,
    shoots: first?.ranged === true,
    hasRiders: attacks.some(({ onHit }) => onHit !== undefined),
    hasHeads: isFoe(creature) && creature.monster.heads !== undefined,
    attackRate: rates.reduce<number>((product, rate) => product * rate, 1),
    actsTwice: hasTrait(traits, 'twoActions'),
    isBerserk: hasTrait(traits, 'berserk'),
    weaponSpeed: (first && combat.weaponSpeedOf?.(first)) ?? 0,
    reaction: combat.reactionOf?.(creature) ?? 0,
    hasFragileGear: !isFoe(creature) && wearsInMelee(creature),
    hasFragileCondition:
      hasTrait(traits, 'concentration') ||
      conditions.some((condition) => endingEventOf(rules, condition) !== undefined),
    immunities,
    hasDefences:
      immunities.length > 0 ||
      DEFENCES.some((key) => hasTrait(traits, key)) ||
      conditions.some(({ pool }) => pool === 'absorb'),
    hasTriggers: triggeredPowersOf(rules, creature).length > 0,
    eatsMetal: tags.includes('corrosive') || hasTrait(traits, 'rusts'),
  };
}
