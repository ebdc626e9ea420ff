import { createLimitOf } from '../../../../engine/party/class-rules';
import type { ClassEntry } from '../../../../model/content/class';
import { ABILITIES } from '../../../../model/content/effect';
import type { LevelLimit } from '../../../../model/content/feature';
import type { RaceEntry } from '../../../../model/content/race';
import type { CellValue } from '../../../../model/content/table';
import type { TableView } from '../../../api/table';
import {
  editEntry,
  asNumber,
  asNumbers,
  cellsOf,
  CLASSES,
  figureTable,
  RACES,
  type ShownFigure,
  withLevel,
} from '../../../kit/class-tables';
import { THIEF_SKILLS } from './thief-skills';

type Figure = ShownFigure<RaceEntry>;

const UNLIMITED = 'U';

/** The same record with one key set, or taken out for `undefined`. */
function withKey<Value>(
  record: Record<string, Value> = {},
  key: string,
  value: Value | undefined,
): Record<string, Value> {
  const others = Object.fromEntries(Object.entries(record).filter(([each]) => each !== key));
  return value === undefined ? others : { ...record, [key]: value };
}

function limitCell(limit: LevelLimit | undefined, { experience, laterExperience }: ClassEntry): CellValue {
  if (limit !== true) return limit === undefined ? null : [limit].flat();
  return laterExperience || !experience ? UNLIMITED : [experience.length];
}

function limitFromCell(cell: CellValue): LevelLimit | undefined {
  if (cell === UNLIMITED) return true;
  const [first, second, third = second] = asNumbers(cell);
  return first === undefined || second === undefined || third === undefined ? first : [first, second, third];
}

const LEVEL_LIMITS: TableView = {
  build(content) {
    const [classes, races] = [CLASSES.whole(content), RACES.whole(content)];
    const limitOf = createLimitOf(classes, races.find(({ common }) => common)?.id ?? '');
    const columns = classes.map((entry) => ({ key: entry.id, entry }));
    return {
      ...{ id: 'level-limits', name: 'Level limits', heading: 'Race', usedBy: 'the classes and levels open to a race' },
      note: 'OSRIC’s. U is no limit. Three figures are for a prime requisite of 16 or less, 17, and 18; a gnome illusionist needs 17 in both Intelligence and Dexterity for the second, and 35 in all for the third. A race with no row has the limits of the race that it is like, or a human’s.',
      columns: classes.map(({ id, name }) => ({ key: id, name, type: 'numbers', marks: [UNLIMITED] })),
      rows: races
        .filter((race) => race.classes ?? classes.some((entry) => entry.races?.[race.id]))
        .map((race) => ({
          ...{ key: race.id, text: race.name },
          cells: cellsOf(columns, ({ entry }) => limitCell(limitOf(race, entry), entry)),
        })),
    };
  },
  write(draft, raceId, classId, cell) {
    editEntry(
      RACES,
      draft,
      raceId,
      ({ classes }) => classes && { classes: withKey(classes, classId, limitFromCell(cell)) },
    );
    editEntry(CLASSES, draft, classId, ({ races }) => ({ races: withKey(races, raceId, limitFromCell(cell)) }));
  },
};

const STAGES = {
  ...{ 'young-adult': 'Young adult', mature: 'Mature', 'middle-aged': 'Middle-aged' },
  ...{ old: 'Old', venerable: 'Venerable', most: 'At most' },
};

const AGES = figureTable(
  RACES,
  { id: 'ages', name: 'Ages of life', heading: 'Race', usedBy: 'ageing', note: 'The age at which each stage begins.' },
  Object.entries(STAGES).map(([key, name], at): Figure => ({
    ...{ key, name, type: 'number', unread: key === 'most' || undefined },
    read: ({ ages }) => ages?.[at] || null,
    write: ({ ages = [] }, value) => ({ ages: withLevel(ages, at + 1, asNumber(value) ?? 0, 0) }),
  })),
);

const startingAge = (key: string, name: string): Figure => ({
  ...{ key, name, type: 'dice' },
  read: ({ startingAges }) => startingAges?.[key],
  write: ({ startingAges }, value) => ({ startingAges: withKey(startingAges, key, value?.toString()) }),
});

const STARTING_AGES = figureTable(
  RACES,
  {
    ...{ id: 'starting-ages', name: 'Starting ages', heading: 'Race', usedBy: 'starting ages' },
    note: 'Druids and monks count as clerics, paladins and rangers as fighters, illusionists as magic-users, and assassins as thieves.',
  },
  ['Cleric', 'Fighter', 'Magic-user', 'Thief'].map((name) => startingAge(name.toLowerCase(), name)),
  ({ common, houseRule }) => !common && !houseRule,
);

const HUMAN_AGES: TableView = {
  build(content) {
    const { startingAges = {} } = content.races.find(({ common }) => common) ?? {};
    return {
      ...{ id: 'human-starting-ages', name: 'Starting ages of humans', heading: 'Class', usedBy: 'starting ages' },
      columns: [{ key: 'age', name: 'Age', type: 'dice' }],
      rows: CLASSES.whole(content).map(({ id, name, is = [], agesAs = '' }) => ({
        ...{ key: id, text: name },
        cells: { age: [id, ...is, agesAs].map((key) => startingAges[key]).find(Boolean) ?? null },
      })),
    };
  },
  write: (draft, classId, _column, value) =>
    editEntry(RACES, draft, draft.races.find(({ common }) => common)?.id ?? '', (race) =>
      startingAge(classId, '').write(race, value),
    ),
};

const SKILL_ADJUSTMENTS = figureTable(
  RACES,
  { id: 'thief-skills-by-race', name: 'Thief skills: race', heading: 'Race', usedBy: 'thief skills' },
  THIEF_SKILLS.map(({ id, heading }): Figure => ({
    ...{ key: id, name: heading, type: 'number', format: '+#' },
    read: ({ thiefSkills }) => thiefSkills?.[id] ?? 0,
    write: ({ thiefSkills }, value) => ({ thiefSkills: withKey(thiefSkills, id, asNumber(value)) }),
  })),
  ({ common, houseRule }) => !common && !houseRule,
);

const scoreBound = (field: 'minimums' | 'maximums', word: string): Figure[] =>
  ABILITIES.map((ability) => ({
    ...{ key: `${word}-${ability}`, name: `${ability.toUpperCase()} ${word}`, type: 'number', least: 1, most: 25 },
    read: (race) => race[field]?.[ability],
    write: (race, value) => ({ [field]: withKey(race[field], ability, asNumber(value)) }),
  }));

const SCORE_BOUNDS = figureTable(
  RACES,
  {
    ...{ id: 'race-scores', name: 'Least and greatest scores of the races', heading: 'Race' },
    ...{ usedBy: 'who may be of a race', note: 'After the race’s adjustments.' },
  },
  [...scoreBound('minimums', 'least'), ...scoreBound('maximums', 'most')],
  ({ common, houseRule }) => !common && !houseRule,
);

export const RACE_TABLES: readonly TableView[] = [
  LEVEL_LIMITS,
  SCORE_BOUNDS,
  SKILL_ADJUSTMENTS,
  STARTING_AGES,
  HUMAN_AGES,
  AGES,
];
