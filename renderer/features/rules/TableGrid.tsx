import './table-grid.css';
import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import type { Content } from '@shared/model/content/content';
import { type GameTable, type KeyedColumn, type KeyedRow, MOST_TABLE_ROWS } from '@shared/model/content/table';
import { cellOf, fitsCell, formatOf, isSameCell, parseCell, showCell } from '@shared/model/content/table-cells';
import { bandStart, canLoseRows, freshKey } from '@shared/model/content/table-edits';
import { choicesNamedIn, monstersNamedIn, namesOf } from '@shared/packs/bands';
import { choicesFor } from '@shared/packs/references';
import { Button, IconButton } from '../../ui/Button';
import { classes } from '../../ui/classes';

function readRange(text: string): KeyedRow['range'] {
  const [, from, to = from] = /^\s*(-?\d{1,6})\s*(?:(?:[-–]|to)\s*(-?\d{1,6}))?\s*$/.exec(text) ?? [];
  return from === undefined ? undefined : [Number(from), Number(to)];
}

interface CellProps {
  readonly label: string;
  readonly text: string;
  /** The game's own text, where this differs from it. */
  readonly printed?: string;
  readonly isSound?: (typed: string) => boolean;
  readonly onText: (typed: string) => void;
}

/** Shows what is typed until the focus leaves, and then the value as the table will show it. */
function GridCell({ label, text, printed, isSound = () => true, onText }: CellProps): ReactElement {
  const [typed, setTyped] = useState<string | null>(null);
  const isInvalid = !isSound(typed ?? text);
  return (
    <input
      className={classes('input', printed !== undefined && 'edited')}
      aria-label={label}
      aria-invalid={isInvalid}
      title={printed === undefined ? undefined : `Printed: ${printed}`}
      maxLength={500}
      value={typed ?? text}
      onChange={({ target }) => {
        setTyped(target.value);
        onText(target.value);
      }}
      onBlur={() => isInvalid || setTyped(null)}
    />
  );
}

interface Props {
  readonly table: GameTable;
  readonly onRows: (rows: KeyedRow[]) => void;
  /** The game's own table, against which changed cells are marked. */
  readonly printed?: GameTable;
  /** Its monsters are those that a row's words can name. */
  readonly content: Content;
  /** Takes the place of a column's plain heading. */
  readonly heading?: (column: KeyedColumn, at: number) => ReactNode;
  /** More buttons, beside the one that adds a row. */
  readonly children?: ReactNode;
}

