import { lookUp } from '../../../../engine/tables/look-up';
import { NO_LIMIT } from '../../../../model/content/race';
import type { House } from '../../../api/game';
import type { RaceRule, Scores } from '../../../api/party';
import { figures } from '../tables/cells';
import { baseRace, PRIMES } from './profile';
import { LEVEL_LIMITS } from './race-tables';

interface Entry extends Pick<RaceRule, 'adjustments' | 'minimums' | 'features'> {
  readonly languages?: string;
  /** By the initials of their classes. */
  readonly combinations?: string;
  /** The classes that Jason Vey opens to it. */
  readonly wider?: readonly string[];
}

const COLUMNS = 'cleric druid fighter ranger magic-user illusionist thief assassin paladin monk'.split(' ');
const HARDY = 'a point for each 3½ of Constitution';

const ELF: Entry = {
  adjustments: { dex: 1, con: -1 },
  minimums: { int: 8, dex: 7, con: 6, cha: 8 },
  languages: 'Elvish Gnome Halfling Goblin Hobgoblin Orcish',
  combinations: 'fm ft mt fmt',
  wider: ['druid', 'ranger', 'paladin'],
  features: [
    'Infravision to 60 ft. Shrugs off sleep and charms 90% of the time. +1 to hit with bows, and long and short swords.',
  ],
};

const ENTRIES: Readonly<Record<string, Entry>> = {
  human: { features: [] },
  dwarf: {
    adjustments: { con: 1, cha: -1 },
    minimums: { str: 8, con: 12 },
    languages: 'Dwarven Gnome Goblin Kobold Orcish',
    combinations: 'ft',
    wider: ['paladin'],
    features: [
      `Infravision to 60 ft. Saves against magic and poison gain ${HARDY}.`,
      '+1 to hit orcs, goblins and hobgoblins; ogres, trolls and giants attack at −4.',
    ],
  },
  elf: ELF,
  'grey elf': { ...ELF, adjustments: { str: -1, int: 1 } },
  gnome: {
    minimums: { str: 6, int: 7, con: 8 },
    languages: 'Dwarven Gnome Halfling Goblin Kobold',
    combinations: 'fi ft it',
    features: [
      `Infravision to 60 ft. Saves against magic gain ${HARDY}. Talks with burrowing mammals.`,
      '+1 to hit kobolds and goblins; gnolls, bugbears, ogres, trolls and giants attack at −4.',
    ],
  },
  'half-elf': {
    minimums: { int: 4, dex: 6, con: 6 },
    languages: 'Elvish Gnome Halfling Goblin Hobgoblin Orcish Gnoll',
    combinations: 'cf cr cm fm ft mt cfm fmt',
    wider: COLUMNS,
    features: ['Infravision to 60 ft. Shrugs off sleep and charms 30% of the time.'],
  },
  halfling: {
    adjustments: { str: -1, dex: 1 },
    minimums: { str: 6, int: 6, dex: 8, con: 10 },
    languages: 'Dwarven Elvish Gnome Goblin Halfling Orcish',
    combinations: 'ft',
    wider: COLUMNS,
    features: [`Infravision to 30 ft. Saves against magic and poison gain ${HARDY}.`],
  },
  'half-orc': {
    adjustments: { str: 1, con: 1, cha: -2 },
    minimums: { str: 6, con: 13 },
    languages: 'Orcish',
    combinations: 'cf ct ca ft fa',
    wider: ['monk'],
    features: ['Infravision to 60 ft.'],
  },
};

export function raceIds(house: House): string[] {
  return Object.keys(ENTRIES).filter((id) => id !== 'grey elf' || house.on('grey-elves'));
}

export function nativeLanguages(race: string): string[] {
  return ['Common', 'Alignment tongue', ...(ENTRIES[race]?.languages?.split(' ') ?? [])];
}

/** Which of a limit's three figures its scores earn. */
function stepFor(classId: string, abilities: Scores): number | undefined {
  const score = abilities[PRIMES[classId]?.[0] ?? 'str'];
  if (score === undefined) return undefined;
  if (classId !== 'illusionist') return Math.max(0, score - 16);
  const { dex = 0 } = abilities;
  return score + dex >= 35 ? 2 : Math.min(score, dex) >= 17 ? 1 : 0;
}

function houseFeatures(house: House, stock: string): string[] {
  return [
    stock === 'human' && house.on('driven-humans') && 'Has one more proficiency, and earns 5% more experience.',
    stock === 'elf' &&
      house.on('elven-weapons') &&
      'Proficient with long and short swords and with bows, in any class.',
    stock === 'halfling' && house.on('halfling-throwers') && 'Slings and thrown weapons carry as far as a short bow.',
  ].filter((feature) => feature !== false);
}

export function racesUnder(house: House): RaceRule[] {
  const table = lookUp(house, LEVEL_LIMITS);
  const printed = (race: string, classId: string): number[] => {
    const cell = table.row(race)[COLUMNS.indexOf(classId)] ?? '';
    return /^u/i.test(cell) ? [NO_LIMIT] : figures(cell);
  };
  return raceIds(house).map((id) => {
    const { adjustments, minimums, combinations, wider, features = [] } = ENTRIES[id] ?? {};
    const stock = baseRace(id);
    const stepsOf = (classId: string): number[] => {
      const own = printed(stock, classId);
      const unlimited =
        own.length > 0 ? house.on('no-level-limits') : house.on('wider-classes') && wider?.includes(classId);
      return unlimited ? printed('human', classId) : own;
    };
    const steps = new Map(COLUMNS.map((classId) => [classId, stepsOf(classId)]));
    const classOf = (initial: string): string => COLUMNS.find((classId) => classId.startsWith(initial)) ?? initial;
    return {
      ...{ id, adjustments, minimums },
      limits: Object.fromEntries(
        [...steps].flatMap(([classId, all]) => (all.length > 0 ? [[classId, Math.max(...all)]] : [])),
      ),
      limitFor: (classId, abilities) => steps.get(classId)?.[stepFor(classId, abilities) ?? Infinity],
      combinations: combinations?.split(' ').map((initials) => initials.split('').map(classOf).join('/')),
      languages: nativeLanguages(id),
      features: [...features, ...houseFeatures(house, stock)],
    };
  });
}
