import { classIndexOf } from '../../../../engine/party/class-index';
import type { Ability, Character } from '../../../../model/campaign/creature';
import type { Skill, SkillChance } from '../../../api/exploring';
import type { Ruling } from '../../../api/combat';
import type { GameParts } from '../../../api/game';
import { createFeatureSkills, keenAt, thiefLevel } from '../../../kit/features';
import { settled } from '../../../kit/skill-chance';
import { scoreOf } from '../numbers';
import { rollTest, termsOf, underNow } from '../combat/ability-test';

function isThief({ house }: GameParts, character: Character, skillId: string): boolean {
  return thiefLevel(classIndexOf(house), character, skillId) > 0;
}

/** Whether it has advantage. A thief has it on all but the searches, which go by the eye. */
function isFavoured(parts: GameParts, character: Character, skillId: string): boolean {
  const isSearch = skillId === 'secret-doors' || skillId === 'find-traps';
  return (
    Boolean(keenAt(classIndexOf(parts.house), character, skillId)) || (!isSearch && isThief(parts, character, skillId))
  );
}

function tested(parts: GameParts, character: Character, ability: Ability, favoured: boolean): SkillChance {
  const under = underNow(character, termsOf(parts, { character, ability, against: null, ruling: {} }));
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

/** A stat of its own: all of a thief's DEX, and half of anyone else's. */
function stealth(parts: GameParts, character: Character): SkillChance {
  const keen = Boolean(keenAt(classIndexOf(parts.house), character, 'sneak'));
  if (isThief(parts, character, 'sneak')) return tested(parts, character, 'dex', keen);
  const dex = Math.floor(scoreOf(character, 'dex') / 2);
  const odds = tested(parts, { ...character, abilities: { ...character.abilities, dex } }, 'dex', keen);
  return {
    text: odds.text,
    attempt(context, ruling) {
      const { passed, why } = odds.attempt(context, ruling);
      return { passed, why: why.replace('under DEX', 'under Stealth') };
    },
  };
}

function forParty(id: string, label: string, secret: boolean, oddsOf: Skill['oddsOf']): Skill {
  return { id, label, by: 'party', secret, oddsOf };
}

/** Anyone may try, and a thief has advantage. */
function skillBonus(parts: GameParts, id: string, label: string, ability: Ability): Skill {
  return {
    id,
    label,
    by: 'one',
    secret: false,
    oddsOf: (character) => tested(parts, character, ability, isFavoured(parts, character, id)),
  };
}

export function createSkills(parts: GameParts): readonly Skill[] {
  return [
    forParty('secret-doors', 'Secret doors', true, (character) =>
      classIndexOf(parts.house).feature(character, 'always-notices')
        ? settled(true, 'always', 'always notices')
        : tested(parts, character, 'wis', isFavoured(parts, character, 'secret-doors')),
    ),
    forParty('listen', 'Listen', true, (character) =>
      tested(parts, character, 'wis', isFavoured(parts, character, 'listen')),
    ),
    forParty('sneak', 'Stealth', true, (character) => stealth(parts, character)),
    forParty('find-traps', 'Find traps', true, (character) =>
      tested(parts, character, 'wis', isFavoured(parts, character, 'find-traps')),
    ),
    forParty('climb', 'Climb', false, (character) =>
      tested(parts, character, 'str', isFavoured(parts, character, 'climb')),
    ),
    {
      id: 'sneak-alone',
      label: 'Sneak alone',
      by: 'one',
      secret: true,
      oddsOf: (character) => stealth(parts, character),
    },
    skillBonus(parts, 'open-locks', 'Open locks', 'dex'),
    skillBonus(parts, 'remove-traps', 'Remove traps', 'dex'),
    skillBonus(parts, 'delicate-task', 'Delicate task', 'dex'),
    {
      ...skillBonus(parts, 'decipher', 'Decipher', 'int'),
      oddsOf: (character) =>
        character.languages.some(({ literate }) => literate)
          ? tested(parts, character, 'int', isFavoured(parts, character, 'decipher'))
          : null,
    },
    ...createFeatureSkills(classIndexOf(parts.house)),
  ];
}