/** The rows and cells of a table, for a house rule or a pack. */
export function TableGrid({ table, onRows, printed, content, heading, children }: Props): ReactElement {
  const { rows, columns, dice, usedBy } = table;
  const monsters = choicesFor('monsters', 'tables', { game: content, content });
  const names = useMemo(() => namesOf([...content.monsters, ...monsters.values()]), [content, monsters]);
  const hasBands = rows.some(({ from }) => from !== undefined);
  const namesMonsters = dice !== undefined && !usedBy;
  const setRow = (at: number, changes: Partial<KeyedRow>): void =>
    onRows(rows.map((row, place) => (place === at ? { ...row, ...changes } : row)));

  const setText = (at: number, text: string): void => {
    const named = (namesMonsters ? monstersNamedIn(text, names) : []).map((band) => {
      const variants = choicesNamedIn(text, content.monsters.find(({ id }) => id === band.id) ?? {});
      return variants.length > 0 ? { ...band, variants } : band;
    });
    setRow(at, {
      text,
      ...(hasBands && /^\d/.test(text) && { from: bandStart(text, rows[at - 1]?.text) }),
      ...((named.length > 0 || rows[at]?.monsters) && { monsters: named }),
    });
  };
  const add = (): void => {
    const { range: [, last = 0] = [], from = 0 } = rows.at(-1) ?? {};
    const key = freshKey('new row', new Set([...rows, ...(printed?.rows ?? [])].map((row) => row.key)));
    const range: KeyedRow['range'] = dice === undefined ? undefined : [last + 1, last + 1];
    onRows([...rows, { key, range, from: hasBands ? Math.floor(from) + 1 : undefined, text: '' }]);
  };

  return (
    <>
      <div className="table-edit">
        <table>
          {(heading ?? (hasBands || columns.some(({ name }) => name))) && (
            <thead>
              <tr className="muted small">
                {dice && <th>Roll</th>}
                {table.heading ? <th>{table.heading}</th> : <td />}
                {hasBands && <th title="The lowest level or score of the row. 4.1 is 4 hit dice with a plus.">From</th>}
                {columns.map((column, at) =>
                  (heading ?? column.name) ? (
                    <th key={column.key}>{heading?.(column, at) ?? column.name}</th>
                  ) : (
                    <td key={column.key} />
                  ),
                )}
              </tr>
            </thead>
          )}
          <tbody>
            {rows.map((row, at) => {
              const was = printed?.rows.find(({ key }) => key === row.key);
              const [rolls, printedRolls] = [row, was].map((each) => [...new Set(each?.range)].join('–'));
              const brought = (row.monsters ?? []).map(({ id, count }) => `${count} × ${monsters.get(id)?.name ?? id}`);
              return (
                <tr key={row.key}>
                  {dice && (
                    <td className="narrow">
                      <GridCell
                        label={`Rolls of row ${at + 1}`}
                        text={rolls ?? ''}
                        printed={was && rolls !== printedRolls ? printedRolls : undefined}
                        isSound={(typed) => readRange(typed) !== undefined}
                        onText={(typed) => setRow(at, { range: readRange(typed) ?? row.range })}
                      />
                    </td>
                  )}
                  <td>
                    <GridCell
                      label={`Row ${at + 1}, column 1`}
                      text={row.text}
                      printed={was && row.text !== was.text ? was.text : undefined}
                      onText={(text) => setText(at, text)}
                    />
                  </td>
                  {hasBands && (
                    <td className="narrow">
                      <GridCell
                        label={`Row ${at + 1} serves from`}
                        text={String(row.from ?? '')}
                        printed={was && row.from !== was.from ? String(was.from) : undefined}
                        isSound={(typed) => !Number.isNaN(Number(typed))}
                        onText={(typed) => setRow(at, { from: typed && !isNaN(+typed) ? Number(typed) : row.from })}
                      />
                    </td>
                  )}
                  {columns.map((column, place) => {
                    const [format, value, before] = [
                      formatOf(row, column),
                      cellOf(row, column.key),
                      cellOf(was, column.key),
                    ];
                    return (
                      <td key={column.key}>
                        <GridCell
                          label={`Row ${at + 1}, column ${place + 2}`}
                          text={showCell(value, format)}
                          printed={was && !isSameCell(value, before) ? showCell(before, format) : undefined}
                          isSound={(typed) => fitsCell(parseCell(typed, format), format)}
                          onText={(typed) =>
                            setRow(at, { cells: { ...row.cells, [column.key]: parseCell(typed, format) } })
                          }
                        />
                      </td>
                    );
                  })}
                  {namesMonsters && rows.some((each) => each.monsters?.length) && (
                    <td className="narrow muted small brings">
                      {brought.length > 0 && (
                        <Button
                          compact
                          look="quiet"
                          title="Bring no monsters"
                          onClick={() => setRow(at, { monsters: [] })}
                        >
                          {brought.join(', ')}
                        </Button>
                      )}
                    </td>
                  )}
                  {(canLoseRows(table) || !was) && rows.length > 1 && (
                    <td className="narrow">
                      <IconButton
                        icon={X}
                        look="quiet"
                        label={`Remove row ${at + 1}`}
                        onClick={() => onRows(rows.toSpliced(at, 1))}
                      />
                    </td>
                  )}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      <div className="row">
        {(canLoseRows(table) || hasBands) && rows.length < MOST_TABLE_ROWS && (
          <Button compact onClick={add}>
            Add a row
          </Button>
        )}
        {children}
      </div>
    </>
  );
}
