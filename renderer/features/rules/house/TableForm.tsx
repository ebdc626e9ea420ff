import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { RULE_SCHEMAS, type RuleOf } from '@shared/model/campaign/own-rules';
import { rowsAsText } from '@shared/rules/house/tables';
import { Button, IconButton } from '../../../ui/Button';
import { classes } from '../../../ui/classes';
import { binder, Pick, Words } from '../../../ui/form-inputs';
import { editOf, type FormProps } from './forms';

type Row = RuleOf<'table'>['rows'][number];

function readRange(text: string): Row['range'] {
  const [, from, to = from] = /^\s*(-?\d{1,6})\s*(?:(?:[-–]|to)\s*(-?\d{1,6}))?\s*$/.exec(text) ?? [];
  return from === undefined ? undefined : [Number(from), Number(to)];
}

export function TableForm({ value, change, printed }: FormProps<'table'>): ReactElement {
  const { rows, tableId } = value;
  const table = printed.tables.find(({ id }) => id === tableId);
  const before = table ? rowsAsText(table) : [];
  const { usedBy, dice, columns, unread } = table ?? {};
  const setRow = (at: number, row: Row): void => change({ rows: rows.with(at, row) });
  const add = (): void => {
    const { range, cells = [''] } = rows.at(-1) ?? {};
    change({ rows: [...rows, { range: range && [range[1] + 1, range[1] + 1], cells: cells.map(() => '') }] });
  };
  const undriven = dice
    ? 'An edit changes what is shown, and what a roll on this table gives.'
    : 'An edit changes only what is shown, and the rolls made by pressing its cells. No other rule reads this table.';
  return (
    <>
      <div className="form-grid">
        <Pick
          label="Table"
          span={3}
          options={printed.tables.map(({ id, title }) => [id, title])}
          value={tableId}
          onValue={(id) => printed.tables.filter((each) => each.id === id).forEach((each) => change(editOf(each)))}
        />
        {dice && !usedBy && <Words label="Dice" {...binder(RULE_SCHEMAS.table.shape, value, change)('dice')} />}
        <p className={classes('small form-note', usedBy || dice ? 'muted' : 'next')}>
          {usedBy ? `The screen follows an edit, and so does this: ${usedBy}. Each row keeps its place.` : undriven}
          {unread && ` No rule reads these, which are yours to apply: ${unread.map((row) => `“${row}”`).join(', ')}.`}
        </p>
      </div>
      <div className="table-edit">
        <table key={`${tableId} ${rows.length}`}>
          {columns && (
            <thead>
              <tr className="muted small">
                {[...(dice ? [''] : []), ...columns].map((column, at) =>
                  column ? <th key={at}>{column}</th> : <td key={at} />,
                )}
              </tr>
            </thead>
          )}
          <tbody>
            {rows.map((row, at) => (
              <tr key={at}>
                {dice && (
                  <td className="narrow">
                    <input
                      className="input"
                      aria-label={`Rolls of row ${at + 1}`}
                      aria-invalid={!row.range}
                      size={6}
                      defaultValue={[...new Set(row.range)].join('–')}
                      onChange={({ target }) => setRow(at, { ...row, range: readRange(target.value) })}
                    />
                  </td>
                )}
                {row.cells.map((text, column) => {
                  const was = before[at]?.cells[column];
                  return (
                    <td key={column}>
                      <input
                        className={classes('input', text !== was && 'edited')}
                        aria-label={`Row ${at + 1}, column ${column + 1}`}
                        title={was === undefined || text === was ? undefined : `Printed: ${was}`}
                        maxLength={500}
                        value={text}
                        onChange={({ target }) => setRow(at, { ...row, cells: row.cells.with(column, target.value) })}
                      />
                    </td>
                  );
                })}
                {!usedBy && rows.length > 1 && (
                  <td className="narrow">
                    <IconButton
                      icon={X}
                      look="quiet"
                      label={`Remove row ${at + 1}`}
                      onClick={() => change({ rows: rows.toSpliced(at, 1) })}
                    />
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {!usedBy && (
        <div className="row">
          <Button compact onClick={add}>
            Add a row
          </Button>
        </div>
      )}
    </>
  );
}
