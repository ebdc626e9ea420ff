import { parseDice } from '../../../../dice/parse';
import type { ClassEntry } from '../../../../model/content/class';
import type { Content } from '../../../../model/content/content';
import type { Ability } from '../../../../model/content/effect';
import type { TableView } from '../../../api/table';
import {
  editEntry,
  asNumber,
  asNumbers,
  cellsOf,
  CLASSES,
  figureTable,
  type ShownFigure,
  type TableHeading,
  withLevel,
} from '../../../kit/class-tables';

type Figure = ShownFigure<ClassEntry>;

function numberField(
  key: string,
  name: string,
  field: 'firstHitDice' | 'lastHitDie' | 'laterHitPoints',
  least: number,
): Figure {
  return {
    ...{ key, name, type: 'number', least, most: field === 'firstHitDice' ? 9 : 99 },
    read: (entry) => entry[field] ?? (field === 'firstHitDice' ? 1 : null),
    write: (_entry, value) => ({ [field]: asNumber(value) ?? least }),
  };
}

const FIGURES = figureTable(
  CLASSES,
  {
    id: 'class-figures',
    name: 'Hit dice, gold and training',
    heading: 'Class',
    usedBy: 'hit points, purses and training',
  },
  [
    {
      ...{ key: 'hit-die', name: 'Hit die', type: 'dice' },
      read: ({ hitDie }) => hitDie && `d${hitDie}`,
      write(_entry, value) {
        const { terms, constant } = parseDice(String(value ?? 2));
        return { hitDie: Math.max(2, terms[0]?.sides ?? constant) };
      },
    },
    numberField('first-dice', 'Dice at level 1', 'firstHitDice', 1),
    numberField('last-die', 'Last level with a die', 'lastHitDie', 1),
    numberField('later-hit-points', 'Hit points a later level', 'laterHitPoints', 0),
    {
      ...{ key: 'gold', name: 'Starting gold', type: 'dice' },
      read: ({ money }) => money,
      write: (_entry, value) => ({ money: String(value ?? 0) }),
    },
    {
      ...{ key: 'trains-alone', name: 'Trains alone from level', type: 'number' },
      read: ({ training }) => training?.aloneFrom,
      write: ({ training }, value) => ({ training: { weekly: 2000, ...training, aloneFrom: asNumber(value) ?? 1 } }),
    },
  ],
);

const LOWEST_SCORE = 3;

const REQUIREMENTS = figureTable(
  CLASSES,
  { id: 'class-requirements', name: 'Least scores of the classes', heading: 'Class', usedBy: 'who may take a class' },
  (['str', 'int', 'wis', 'dex', 'con', 'cha'] as const).map((key: Ability): Figure => ({
    ...{ key, name: key.toUpperCase(), type: 'number' },
    read: ({ minimums }) => minimums?.[key],
    write({ minimums }, value) {
      const changed = Object.entries({ ...minimums, [key]: asNumber(value) ?? 0 });
      return { minimums: Object.fromEntries(changed.filter(([, least]) => least > LOWEST_SCORE)) };
    },
  })),
);

const proficiency = (key: 'first' | 'every' | 'penalty', name: string): Figure => ({
  ...{ key, name, type: 'number' },
  read: ({ proficiencies }) => proficiencies?.[key],
  write: ({ proficiencies }, value) => ({
    proficiencies: { first: 1, every: 0, penalty: 0, ...proficiencies, [key]: asNumber(value) ?? 0 },
  }),
});

const PROFICIENCIES = figureTable(
  CLASSES,
  { id: 'weapon-proficiencies', name: 'Weapon proficiencies', heading: 'Class', usedBy: 'proficiencies' },
  [
    proficiency('first', 'At level 1'),
    proficiency('every', 'Levels for each new one'),
    proficiency('penalty', 'Unskilled'),
  ],
);

