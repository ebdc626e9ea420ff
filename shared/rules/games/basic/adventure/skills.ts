import { modifiersOn } from '../../../../engine/effects/traits';
import type { Character } from '../../../../model/campaign/creature';
import type { Skill, SkillChance } from '../../../api/adventure';
import { dungeonCheck, oddsIn, shifted } from '../../../kit/skill-chance';
import type { Book } from '../book';
import { scoresIn } from '../scores';
import { time } from '../time';
import { kindredOf } from '../traits';

/** The chance of an ordinary Strength at a stuck door, in six, from which the table of scores counts. */
const ORDINARY_DOORS = 2;

/** However skilled the thief, a roll of 100 fails. */
const BEST = 99;

const isThief = ({ classId }: Character): boolean => classId === 'thief';
const is = (character: Character, kindred: string): boolean => kindredOf(character) === kindred;

function skill(
  label: string,
  by: Skill['by'],
  secret: boolean,
  oddsOf: (character: Character) => SkillChance | null,
  more: Partial<Skill> = {},
): Skill {
  return { id: label.toLowerCase().replaceAll(' ', '-'), label, by, secret, oddsOf, ...more };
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
  const trained = (thief: Character, column: string): number => table.number(thief.level, column);
  const thiefSkill = (label: string, column: string, secret: boolean, once?: Skill['once']): Skill =>
    skill(
      label,
      'one',
      secret,
      (thief) =>
        isThief(thief)
          ? oddsIn(
              trained(thief, column),
              100,
              modifiersOn(traitsOf(thief), 'skill', [label.toLowerCase()]),
              table.note,
            )
          : null,
      { tableId: 'thief-skills', once },
    );
  /** One of the dungeon checks, for somebody who is so many sixths better at it. */
  const check = (key: string, better: number): SkillChance => {
    const usual = dungeonCheck(house, key);
    const { chance, sides } = shifted(usual, better, 6);
    return oddsIn(chance, sides, [], usual.note);
  };
  const search = { rounds: time.roundsPerTurn, once: 'ever' } as const;
  const fromLevel =
    (level: number, chance: number) =>
    (thief: Character): SkillChance | null =>
      isThief(thief) && thief.level >= level ? oddsIn(chance, 100) : null;

  return [
    skill('Listen', 'party', true, (character) =>
      isThief(character)
        ? oddsIn(trained(character, 'hear'), 6, [], table.note)
        : check('noise', is(character, 'human') ? 0 : 1),
    ),
    skill('Secret doors', 'party', true, (character) => check('search', is(character, 'elf') ? 1 : 0), search),
    skill('Room traps', 'party', true, (character) => check('search', is(character, 'dwarf') ? 1 : 0), search),
    skill('Open doors', 'one', false, (character) =>
      check('door', scoreOf(character, 'str', 'doors', traitsOf(character)).value - ORDINARY_DOORS),
    ),
    skill('Stonework', 'one', true, (character) => (is(character, 'dwarf') ? oddsIn(2, 6) : null)),
    skill('Hide in woods', 'one', true, (character) => (is(character, 'halfling') ? oddsIn(90, 100) : null)),
    skill('Hide underground', 'one', true, (character) => (is(character, 'halfling') ? oddsIn(2, 6) : null)),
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
      (thief) => (isThief(thief) ? pickingPockets(trained(thief, 'pockets'), table.note) : null),
      { tableId: 'thief-skills' },
    ),
    skill('Read languages', 'one', false, fromLevel(4, 80)),
    skill('Cast from a scroll', 'one', false, fromLevel(10, 90)),
  ];
}
