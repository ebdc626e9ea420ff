import type { ReactElement } from 'react';
import { RULE_SCHEMAS } from '@shared/model/campaign/own-rules';
import type { GameTable } from '@shared/model/content/table';
import { editBetween, withEdit } from '@shared/model/content/table-edits';
import { classes } from '../../../ui/classes';
import { bindFields, SelectInput, TextInput } from '../../../ui/form-inputs';
import { TableGrid } from '../TableGrid';
import { editOf, type FormProps } from './forms';

const NO_CHANGES = { dice: undefined, changes: undefined, added: undefined, removed: undefined };

function describeUse({ usedBy, dice, rows, columns }: GameTable): string {
  const unread = [
    ...rows.flatMap(({ unread, text }) => (unread ? `the row “${text}”` : [])),
    ...columns.flatMap(({ unread, name }) => (unread ? `the column “${name}”` : [])),
  ];
  const exception = unread.length > 0 ? ` They skip ${unread.join(', ')}: an edit there is only shown.` : '';
  if (usedBy) return `The rules follow your edits to this table. They use it for ${usedBy}.${exception}`;
  return dice
    ? 'An edit changes what is shown, and what a roll on this table gives.'
    : 'An edit changes only what is shown, and the rolls made by pressing its cells. No other rule reads this table.';
}

export function TableForm({ value, change, printed }: FormProps<'table'>): ReactElement {
  const table = printed.tables.find(({ id }) => id === value.tableId)?.unedited;
  const edited = table && withEdit(table, value);
  return (
    <>
      <div className="form-grid">
        <SelectInput
          label="Table"
          span={3}
          options={printed.tables.map(({ id, title }) => [id, title])}
          value={value.tableId}
          onValue={(id) =>
            printed.tables
              .filter((each) => each.id === id)
              .forEach((each) => change({ ...NO_CHANGES, ...editOf(each) }))
          }
        />
        {table?.dice && (
          <TextInput
            label="Dice"
            placeholder={table.dice}
            {...bindFields(RULE_SCHEMAS.table.shape, value, change)('dice')}
          />
        )}
        {table && (
          <p className={classes('small form-note', (table.usedBy ?? table.dice) ? 'muted' : 'next')}>
            {describeUse(table)}
          </p>
        )}
      </div>
      {edited && (
        <TableGrid
          key={table.id}
          table={edited}
          printed={table}
          content={printed.house.content}
          onRows={(rows) => change({ ...NO_CHANGES, ...editBetween(table, { ...edited, rows }) })}
        />
      )}
    </>
  );
}
