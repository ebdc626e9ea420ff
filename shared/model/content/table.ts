import { z } from 'zod';
import { diceText } from '../../dice/schema';
import { name } from '../fields';
import { TERRAINS } from './monster';
import { refersTo } from './references';

export const MOST_TABLE_ROWS = 1000;
export const MOST_TABLE_COLUMNS = 40;

export const CELL_TYPES = ['text', 'number', 'dice', 'chance', 'd20', 'percent', 'rate', 'numbers', 'ability'] as const;

const words = z.string().max(500);
const shortWords = z.string().max(60);

const cellSchema = z
  .union([z.number(), words, z.array(z.number()).max(20), z.null()])
  .describe('A value of its column’s type. Null is a dash.');

const cellFormatSchema = z.object({
  type: z
    .enum(CELL_TYPES)
    .optional()
    .describe(
      'What its cells hold: text (if left out), a number, dice ("2d6"), a chance ("2 in 6", "35%"), a number to reach on a d20, a percent chance, a rate (1.5 is shown as 3/2), a list of numbers, or an ability ("dex").',
    ),
  format: shortWords.optional().describe('How a value is shown, with # in its place: "# gp". "+#" shows the sign.'),
  marks: z.array(shortWords).max(20).optional().describe('Words that may stand in place of a value, such as "T".'),
  least: z.number().optional().describe('The lowest number allowed.'),
  most: z.number().optional().describe('The highest number allowed.'),
});

const from = z.number().optional();
const unread = z.boolean().optional().describe('No rule reads it: it is for the referee to apply.');

const columnSchema = z.object({
  key: name.optional().describe('What rows, rules and edits call it. Its name, if left out.'),
  name: shortWords.optional().describe('Its heading.'),
  from: from.describe('The lowest level or score that it serves, if columns are picked by a number.'),
  ...cellFormatSchema.shape,
  unread,
});

const rowSchema = z.object({
  key: name.optional().describe('What rules and edits call it. Its text, if left out.'),
  range: z
    .tuple([z.int(), z.int()])
    .optional()
    .describe('The lowest and highest rolls that give it. The next roll, if left out of a table that is rolled on.'),
  from: from.describe('The lowest level, score or hit dice that it serves. 4.1 means 4 hit dice with a plus.'),
  text: words.describe('Its label, or the result of a roll. [Gems] rolls on the table of that name.'),
  cells: z.record(name, cellSchema).optional().describe('Its values, by the keys of the columns.'),
  formats: z.record(name, cellFormatSchema).optional().describe('For cells whose type is not their column’s.'),
  monsters: z
    .array(
      z.object({
        id: refersTo('monsters', name).describe('A monster of this pack or of the game.'),
        count: diceText.describe('How many. The same dice in the row’s text are rolled once for both.'),
        variants: z
          .array(name)
          .max(40)
          .optional()
          .describe('The choices among which its variants are rolled, such as ["young", "sub-adult"].'),
      }),
    )
    .max(20)
    .optional()
    .describe('The monsters that come when it is rolled.'),
  unread,
});

const dungeonLevel = z.int().min(1).max(99).optional();

const encountersSchema = z.object({
  kind: z.enum(['dungeon', 'wilderness', 'town', 'sub-table']).describe('A sub-table is rolled on from the others.'),
  terrain: z.array(z.enum(TERRAINS)).optional().describe('The ground that it serves.'),
  time: z.enum(['day', 'night']).optional().describe('Both, when left out.'),
  dungeonLevel: dungeonLevel.describe('The first level of the dungeon that it serves.'),
  monsterLevel: dungeonLevel.describe(
    'The dungeon level that its numbers are for. As many again come for each level deeper, and one fewer for each level higher.',
  ),
  neverMore: z.boolean().optional().describe('With "monsterLevel": its numbers do not grow on deeper levels.'),
});

export const tableSchema = z.object({
  id: name.describe('With the id of one of the game’s tables, it takes that table’s place.'),
  name: name.describe('Its title.'),
  dice: diceText.optional().describe('What is rolled on it. A table with no columns gets a die that fits its rows.'),
  heading: shortWords.optional().describe('The heading above the rows’ labels.'),
  columns: z.array(columnSchema).max(MOST_TABLE_COLUMNS).optional().describe('Those after the rows’ own text.'),
  rows: z
    .array(z.union([words, rowSchema]))
    .min(1, 'A table needs a row')
    .max(MOST_TABLE_ROWS)
    .describe('Text alone stands for a row with only that text.'),
  note: z.string().max(2000).optional().describe('Shown under it.'),
  rollLabel: words.optional().describe('What the log calls a roll on one cell: "{row} against {column}".'),
  usedBy: words.optional().describe('Which of the game’s rules read it, in words.'),
  encounters: encountersSchema.optional().describe('Makes it an encounter table.'),
  filledIn: z.boolean().optional().describe('Its numbers come from outside the game’s own text.'),
});

const keyedRowSchema = rowSchema.extend({ key: name });
const rowChangeSchema = rowSchema.pick({ range: true, from: true, text: true, cells: true, monsters: true }).partial();

/** What a house rule changes in a table. It names rows and columns by key, so it outlasts new ones. */
export const tableEditSchema = z.object({
  dice: diceText.optional(),
  changes: z.record(name, rowChangeSchema).optional(),
  added: z.array(keyedRowSchema).max(MOST_TABLE_ROWS).optional(),
  removed: z.array(name).max(MOST_TABLE_ROWS).optional(),
});

export type TableEntry = z.infer<typeof tableSchema>;
export type Encounters = z.infer<typeof encountersSchema>;
export type TableEdit = z.infer<typeof tableEditSchema>;
export type RowChange = z.infer<typeof rowChangeSchema>;
export type CellValue = z.infer<typeof cellSchema>;

export interface CellFormat extends z.infer<typeof cellFormatSchema> {
  /** The value is shown, and typed, as this number less the stored one. Ascending armour class needs it. */
  readonly subtractFrom?: number;
}

export interface KeyedColumn extends z.infer<typeof columnSchema>, CellFormat {
  key: string;
}

export interface KeyedRow extends z.infer<typeof keyedRowSchema> {
  formats?: Record<string, CellFormat>;
}

/** A table as a game plays it: every row and column has its key, and every row that can be rolled has its range. */
export interface GameTable extends Omit<TableEntry, 'columns' | 'rows'> {
  readonly columns: readonly KeyedColumn[];
  readonly rows: readonly KeyedRow[];
  /** The name of the house rule that has changed it. */
  readonly editedBy?: string;
}

/** What is wrong with a table or an edit, and the part that is to blame. */
export interface TableProblem {
  readonly path: readonly (string | number)[];
  readonly cause: string;
}
