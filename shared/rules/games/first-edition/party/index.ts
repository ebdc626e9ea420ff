import { boundsOf } from '../../../../dice/expression';
import type { Dice } from '../../../../dice/source';
import { statedDice } from '../../../../dice/stated';
import { splitCareers } from '../../../../engine/party/careers';
import { rolled } from '../../../../engine/party/chance';
import { beginDay } from '../../../../engine/party/days';
import { dropLevel } from '../../../../engine/party/levels';
import { ABILITIES } from '../../../../model/campaign/creature';
import type { ClassRule } from '../../../api/classes';
import type { House } from '../../../api/game';
import type { ExplainedRoll, PartyRules } from '../../../api/party';
import { labelOf } from '../house-rules';
import type { FirstEditionParts } from '../parts';
import { createEarning, createTraining } from './advancement';
import { isDualClassed } from './careers';
import { createContest } from './checks';
import { createClasses } from './classes';
import { createHirelings, createMarkets } from './hirelings';
import { createHitPointRoll, rollLevelHitPoints } from './hit-points';
import { mostLanguages } from './languages';
import { createCareerRules } from './multi-class';
import { createNpcs } from './npcs';
import { createOptions } from './options';
import { PROCEDURES } from './procedures';
import { createRaces } from './races';
import { READY } from './ready';
import { createLocations, RESTS } from './town';

/** A character of several classes rolls the richest purse, or by a house rule averages them all. */
function rollPurse(house: House, dice: Dice, classes: readonly ClassRule[]): ExplainedRoll {
  const most = (money: string): number => boundsOf(statedDice(money)).max;
  const purses = classes.map(({ money = '0' }) => money).sort((a, b) => most(b) - most(a));
  if (purses.length === 1 || !house.on('open-multi-classing')) return rolled(dice, purses[0] ?? '0');
  const rolls = purses.map((money) => rolled(dice, money));
  const total = Math.floor(rolls.reduce((sum, each) => sum + each.total, 0) / rolls.length);
  return {
    total,
    why: `${rolls.map(({ why }) => why).join(' and ')}, averaged to ${total} (${labelOf('open-multi-classing')})`,
  };
}

function createCreation({ house, index }: FirstEditionParts): PartyRules['creation'] {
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
      extra(character) {
        const { int = 0 } = character.abilities;
        if (!house.on('starting-languages')) return mostLanguages(house, character);
        return Math.max(0, int - (index.feature(character, 'gift-of-tongues')?.value ?? Infinity));
      },
      examples:
        'Dwarven Elvish Gnome Halfling Orcish Goblin Hobgoblin Kobold Gnoll Ogrish Bugbear Giant Dragon Centaur Troll'.split(
          ' ',
        ),
    },
    filledIn: house.on('cantrips') ? 'The number of cantrips is filled in.' : null,
  };
}

export function createParty(parts: FirstEditionParts): PartyRules {
  const { house, index } = parts;
  const party: PartyRules = {
    classes: createClasses(parts),
    races: createRaces(parts),
    index,
    procedures: PROCEDURES,
    alignments: ['good', 'neutral', 'evil'].flatMap((morals) =>
      ['lawful', 'neutral', 'chaotic'].map((order) => (order === morals ? morals : `${order} ${morals}`)),
    ),

    creation: createCreation(parts),
    ready: READY,
    hirelings: createHirelings(parts),
    markets: createMarkets(parts),
    booksGrow: true,
    abilityGainUpTo: null,
    levelling:
      'The class’s hit die is rolled, with any bonus for Constitution. After its last die, a fixed number is added.',
    rollHitPoints: createHitPointRoll(parts, () => party),
    earn: createEarning(parts, () => party),
    training: createTraining(parts),
    careers: createCareerRules(parts),
    options: createOptions(parts),
    contest: house.on('2d10-checks') ? createContest(parts) : undefined,
    locations: createLocations(parts),
    rests: RESTS,
    npcs: createNpcs(parts),
    loseLevel: (context, character) =>
      dropLevel(context, character, (lost) => {
        const { total, why } = lost
          ? rollLevelHitPoints(house, context.rollerDice, character, lost)
          : rolled(context.rollerDice, '1d6');
        const among = isDualClassed(character) || house.on('open-multi-classing') ? 1 : splitCareers(character).length;
        return { total: Math.max(1, Math.round(total / among)), why: among > 1 ? `${why} ÷ ${among}` : why };
      }),
    onDawn: beginDay,
  };
  return party;
}
