import { modifiersOn, tagsOf } from '../../../../engine/effects/traits';
import { classIndexOf } from '../../../../engine/party/class-index';
import type { Character } from '../../../../model/campaign/creature';
import type { Skill, SkillChance } from '../../../api/exploring';
import type { GameParts } from '../../../api/game';
import { createFeatureSkills, keenAt, thiefLevel } from '../../../kit/features';
import { dungeonCheck, oddsIn, settled } from '../../../kit/skill-chance';
import { paceOf } from './movement';
import { armorWorn } from './armor-worn';

const FILLED_IN = ' (filled in)';

/** A skill's id is also its row of the table of thieves' skills. */
const skillId = (label: string): string => label.toLowerCase().replace(' ', '-');

function thiefOdds(parts: GameParts, character: Character, skill: string, againstSpell = false): SkillChance | null {
  const level = thiefLevel(classIndexOf(parts.house), character, skillId(skill));
  if (level === 0) return null;
  const table = parts.house.table('thief-skills');
  const chance = table.number(skillId(skill), level);
  const sources = parts.traitsOf(character);
  const warding = againstSpell ? Math.ceil(chance / 2) : 0;
  const clumsiness = tagsOf(sources, character).includes('clumsy') ? Math.ceil((chance - warding) / 2) : 0;
  return oddsIn(
    chance,
    100,
    [
      { label: 'for a spell', value: -warding },
      { label: 'clumsy', value: -clumsiness },
      ...modifiersOn(sources, 'skill', [skill.toLowerCase()]),
    ],
    table.note,
  );
}

function thiefSkill(parts: GameParts, label: string, secret: boolean, once?: Skill['once']): Skill {
  return {
    id: skillId(label),
    label,
    by: 'one',
    secret,
    once,
    tableId: 'thief-skills',
    oddsOf: (thief) => thiefOdds(parts, thief, label),
  };
}

/** The key rolls these for a trap that has their tag. */
function againstSpell(parts: GameParts, skill: 'Find traps' | 'Remove traps', label: string, secret: boolean): Skill {
  const { id } = thiefSkill(parts, skill, secret);
  return {
    id: `${id}-spell`,
    label,
    by: 'key',
    secret,
    once: 'a level',
    oddsOf: (thief) => thiefOdds(parts, thief, skill, true),
  };
}

const RUNES_A_LEVEL = 5;

function noticeRunes({ house }: GameParts): Skill {
  return {
    ...{ id: 'find-traps-runes', label: 'Notice runes', by: 'key', secret: true },
    oddsOf(character) {
      const level = classIndexOf(house).levelFor(character, 'notice-runes');
      return level > 0 ? oddsIn(RUNES_A_LEVEL * level, 100) : null;
    },
  };
}

function swimming(parts: GameParts, character: Character): SkillChance {
  const armor = armorWorn(character);
  if (armor === 'metal') return settled(false, 'sinks', 'sinks in metal armour');
  const feet = paceOf(parts.house, character, armor === 'leather' ? 'swimming-in-leather' : 'swimming');
  return settled(true, `${feet} ft`, `${feet} ft a round${armor === 'leather' ? ' in leather' : ''}`);
}

function riding(parts: GameParts, character: Character): SkillChance {
  const feet = paceOf(parts.house, character, 'riding');
  return settled(true, `${feet} ft`, `${feet} ft a round`);
}

function checkOdds(parts: GameParts, key: string): SkillChance {
  const { chance, sides, note } = dungeonCheck(parts.house, key);
  return oddsIn(chance, sides, [], note);
}

export function createSkills(parts: GameParts): readonly Skill[] {
  return [
    {
      id: 'secret-doors',
      label: 'Secret doors',
      by: 'party',
      secret: true,
      rounds: 10,
      once: 'ever',
      oddsOf: (character) =>
        checkOdds(
          parts,
          keenAt(classIndexOf(parts.house), character, 'secret-doors') ? 'elf-secret-door' : 'secret-door',
        ),
    },
    {
      id: 'listen',
      label: 'Listen',
      by: 'party',
      secret: true,
      filledIn: 15,
      oddsOf: (_character, percent) => oddsIn(percent, 100, [], FILLED_IN),
    },
    {
      id: 'sneak',
      label: 'Sneak',
      by: 'party',
      secret: true,
      filledIn: 10,
      oddsOf: (character, percent) =>
        thiefOdds(parts, character, 'Move silently') ?? oddsIn(percent, 100, [], FILLED_IN),
    },
    {
      id: 'climb-rope',
      label: 'Climb a rope',
      by: 'party',
      secret: false,
      oddsOf: (character) =>
        thiefLevel(classIndexOf(parts.house), character, 'climb-walls') > 0
          ? settled(true, 'always', 'is a thief, and needs no roll')
          : checkOdds(parts, 'rope'),
    },
    { id: 'swim', label: 'Swim', by: 'party', secret: false, oddsOf: (character) => swimming(parts, character) },
    { id: 'ride', label: 'Ride', by: 'party', secret: false, oddsOf: (character) => riding(parts, character) },
    thiefSkill(parts, 'Pick pockets', true),
    thiefSkill(parts, 'Open locks', false),
    thiefSkill(parts, 'Find traps', true, 'a level'),
    thiefSkill(parts, 'Remove traps', false, 'a level'),
    thiefSkill(parts, 'Move silently', true),
    thiefSkill(parts, 'Hide', true),
    thiefSkill(parts, 'Climb walls', false),
    againstSpell(parts, 'Find traps', 'Find a trap spell', true),
    againstSpell(parts, 'Remove traps', 'Remove a trap spell', false),
    noticeRunes(parts),
    ...createFeatureSkills(classIndexOf(parts.house)),
  ];
}
