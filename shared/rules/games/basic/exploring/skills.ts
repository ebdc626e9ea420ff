import { modifiersOn } from '../../../../engine/effects/traits';
import { classIndexOf } from '../../../../engine/party/class-index';
import type { Character } from '../../../../model/campaign/creature';
import type { Skill, SkillChance } from '../../../api/exploring';
import { createFeatureSkills, keenAt, thiefLevel } from '../../../kit/features';
import { dungeonCheck, oddsIn, shifted } from '../../../kit/skill-chance';
import type { Book } from '../parts';
import { scoresIn } from '../party/ability-scores';
import { time } from '../time';

/** The chance of an ordinary Strength at a stuck door, in six, from which the table of scores counts. */
const ORDINARY_DOORS = 2;

/** However skilled the thief, a roll of 100 fails. */
const BEST = 99;

const idOf = (label: string): string => label.toLowerCase().replaceAll(' ', '-');

function skill(
  label: string,
  by: Skill['by'],
  secret: boolean,
  oddsOf: (character: Character) => SkillChance | null,
  more: Partial<Skill> = {},
): Skill {
  return { id: idOf(label), label, by, secret, oddsOf, ...more };
}

/** A roll of over twice the chance is noticed. A victim above level 5 is a ruling of −5 a level. */
function pickingPockets(chance: number, note: string): SkillChance {
  return {
    text: `${Math.min(BEST, chance)}%`,
    attempt({ rollerDice }, { bonus = 0 }) {
      const needed = Math.min(BEST, chance + bonus);
      const face = rollerDice.roll(100);
      const ruling = bonus === 0 ? '' : ` (${chance} with a ruling of ${bonus})`;
      return {
        passed: face <= needed,
        why: `d100 ${face}, needed ${needed} or less${ruling}${face > 2 * needed ? ' · noticed, at over twice that' : ''}${note}`,
      };
    },
  };
}

export function skillsIn({ house, traitsOf }: Book): Skill[] {
  const table = house.table('thief-skills');
  const scoreOf = scoresIn(house);
  const index = classIndexOf(house);
  /** Null for one who does not have the skill. */
  const trained = (thief: Character, skillId: string, column: string): number | null => {
    const level = thiefLevel(index, thief, skillId);
    return level > 0 ? table.number(level, column) : null;
  };
  const keenness = (character: Character, skillId: string): number => keenAt(index, character, skillId)?.value ?? 0;
  const thiefSkill = (label: string, column: string, secret: boolean, once?: Skill['once']): Skill =>
    skill(
      label,
      'one',
      secret,
      (thief) => {
        const chance = trained(thief, idOf(label), column);
        const modifiers = modifiersOn(traitsOf(thief), 'skill', [label.toLowerCase()]);
        return chance === null ? null : oddsIn(chance, 100, modifiers, table.note);
      },
      { tableId: 'thief-skills', once },
    );
  /** One of the dungeon checks, for somebody who is so many sixths better at it. */
  const check = (key: string, better: number): SkillChance => {
    const usual = dungeonCheck(house, key);
    const { chance, sides } = shifted(usual, better, 6);
    return oddsIn(chance, sides, [], usual.note);
  };
  const search = { rounds: time.roundsPerTurn, once: 'ever' } as const;

  return [
    skill('Listen', 'party', true, (character) => {
      const chance = trained(character, 'listen', 'hear');
      return chance === null ? check('noise', keenness(character, 'listen')) : oddsIn(chance, 6, [], table.note);
    }),
    skill('Secret doors', 'party', true, (character) => check('search', keenness(character, 'secret-doors')), search),
    skill('Room traps', 'party', true, (character) => check('search', keenness(character, 'room-traps')), search),
    skill('Open doors', 'one', false, (character) =>
      check('door', scoreOf(character, 'str', 'doors', traitsOf(character)).value - ORDINARY_DOORS),
    ),
    thiefSkill('Climb walls', 'climb', false),
    thiefSkill('Find traps', 'traps', true, 'a level'),
    thiefSkill('Remove traps', 'traps', false, 'a level'),
    thiefSkill('Hide', 'hide', true),
    thiefSkill('Move silently', 'silent', true),
    thiefSkill('Open locks', 'locks', false, 'a level'),
    skill(
      'Pick pockets',
      'one',
      true,
      (thief) => {
        const chance = trained(thief, 'pick-pockets', 'pockets');
        return chance === null ? null : pickingPockets(chance, table.note);
      },
      { tableId: 'thief-skills' },
    ),
    ...createFeatureSkills(index),
  ];
}
