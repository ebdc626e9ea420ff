import { modifiersOn } from '../../../../engine/effects/traits';
import type { Character } from '../../../../model/campaign/creature';
import type { Skill, SkillChance } from '../../../api/exploring';
import { createFeatureSkills, keenAt, thiefLevel } from '../../../kit/features';
import { dungeonCheck, chanceOnDie, shiftChance } from '../../../kit/skill-chance';
import type { BasicParts } from '../parts';
import { time } from '../time';

/** Average Strength opens a stuck door on 2 in 6. Other scores shift the dungeon check by their difference from this. */
const ORDINARY_DOORS = 2;

/** However skilled the thief, a roll of 100 fails. */
const BEST_CHANCE = 99;

function skill(
  id: string,
  label: string,
  by: Skill['by'],
  secret: boolean,
  oddsOf: (character: Character) => SkillChance | null,
  more: Partial<Skill> = {},
): Skill {
  return { id, label, by, secret, oddsOf, ...more };
}

/** A roll of over twice the chance is noticed. */
function pickingPockets(chance: number, note: string): SkillChance {
  return {
    text: `${Math.min(BEST_CHANCE, chance)}%`,
    attempt({ rollerDice }, { bonus = 0 }) {
      const needed = Math.min(BEST_CHANCE, chance + bonus);
      const face = rollerDice.roll(100);
      const ruling = bonus === 0 ? '' : ` (${chance} with a ruling of ${bonus})`;
      return {
        passed: face <= needed,
        why: `d100 ${face}, needed ${needed} or less${ruling}${face > 2 * needed ? ' · noticed, at over twice that' : ''}${note}`,
      };
    },
  };
}

export function createSkills({ house, traitsOf, index, abilityModifier }: BasicParts): Skill[] {
  const table = house.table('thief-skills');
  /** Reads a thief's chance from the table. It is null for a character who lacks the skill. */
  const thiefChance = (thief: Character, skillId: string, column: string): number | null => {
    const level = thiefLevel(index, thief, skillId);
    return level > 0 ? table.number(level, column) : null;
  };
  const bonusAt = (character: Character, skillId: string): number => keenAt(index, character, skillId)?.value ?? 0;
  const thiefSkill = (id: string, label: string, column: string, secret: boolean, once?: Skill['once']): Skill =>
    skill(
      id,
      label,
      'one',
      secret,
      (thief) => {
        const chance = thiefChance(thief, id, column);
        const modifiers = modifiersOn(traitsOf(thief), 'skill', [id.replace('-', ' ')]);
        return chance === null ? null : chanceOnDie(chance, 100, modifiers, table.note);
      },
      { tableId: 'thief-skills', once },
    );
  /** The chance at one of the dungeon checks, improved by `better` sixths. */
  const check = (key: string, better: number): SkillChance => {
    const usual = dungeonCheck(house, key);
    const { chance, sides } = shiftChance(usual, better, 6);
    return chanceOnDie(chance, sides, [], usual.note);
  };
  const search = { rounds: time.roundsPerTurn, once: 'ever' } as const;

  return [
    skill('listen', 'Listen', 'party', true, (character) => {
      const chance = thiefChance(character, 'listen', 'hear');
      return chance === null ? check('noise', bonusAt(character, 'listen')) : chanceOnDie(chance, 6, [], table.note);
    }),
    skill(
      'secret-doors',
      'Secret doors',
      'party',
      true,
      (character) => check('search', bonusAt(character, 'secret-doors')),
      search,
    ),
    skill(
      'room-traps',
      'Room traps',
      'party',
      true,
      (character) => check('search', bonusAt(character, 'room-traps')),
      search,
    ),
    skill('open-doors', 'Open doors', 'one', false, (character) =>
      check('door', abilityModifier(character, 'str', 'doors', traitsOf(character)).value - ORDINARY_DOORS),
    ),
    thiefSkill('climb-walls', 'Climb walls', 'climb', false),
    thiefSkill('find-traps', 'Find traps', 'traps', true, 'a level'),
    thiefSkill('remove-traps', 'Remove traps', 'traps', false, 'a level'),
    thiefSkill('hide', 'Hide', 'hide', true),
    thiefSkill('move-silently', 'Move silently', 'silent', true),
    thiefSkill('open-locks', 'Open locks', 'locks', false, 'a level'),
    skill(
      'pick-pockets',
      'Pick pockets',
      'one',
      true,
      (thief) => {
        const chance = thiefChance(thief, 'pick-pockets', 'pockets');
        return chance === null ? null : pickingPockets(chance, table.note);
      },
      { tableId: 'thief-skills', opposed: { aboveLevel: 5, each: 5 } },
    ),
    ...createFeatureSkills(index),
  ];
}
