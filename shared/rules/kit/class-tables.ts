import type { ClassEntry } from '../../model/content/class';
import type { Content } from '../../model/content/content';
import { inheritClasses, inheritRaces } from '../../model/content/inherit';
import type { RaceEntry } from '../../model/content/race';
import type { CellValue, GameTable, KeyedColumn } from '../../model/content/table';
import type { TableView } from '../api/table';

/** One figure of a class or a race, as a table shows it. */
export interface ShownFigure<Entry> extends KeyedColumn {
  readonly name: string;
  readonly read: (entry: Entry) => CellValue | undefined;
  /** The fields that an edited cell changes. */
  readonly write: (entry: Entry, value: CellValue) => Partial<Entry>;
}

export type TableHeading = Omit<GameTable, 'columns' | 'rows'>;

/** The entries of one kind: as their packs state them, and with all that they inherit. */
interface Source<Entry> {
  stated(content: Content): readonly Entry[];
  whole(content: Content): readonly Entry[];
}

export const CLASSES: Source<ClassEntry> = {
  stated: ({ classes }) => classes,
  whole: ({ classes }) => inheritClasses(classes),
};
export const RACES: Source<RaceEntry> = { stated: ({ races }) => races, whole: ({ races }) => inheritRaces(races) };

/** Changes one entry of a draft. `change` is given it with all that it inherits, so that editing one figure of a list keeps the others. */
export function editEntry<Entry extends { id: string }>(
  source: Source<Entry>,
  draft: Content,
  entryId: string,
  change: (entry: Entry) => Partial<Entry> | undefined,
): void {
  const [stated, whole] = [source.stated(draft), source.whole(draft)].map((all) =>
    all.find(({ id }) => id === entryId),
  );
  if (stated && whole) Object.assign(stated, change(whole));
}

export function cellsOf<Line extends { key: string }>(
  lines: readonly Line[],
  read: (line: Line) => CellValue | undefined,
): Record<string, CellValue> {
  return Object.fromEntries(lines.map((line) => [line.key, read(line) ?? null]));
}

/** A table with a row for each class or race that `shows`, and a column for each figure. */
export function figureTable<Entry extends { id: string; name: string }>(
  source: Source<Entry>,
  heading: TableHeading,
  figures: readonly ShownFigure<Entry>[],
  shows: (entry: Entry) => unknown = () => true,
): TableView {
  return {
    build: (content) => ({
      ...heading,
      columns: figures.map(({ read, write, ...column }) => column),
      rows: source
        .whole(content)
        .filter(shows)
        .map((entry) => ({ key: entry.id, text: entry.name, cells: cellsOf(figures, (figure) => figure.read(entry)) })),
    }),
    write: (draft, entryId, figureKey, value) =>
      editEntry(source, draft, entryId, (entry) => figures.find(({ key }) => key === figureKey)?.write(entry, value)),
  };
}

export function asNumber(value: CellValue): number | undefined {
  return typeof value === 'number' ? value : undefined;
}

export function asNumbers(value: CellValue): number[] {
  return [value].flat().filter((each) => typeof each === 'number');
}

/** A list by level with one level changed. Any levels that it lacked before that one get `gap`. */
export function withLevel<Figure>(list: readonly Figure[], level: number, figure: Figure, gap: Figure): Figure[] {
  return Array.from({ length: Math.max(level, list.length) }, (_, at) =>
    at === level - 1 ? figure : (list[at] ?? gap),
  );
}
