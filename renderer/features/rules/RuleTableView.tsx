import type { ReactElement } from 'react';
import { TURNING_TABLE_ID } from '@shared/engine/combat/turning';
import { tablesOf, tableTitled } from '@shared/engine/exploring/tables';
import { readNpcs } from '@shared/engine/parsing/npcs';
import { splitAtTables } from '@shared/engine/parsing/table-text';
import { canTurn, turned } from '@shared/engine/screen/contents';
import type { Cell, RuleTable } from '@shared/rules/api/table';
import { useCampaign, useRules } from '../../state/campaign-store';
import { sendRoll } from '../../state/requests';
import { Rollable } from '../../ui/Button';
import { DiceText } from '../../ui/DiceText';
import { classes } from '../../ui/classes';
import { TurnUndead } from './TurnUndead';

export function TableTitle({ table: { id, title, dice } }: { table: RuleTable }): ReactElement {
  // The headings’ own zero is as short as an o, which spoils THAC0.
  const parts = title.split(/(?<=[A-Z])(0)/);
  if (!dice)
    return (
      <>
        {parts.map((part, at) =>
          part === '0' ? (
            <span key={at} className="tall-zero">
              0
            </span>
          ) : (
            part
          ),
        )}
      </>
    );
  return (
    <Rollable title={`Roll ${dice}`} onClick={() => sendRoll({ type: 'roll/table', tableId: id })}>
      {title}
    </Rollable>
  );
}

function NamedTable({ title }: { title: string }): ReactElement {
  const rules = useRules();
  const table = tableTitled(tablesOf({ ownTables: useCampaign(({ ownTables }) => ownTables) }, rules), title);
  if (table) return <TableTitle table={table} />;
  if (!readNpcs(rules.party, title)) return <DiceText text={`[${title}]`} />;
  return (
    <Rollable title="Roll them" onClick={() => sendRoll({ type: 'roll/npcs', words: title })}>
      {title}
    </Rollable>
  );
}

function CellWords({ text, label }: { text: string; label: string }): ReactElement[] {
  return splitAtTables(text).map((part, index) =>
    part.isTable ? (
      <NamedTable key={index} title={part.text} />
    ) : (
      <DiceText key={index} text={part.text} label={label} />
    ),
  );
}

/** A table of this many columns is read like a grid. */
const MATRIX_COLUMNS = 6;

/** A figure such as 18/01–50 reads wrongly over two lines. */
const isUnbroken = (cell: Cell): boolean => typeof cell === 'string' && /^\d\S{0,11}$/.test(cell);

/** `isTurned` swaps its rows and columns. */
export function RuleTableView({ table, isTurned }: { table: RuleTable; isTurned?: boolean }): ReactElement {
  const swaps = isTurned && canTurn(table);
  const { id, title, columns, rows, note, filledIn, editedBy } = swaps ? turned(table) : table;
  const rollCell = (row: number, column: number): void =>
    sendRoll({ type: 'roll/cell', tableId: id, ...(swaps ? { row: column - 1, column: row + 1 } : { row, column }) });
  return (
    <>
      {id === TURNING_TABLE_ID && <TurnUndead />}
      <table className={classes('data-table', (columns?.length ?? 0) >= MATRIX_COLUMNS && 'matrix')}>
        {columns && (
          <thead>
            <tr>
              {rows.some(({ range }) => range) && <td />}
              {columns.map((column, index) => (column ? <th key={index}>{column}</th> : <td key={index} />))}
            </tr>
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
                <td key={column} className={classes(column === 0 && 'words', isUnbroken(cell) && 'unbroken')}>
                  {typeof cell === 'string' ? (
                    <CellWords
                      text={cell}
                      label={typeof cells[0] === 'string' && column > 0 ? `${title}, ${cells[0]}` : title}
                    />
                  ) : (
                    <Rollable title={cell.label} onClick={() => rollCell(row, column)}>
                      {cell.text}
                    </Rollable>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {editedBy && <p className="muted small">House rule: {editedBy}.</p>}
      {(note ?? filledIn) && (
        <p className="muted small table-note">
          {note} {filledIn && 'Filled in, as the game’s own text does not give it.'}
        </p>
      )}
    </>
  );
}
