import type { Ability, Character } from '../../../../model/campaign/creature';
import type { Skill, SkillChance } from '../../../api/exploring';
import type { Ruling } from '../../../api/combat';
import type { RatHackParts } from '../parts';
import { createFeatureSkills, keenAt, thiefLevel } from '../../../kit/features';
import { automaticResult } from '../../../kit/skill-chance';
import { scoreOf } from '../numbers';
import { rollTest, termsOf, rollUnderTarget } from '../combat/ability-test';

function isThief({ index }: RatHackParts, character: Character, skillId: string): boolean {
  return thiefLevel(index, character, skillId) > 0;
}

/** A thief has advantage on everything but searches. A race or class may also be keen at a skill. */
function hasAdvantage(parts: RatHackParts, character: Character, skillId: string): boolean {
  const isSearch = skillId === 'secret-doors' || skillId === 'find-traps';
  return Boolean(keenAt(parts.index, character, skillId)) || (!isSearch && isThief(parts, character, skillId));
}

function testChance(parts: RatHackParts, character: Character, ability: Ability, favoured: boolean): SkillChance {
  const under = rollUnderTarget(character, termsOf(parts, { character, ability, against: null, ruling: {} }));
  return {
    text: `${under}${favoured ? ' adv' : ''}`,
    attempt(context, { bonus, edge }) {
      const helped: Ruling['edge'] = edge === 'disadvantage' ? undefined : 'advantage';
      return rollTest(parts, context, {
        character,
        ability,
        against: null,
        ruling: { bonus, edge: favoured ? helped : edge },
      });
    },
  };
}

/** Stealth is a stat of its own: all of a thief's DEX, and half of anyone else's. */
function stealth(parts: RatHackParts, character: Character): SkillChance {
  const keen = Boolean(keenAt(parts.index, character, 'sneak'));
  if (isThief(parts, character, 'sneak')) return testChance(parts, character, 'dex', keen);
  const dex = Math.floor(scoreOf(character, 'dex') / 2);
  const odds = testChance(parts, { ...character, abilities: { ...character.abilities, dex } }, 'dex', keen);
  return {
    text: odds.text,
    attempt(context, ruling) {
      const { passed, why } = odds.attempt(context, ruling);
      return { passed, why: why.replace('under DEX', 'under Stealth') };
    },
  };
}

export function createSkills(parts: RatHackParts): readonly Skill[] {
  const skill = (id: string, label: string, ability: Ability, by: Skill['by'], secret = false): Skill => ({
    ...{ id, label, by, secret },
    oddsOf: (character) => testChance(parts, character, ability, hasAdvantage(parts, character, id)),
  });
  const secretDoors = skill('secret-doors', 'Secret doors', 'wis', 'party', true);
  const decipher = skill('decipher', 'Decipher', 'int', 'one');
  const sneak: Skill = {
    id: 'sneak',
    label: 'Stealth',
    by: 'party',
    secret: true,
    oddsOf: (character) => stealth(parts, character),
  };
  return [
    {
      ...secretDoors,
      oddsOf: (character, ...rest) =>
        parts.index.feature(character, 'always-notices')
          ? automaticResult(true, 'always', 'always notices')
          : secretDoors.oddsOf(character, ...rest),
    },
    skill('listen', 'Listen', 'wis', 'party', true),
    sneak,
    skill('find-traps', 'Find traps', 'wis', 'party', true),
    skill('climb', 'Climb', 'str', 'party'),
    { ...sneak, id: 'sneak-alone', label: 'Sneak alone', by: 'one' },
    skill('open-locks', 'Open locks', 'dex', 'one'),
    skill('remove-traps', 'Remove traps', 'dex', 'one'),
    skill('delicate-task', 'Delicate task', 'dex', 'one'),
    {
      ...decipher,
      oddsOf: (character, ...rest) =>
        character.languages.some(({ literate }) => literate) ? decipher.oddsOf(character, ...rest) : null,
    },
    ...createFeatureSkills(parts.index),
  ];
}
