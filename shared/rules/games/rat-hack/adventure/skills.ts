import type { Ability, Character } from '../../../../model/campaign/creature';
import type { Skill, SkillChance } from '../../../api/adventure';
import type { Ruling } from '../../../api/combat';
import { settled } from '../../../kit/skill-chance';
import { scoreOf } from '../numbers';
import { rollTest, termsOf, underNow } from '../test';

function isThief({ classId }: Character): boolean {
  return classId.split('/').includes('thief');
}

function tested(character: Character, ability: Ability, favoured: boolean): SkillChance {
  const under = underNow(character, termsOf({ character, ability, against: null, ruling: {} }));
  return {
    text: `${under}${favoured ? ' adv' : ''}`,
    attempt(context, { bonus, edge }) {
      const helped: Ruling['edge'] = edge === 'disadvantage' ? undefined : 'advantage';
      return rollTest(context, {
        character,
        ability,
        against: null,
        ruling: { bonus, edge: favoured ? helped : edge },
      });
    },
  };
}

/** A stat of its own: all of a thief's DEX, and half of anyone else's. */
function stealth(character: Character): SkillChance {
  if (isThief(character)) return tested(character, 'dex', false);
  const dex = Math.floor(scoreOf(character, 'dex') / 2);
  const odds = tested({ ...character, abilities: { ...character.abilities, dex } }, 'dex', false);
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
function skillBonus(id: string, label: string, ability: Ability): Skill {
  return { id, label, by: 'one', secret: false, oddsOf: (character) => tested(character, ability, isThief(character)) };
}

export const skills: readonly Skill[] = [
  forParty('secret-doors', 'Secret doors', true, (character) =>
    character.race === 'elf'
      ? settled(true, 'always', 'is an elf, and always notices')
      : tested(character, 'wis', false),
  ),
  forParty('listen', 'Listen', true, (character) => tested(character, 'wis', isThief(character))),
  forParty('sneak', 'Stealth', true, stealth),
  forParty('find-traps', 'Find traps', true, (character) => tested(character, 'wis', character.race === 'dwarf')),
  forParty('climb', 'Climb', false, (character) => tested(character, 'str', isThief(character))),
  { id: 'sneak-alone', label: 'Sneak alone', by: 'one', secret: true, oddsOf: stealth },
  skillBonus('open-locks', 'Open locks', 'dex'),
  skillBonus('remove-traps', 'Remove traps', 'dex'),
  skillBonus('delicate-task', 'Delicate task', 'dex'),
  {
    ...skillBonus('decipher', 'Decipher', 'int'),
    oddsOf: (character) =>
      character.languages.some(({ literate }) => literate) ? tested(character, 'int', isThief(character)) : null,
  },
];
