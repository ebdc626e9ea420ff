import type { Ability, Character } from '../../../../model/campaign/creature';
import type { Skill, SkillChance } from '../../../api/adventure';
import type { Ruling } from '../../../api/combat';
import type { GameParts } from '../../../api/game';
import { settled } from '../../../kit/skill-chance';
import { scoreOf } from '../numbers';
import { rollTest, termsOf, underNow } from '../test';

function isThief({ classId }: Character): boolean {
  return classId.split('/').includes('thief');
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
  if (isThief(character)) return tested(parts, character, 'dex', false);
  const dex = Math.floor(scoreOf(character, 'dex') / 2);
  const odds = tested(parts, { ...character, abilities: { ...character.abilities, dex } }, 'dex', false);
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
    oddsOf: (character) => tested(parts, character, ability, isThief(character)),
  };
}

export function createSkills(parts: GameParts): readonly Skill[] {
  return [
    forParty('secret-doors', 'Secret doors', true, (character) =>
      character.race === 'elf'
        ? settled(true, 'always', 'is an elf, and always notices')
        : tested(parts, character, 'wis', false),
    ),
    forParty('listen', 'Listen', true, (character) => tested(parts, character, 'wis', isThief(character))),
    forParty('sneak', 'Stealth', true, (character) => stealth(parts, character)),
    forParty('find-traps', 'Find traps', true, (character) =>
      tested(parts, character, 'wis', character.race === 'dwarf'),
    ),
    forParty('climb', 'Climb', false, (character) => tested(parts, character, 'str', isThief(character))),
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
          ? tested(parts, character, 'int', isThief(character))
          : null,
    },
  ];
}
