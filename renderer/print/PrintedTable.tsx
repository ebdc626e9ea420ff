import type { ReactElement } from 'react';
import { splitAtTables } from '@shared/engine/parsing/table-text';
import { cellText } from '@shared/engine/tables/table';
import type { RuleTable } from '@shared/rules/api/table';

export function PrintedTable({ table, id }: { table: RuleTable; id?: string }): ReactElement {
  const { title, dice, columns, rows, note, filledIn, editedBy } = table;
  const hasRanges = rows.some(({ range }) => range);
  const firstWords = hasRanges && columns?.length !== rows[0]?.cells.length ? 1 : 0;
  const isWordy = (column: number): boolean =>
    column === 0 || rows.some(({ cells }) => cellText(cells[column] ?? '').length > 16);
  return (
    <section className="whole" id={id}>
      <h2 className="name">{dice ? `${title} (${dice})` : title}</h2>
      <table className="data-table">
        {columns && (
          <thead>
            <tr>
              {hasRanges && firstWords === 0 && <td />}
              {columns.map((column, index) => (
                <th
                  key={index}
                  className={index < firstWords ? 'range' : isWordy(index - firstWords) ? 'words' : undefined}
                >
                  {column}
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map(({ range, cells }, row) => (
            <tr key={row}>
              {hasRanges && <td className="range">{[...new Set(range)].join('–')}</td>}
              {cells.map((cell, column) => (
                <td key={column} className={isWordy(column) ? 'words' : undefined}>
                  {splitAtTables(cellText(cell)).map(({ text, isTable }, at) =>
                    isTable ? <i key={at}>{text}</i> : text,
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {(note ?? filledIn) && (
        <p className="small">
          {note} {filledIn && 'Filled in, as the game’s own text does not give it.'}
        </p>
      )}
      {editedBy && <p className="small">House rule: {editedBy}.</p>}
    </section>
  );
}
