import { Immer } from 'immer';
import { createReader } from '../../engine/tables/reader';
import type { RuleOf } from '../../model/campaign/own-rules';
import type { Content } from '../../model/content/content';
import type { GameTable, TableEntry } from '../../model/content/table';
import { cellOf, isSameCell } from '../../model/content/table-cells';
import { applyEdit, withKeys } from '../../model/content/table-edits';
import { withFormerRanges } from '../../packs/positional';
import { asReplacement, tableProblems } from '../../packs/table-problems';
import type { TableReader, TableView } from '../api/table';

const { produce } = new Immer({ autoFreeze: false });

function withUnusedNote(table: GameTable, cause: string): GameTable {
  return { ...table, note: `A pack’s table of this id is not used. ${cause}. ${table.note ?? ''}`.trim() };
}

/** A pack's table replaces the game's, unless it lacks a cell that a rule reads. */
function tableFrom(entry: TableEntry, own: TableEntry | undefined): GameTable {
  if (!own || own === entry) return withKeys(entry);
  const printed = withKeys(own);
  const table = asReplacement(entry, printed);
  const [problem] = tableProblems(table, printed);
  return problem ? withUnusedNote(printed, problem.cause) : table;
}

/**
 * The tables of a house, and its content once the edits of views have been written into it. `bundled` are the game's
 * own tables, and `printed` is all its content before any edit.
 */
export function createTables(
  bundled: readonly TableEntry[],
  printed: Content,
  views: readonly TableView[],
  edits: readonly RuleOf<'table'>[],
): { content: Content; readers: ReadonlyMap<string, TableReader> } {
  const edited = (table: GameTable): GameTable => {
    const edit = edits.findLast(({ tableId }) => tableId === table.id);
    return edit ? applyEdit(table, withFormerRanges(table, edit), edit.name) : table;
  };
  const built = views.map((view) => {
    const before = view.build(printed);
    return { view, before, after: edited(before) };
  });
  let content = printed;
  for (const { view, before, after } of built.filter(({ after }) => after.editedBy)) {
    for (const row of after.rows) {
      const was = before.rows.find(({ key }) => key === row.key);
      const changed = before.columns.filter(({ key }) => was && !isSameCell(cellOf(row, key), cellOf(was, key)));
      // Each cell has a draft of its own, since what entries inherit is worked out once for each list of them.
      for (const { key } of changed)
        content = produce(content, (draft) => view.write(draft, row.key, key, cellOf(row, key)));
    }
  }

  const readers = new Map<string, TableReader>();
  for (const entry of printed.tables) {
    const table = tableFrom(
      entry,
      bundled.find(({ id }) => id === entry.id),
    );
    readers.set(table.id, createReader(edited(table), table));
  }
  for (const { view, before, after } of built) {
    // Its cells are read back from the entries, so that it shows just what is played.
    const played = content === printed ? before : view.build(content);
    const rows = after.rows.map((row) => ({
      ...row,
      cells: (played.rows.find(({ key }) => key === row.key) ?? row).cells,
    }));
    const table = { ...after, rows };
    const cause = 'This one is made from other entries, so change those or edit it by a house rule';
    readers.set(table.id, createReader(readers.has(table.id) ? withUnusedNote(table, cause) : table, before));
  }
  return { content, readers };
}
