import type { RuleTable } from '@shared/rules/core/table';
import type { ReactElement } from 'react';
import { sendRoll } from '../state/requests';
import { DiceText } from '../ui/DiceText';

export function TableTitle({ table: { id, title, dice } }: { table: RuleTable }): ReactElement {
  if (!dice) return <>{title}</>;
  return (
    <button
      type="button"
      className="roll"
      title={`Roll ${dice}`}
      onClick={() => sendRoll({ type: 'roll/table', tableId: id })}
    >
      {title}
    </button>
  );
}

export function RuleTableView({ table }: { table: RuleTable }): ReactElement {
  const { id, title, columns, rows, note, filledIn } = table;
  return (
    <>
      <table className="data-table">
        {columns && (
          <thead>
            <tr>{columns.map((column, index) => (column ? <th key={index}>{column}</th> : <td key={index} />))}</tr>
          </thead>
        )}
        <tbody>
          {rows.map(({ range, cells }, row) => (
            <tr key={row}>
              {range && (
                <td className="muted" style={{ width: 1, whiteSpace: 'nowrap' }}>
                  {[...new Set(range)].join('–')}
                </td>
              )}
              {cells.map((cell, column) => (
                <td key={column} className={column === 0 ? 'words' : undefined}>
                  {typeof cell === 'string' ? (
                    <DiceText
                      text={cell}
                      label={typeof cells[0] === 'string' && column > 0 ? `${title}, ${cells[0]}` : title}
                    />
                  ) : (
                    <button
                      type="button"
                      className="roll"
                      title={cell.label}
                      onClick={() => sendRoll({ type: 'roll/cell', tableId: id, row, column })}
                    >
                      {cell.text}
                    </button>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {(note ?? filledIn) && (
        <p className="muted small table-note">
          {note} {filledIn && 'Filled in from outside the game’s own text.'}
        </p>
      )}
    </>
  );
}
