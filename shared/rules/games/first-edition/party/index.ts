import type { Dice } from '../../../../dice/source';
import { rolled } from '../../../../engine/party/chance';
import { beginDay } from '../../../../engine/party/days';
import { dropLevel } from '../../../../engine/party/levels';
import { lookUp } from '../../../../engine/tables/look-up';
import { ABILITIES } from '../../../../model/campaign/creature';
import type { Spell } from '../../../../model/content/effect';
import type { House } from '../../../api/game';
import type { ClassRule, ExplainedRoll, PartyRules } from '../../../api/party';
import type { TraitsOf } from '../../../api/ruleset';
import { figures, numberInCell } from '../tables/cells';
import { AGEING, AGES, CONSTITUTION, DEXTERITY, INTELLIGENCE, PROFICIENCIES, STRENGTH, WISDOM } from './ability-tables';
import { earning, trainingUnder } from './advancement';
import { opposedCheck } from './checks';
import { CLASS_FIGURES, EXPERIENCE, REQUIREMENTS, SPELL_SLOTS, WARRIOR_SLOTS } from './class-tables';
import { classesUnder } from './classes';
import { alignmentObjection, careerRules } from './combining';
import { hitPointRoller, partRoller } from './hit-points';
import { labelOf } from './house-rules';
import { type NpcNumbers, npcsUnder } from './npcs';
import { particularsUnder } from './particulars';
import { baseRace, classLevelsOf, isDualClassed } from './profile';
import { HUMAN_AGES, LEVEL_LIMITS, STARTING_AGES } from './race-tables';
import { racesUnder } from './races';
import { READY } from './ready';
import { FEATS_OF_STRENGTH, SKILLS_BY_ARMOR, SKILLS_BY_DEXTERITY, SKILLS_BY_RACE, THIEF_SKILLS } from './skill-tables';
import { RESPITES, venuesFor } from './town';

export { PARTY_ARTICLES } from './articles';
export { skillBonusesOf, rollAbilityCheck } from './checks';
export { SHEET_CLASSES } from './classes';
export { NOTES_PARTY_RULES, VEY_PARTY_RULES } from './house-rules';
export { raceIds } from './races';
export { skillsOf } from './skills';
export { characterWarnings } from './warnings';

export const PARTY_TABLES = [
  ...[STRENGTH, FEATS_OF_STRENGTH, DEXTERITY, CONSTITUTION, INTELLIGENCE, WISDOM],
  ...[REQUIREMENTS, LEVEL_LIMITS, CLASS_FIGURES, PROFICIENCIES, EXPERIENCE, SPELL_SLOTS, WARRIOR_SLOTS],
  ...[THIEF_SKILLS, SKILLS_BY_RACE, SKILLS_BY_DEXTERITY, SKILLS_BY_ARMOR, STARTING_AGES, HUMAN_AGES, AGES, AGEING],
];

/** What the rest of the game tells its characters. */
interface Kit {
  readonly spells: readonly Spell[];
  readonly traitsOf: TraitsOf;
  readonly deadAt: number;
  readonly npcNumbers?: NpcNumbers;
}

/** The Intelligence above which each point is a language, by the campaign notes. */
const GIFT_OF_TONGUES: Readonly<Record<string, number>> = { elf: 15, 'half-elf': 16, halfling: 16 };

/** One of several classes rolls the richest purse, or by a house rule averages them all. */
function rollPurse(house: House, dice: Dice, classes: readonly ClassRule[]): ExplainedRoll {
  const most = (money: string): number => figures(money).reduce((product, each) => product * each, 1);
  const purses = classes.map(({ money = '0' }) => money).sort((a, b) => most(b) - most(a));
  if (purses.length === 1 || !house.on('open-multi-classing')) return rolled(dice, purses[0] ?? '0');
  const rolls = purses.map((money) => rolled(dice, money));
  const total = Math.floor(rolls.reduce((sum, each) => sum + each.total, 0) / rolls.length);
  return {
    total,
    why: `${rolls.map(({ why }) => why).join(' and ')}, averaged to ${total} (${labelOf('open-multi-classing')})`,
  };
}

function creationUnder(house: House): PartyRules['creation'] {
  const intelligence = lookUp(house, INTELLIGENCE);
  const buys = house.on('point-buy');
  return {
    abilityDice: '4d6kh3',
    abilityOrder: ABILITIES,
    arranging: buys ? '82 points: one 18 at most, and nothing under 9.' : 'The best three of 4d6, in any order.',
    points: buys ? { total: 82, least: 9, best: 18 } : undefined,
    money: null,
    rollPurse: (dice, classes) => rollPurse(house, dice, classes),
    kit: [],
    skills: house.on('2d10-checks')
      ? {
          count: '2',
          label: 'Other proficiencies (“riding 2” for two slots)',
          examples: 'riding swimming healing hunting fishing cooking smithing carpentry heraldry herb-lore'.split(' '),
        }
      : null,
    languages: {
      extra: (score, race) =>
        house.on('starting-languages')
          ? Math.max(0, score - (GIFT_OF_TONGUES[baseRace(race)] ?? Infinity))
          : numberInCell(intelligence.row(score)[0]),
      examples:
        'Dwarven Elvish Gnome Halfling Orcish Goblin Hobgoblin Kobold Gnoll Ogrish Bugbear Giant Dragon Centaur Troll'.split(
          ' ',
        ),
    },
    filledIn: 'The dice for scores, the races’ least scores and the size of a first spell book are filled in.',
  };
}

export function partyRules(house: House, { spells, traitsOf, deadAt, npcNumbers }: Kit): PartyRules {
  const classes = classesUnder(house);
  const rollPart = partRoller(house);
  const party: PartyRules = {
    classes,
    races: racesUnder(house),
    alignments: ['good', 'neutral', 'evil'].flatMap((heart) =>
      ['lawful', 'neutral', 'chaotic'].map((ways) => (ways === heart ? heart : `${ways} ${heart}`)),
    ),
    alignmentObjection: (character) => alignmentObjection(house, character),
    creation: creationUnder(house),
    ready: READY,
    hirelings: [
      { role: 'man-at-arms', dailyWage: 1, share: 0, fights: true, kit: ['leather', 'wooden shield'], filledIn: true },
      { role: 'henchman', dailyWage: 0, share: 0.5, fights: true, kit: ['ring mail', 'small shield'], filledIn: true },
      { role: 'porter', dailyWage: 0.05, share: 0, fights: false, filledIn: true },
      { role: 'linkboy', dailyWage: 0.05, share: 0, fights: false, filledIn: true },
    ],
    abilityGainUpTo: null,
    levelling:
      'The class’s hit die is rolled, with any bonus for Constitution. After its last die, a fixed number is added.',
    rollHitPoints: hitPointRoller(house, () => party),
    earn: earning(house, () => party),
    training: trainingUnder(house),
    careers: careerRules(house),
    options: particularsUnder(house),
    contest: house.on('2d10-checks') ? opposedCheck(house, traitsOf) : undefined,
    locations: venuesFor(deadAt),
    rests: RESPITES,
    npcs: npcsUnder(house, npcNumbers),
    loseLevel: (context, character) =>
      dropLevel(context, character, { classes, spells, deadAt }, (lost) => {
        const { total, why } = lost ? rollPart(context.rollerDice, lost) : rolled(context.rollerDice, '1d6');
        const among = isDualClassed(character) || house.on('open-multi-classing') ? 1 : classLevelsOf(character).length;
        return { total: Math.max(1, Math.round(total / among)), why: among > 1 ? `${why} ÷ ${among}` : why };
      }),
    onDawn: beginDay,
  };
  return party;
}
