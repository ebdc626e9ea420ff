import { modifiersOn, tagsOf } from '../../../../engine/effects/traits';
import type { Character } from '../../../../model/campaign/creature';
import type { Skill, SkillChance } from '../../../api/exploring';
import { createFeatureSkills, keenAt, thiefLevel } from '../../../kit/features';
import { dungeonCheck, chanceOnDie, automaticResult } from '../../../kit/skill-chance';
import { paceOf } from './movement';
import { armorWorn } from './armor-worn';
import type { FirstQuestParts } from '../parts';

const FILLED_IN = ' (filled in)';

/** A skill's id is also its row of the table of thieves' skills. */
function thiefOdds(parts: FirstQuestParts, character: Character, id: string, isSpellTrap = false): SkillChance | null {
  const level = thiefLevel(parts.index, character, id);
  if (level === 0) return null;
  const table = parts.house.table('thief-skills');
  const chance = table.number(id, level);
  const sources = parts.traitsOf(character);
  const warding = isSpellTrap ? Math.ceil(chance / 2) : 0;
  const clumsiness = tagsOf(sources, character).includes('clumsy') ? Math.ceil((chance - warding) / 2) : 0;
  return chanceOnDie(
    chance,
    100,
    [
      { label: 'for a spell', value: -warding },
      { label: 'clumsy', value: -clumsiness },
      ...modifiersOn(sources, 'skill', [id.replace('-', ' ')]),
    ],
    table.note,
  );
}

function thiefSkill(parts: FirstQuestParts, id: string, label: string, secret: boolean, once?: Skill['once']): Skill {
  return {
    id,
    label,
    by: 'one',
    secret,
    once,
    tableId: 'thief-skills',
    oddsOf: (thief) => thiefOdds(parts, thief, id),
  };
}

/** The dungeon key rolls this in place of the plain skill when the trap is a spell. The chance is halved. */
function spellTrapSkill(
  parts: FirstQuestParts,
  id: 'find-traps' | 'remove-traps',
  label: string,
  secret: boolean,
): Skill {
  return {
    id: `${id}-spell`,
    label,
    by: 'key',
    secret,
    once: 'a level',
    oddsOf: (thief) => thiefOdds(parts, thief, id, true),
  };
}

const RUNES_A_LEVEL = 5;

function noticeRunes({ index }: FirstQuestParts): Skill {
  return {
    id: 'find-traps-runes',
    label: 'Notice runes',
    by: 'key',
    secret: true,
    oddsOf(character) {
      const level = index.levelFor(character, 'notice-runes');
      return level > 0 ? chanceOnDie(RUNES_A_LEVEL * level, 100) : null;
    },
  };
}

function swimming(parts: FirstQuestParts, character: Character): SkillChance {
  const armor = armorWorn(character);
  if (armor === 'metal') return automaticResult(false, 'sinks', 'sinks in metal armour');
  const feet = paceOf(parts, character, armor === 'leather' ? 'swimming-in-leather' : 'swimming');
  return automaticResult(true, `${feet} ft`, `${feet} ft a round${armor === 'leather' ? ' in leather' : ''}`);
}

function riding(parts: FirstQuestParts, character: Character): SkillChance {
  const feet = paceOf(parts, character, 'riding');
  return automaticResult(true, `${feet} ft`, `${feet} ft a round`);
}

function checkOdds(parts: FirstQuestParts, key: string): SkillChance {
  const { chance, sides, note } = dungeonCheck(parts.house, key);
  return chanceOnDie(chance, sides, [], note);
}

export function createSkills(parts: FirstQuestParts): readonly Skill[] {
  return [
    {
      id: 'secret-doors',
      label: 'Secret doors',
      by: 'party',
      secret: true,
      rounds: 10,
      once: 'ever',
      oddsOf: (character) =>
        checkOdds(parts, keenAt(parts.index, character, 'secret-doors') ? 'elf-secret-door' : 'secret-door'),
    },
    {
      id: 'listen',
      label: 'Listen',
      by: 'party',
      secret: true,
      filledIn: 15,
      oddsOf: (_character, percent) => chanceOnDie(percent, 100, [], FILLED_IN),
    },
    {
      id: 'sneak',
      label: 'Sneak',
      by: 'party',
      secret: true,
      filledIn: 10,
      oddsOf: (character, percent) =>
        thiefOdds(parts, character, 'move-silently') ?? chanceOnDie(percent, 100, [], FILLED_IN),
    },
    {
      id: 'climb-rope',
      label: 'Climb a rope',
      by: 'party',
      secret: false,
      oddsOf: (character) =>
        thiefLevel(parts.index, character, 'climb-walls') > 0
          ? automaticResult(true, 'always', 'is a thief, and needs no roll')
          : checkOdds(parts, 'rope'),
    },
    { id: 'swim', label: 'Swim', by: 'party', secret: false, oddsOf: (character) => swimming(parts, character) },
    { id: 'ride', label: 'Ride', by: 'party', secret: false, oddsOf: (character) => riding(parts, character) },
    thiefSkill(parts, 'pick-pockets', 'Pick pockets', true),
    thiefSkill(parts, 'open-locks', 'Open locks', false),
    thiefSkill(parts, 'find-traps', 'Find traps', true, 'a level'),
    thiefSkill(parts, 'remove-traps', 'Remove traps', false, 'a level'),
    thiefSkill(parts, 'move-silently', 'Move silently', true),
    thiefSkill(parts, 'hide', 'Hide', true),
    thiefSkill(parts, 'climb-walls', 'Climb walls', false),
    spellTrapSkill(parts, 'find-traps', 'Find a trap spell', true),
    spellTrapSkill(parts, 'remove-traps', 'Remove a trap spell', false),
    noticeRunes(parts),
    ...createFeatureSkills(parts.index),
  ];
}