function levelsFrom(first: number, lists: readonly (readonly unknown[] | undefined)[]): number[] {
  const last = Math.max(first, ...lists.map((list) => list?.length ?? 0));
  return Array.from({ length: last - first + 1 }, (_, at) => first + at);
}

const LATER = 'later';

const EXPERIENCE: TableView = {
  build(content) {
    const classes = CLASSES.whole(content).map((entry) => ({ ...entry, key: entry.id }));
    const levels = levelsFrom(
      2,
      classes.map(({ experience }) => experience),
    );
    return {
      ...{ id: 'experience-levels', name: 'Experience for each level', heading: 'Level', usedBy: 'new levels' },
      note: 'Past the end of a column, each level takes the figure in the last row.',
      columns: classes.map(({ key, name }) => ({ key, name, type: 'number', least: 0 })),
      rows: [
        ...levels.map((level) => ({
          ...{ key: String(level), text: String(level) },
          cells: cellsOf(classes, ({ experience }) => experience?.[level - 1] || null),
        })),
        { key: LATER, text: 'Each later level', cells: cellsOf(classes, ({ laterExperience }) => laterExperience) },
      ],
    };
  },
  write: (draft, level, classId, value) =>
    editEntry(CLASSES, draft, classId, ({ experience = [0], laterExperience }) =>
      level === LATER
        ? { laterExperience: asNumber(value) ?? 0 }
        : { laterExperience, experience: withLevel(experience, Number(level), asNumber(value) ?? 0, 0) },
    ),
};

interface SpellList {
  readonly key: string;
  readonly name: string;
  /** The id of the class. */
  readonly id: string;
  readonly field: 'casting' | 'alsoCasting';
  readonly casting: NonNullable<ClassEntry['casting']>;
}

/** A column for each list of spells, among the classes that cast from the start or among those that begin `late`. */
function slotTable(heading: TableHeading, late: boolean): TableView {
  const spellListsOf = (content: Content): SpellList[] =>
    CLASSES.whole(content).flatMap(({ id, name, ...entry }) =>
      (['casting', 'alsoCasting'] as const).flatMap((field) => {
        const casting = entry[field];
        if (!casting || Boolean(casting.behind) !== late) return [];
        const key = field === 'casting' ? id : `${id}-also`;
        return { key, id, field, casting, name: late || key !== id ? `${name}, ${casting.list ?? id} spells` : name };
      }),
    );
  return {
    build(content) {
      const lists = spellListsOf(content);
      const first = Math.min(...lists.map(({ casting }) => (casting.behind ?? 0) + 1));
      return {
        ...{ ...heading, heading: 'Level', usedBy: 'spells a day' },
        columns: lists.map(({ key, name }) => ({ key, name, type: 'numbers' })),
        rows: levelsFrom(
          lists.length > 0 ? first : 1,
          lists.map(({ casting }) => casting.slots),
        ).map((level) => ({
          ...{ key: String(level), text: String(level) },
          cells: cellsOf(lists, ({ casting: { slots } }) => (slots?.[level - 1]?.length ? slots[level - 1] : null)),
        })),
      };
    },
    write(draft, level, listKey, value) {
      const list = spellListsOf(draft).find(({ key }) => key === listKey);
      if (!list) return;
      const { slots = [] } = list.casting;
      const changed = withLevel(slots, Number(level), asNumbers(value), slots.at(-1) ?? []);
      editEntry(CLASSES, draft, list.id, () => ({ [list.field]: { ...list.casting, slots: changed } }));
    },
  };
}

export const CLASS_TABLES: readonly TableView[] = [
  ...[REQUIREMENTS, FIGURES, PROFICIENCIES, EXPERIENCE],
  slotTable({ id: 'spell-slots', name: 'Spells a day', note: 'From spell level 1 upward.' }, false),
  slotTable({ id: 'warrior-spell-slots', name: 'Spells a day of paladins and rangers' }, true),
];
