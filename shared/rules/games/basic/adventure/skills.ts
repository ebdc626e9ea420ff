import { modifiersOn } from '../../../../engine/effects/traits';
import { lookUp } from '../../../../engine/tables/look-up';
import { editedChance, shifted } from '../../../../engine/tables/table-edits';
import type { Character } from '../../../../model/campaign/creature';
import type { Skill, SkillChance } from '../../../api/adventure';
import type { Chance } from '../../../api/table';
import { oddsIn } from '../../../kit/skill-chance';
import type { Book } from '../book';
import { scoresIn } from '../scores';
import { THIEF_TABLE } from '../tables/characters';
import { CHECK_TABLE, CHECKS } from '../tables/field';
import { time } from '../time';
import { kindredOf } from '../traits';

const COLUMNS = { climb: 1, traps: 2, hear: 3, hide: 4, silent: 5, locks: 6, pockets: 7 };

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
  const table = lookUp(house, THIEF_TABLE);
  const scoreOf = scoresIn(house);
  const trained = (thief: Character, column: keyof typeof COLUMNS): number =>
    table.number(thief.level, COLUMNS[column]);
  const thiefSkill = (label: string, column: keyof typeof COLUMNS, secret: boolean, once?: Skill['once']): Skill =>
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
      { tableId: THIEF_TABLE.id, once },
    );
  /** One of the dungeon checks, for somebody who is so many sixths better at it. */
  const check = (printed: Chance, better: number): SkillChance => {
    const { chance, sides, note } = shifted(editedChance(house, CHECK_TABLE, printed), better, 6);
    return oddsIn(chance, sides, [], note);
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
        : check(CHECKS.noise, is(character, 'human') ? 0 : 1),
    ),
    skill('Secret doors', 'party', true, (character) => check(CHECKS.search, is(character, 'elf') ? 1 : 0), search),
    skill('Room traps', 'party', true, (character) => check(CHECKS.search, is(character, 'dwarf') ? 1 : 0), search),
    skill('Open doors', 'one', false, (character) =>
      check(CHECKS.door, scoreOf(character, 'str', 'doors', traitsOf(character)).value - CHECKS.door.target),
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
      { tableId: THIEF_TABLE.id },
    ),
    skill('Read languages', 'one', false, fromLevel(4, 80)),
    skill('Cast from a scroll', 'one', false, fromLevel(10, 90)),
  ];
}
