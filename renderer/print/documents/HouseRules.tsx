import './house-rules.css';
import type { ReactElement } from 'react';
import { entriesOf } from '@shared/engine/exploring/reference';
import { cellText } from '@shared/engine/tables/table';
import type { HouseRulesHandout } from '@shared/ipc/house';
import type { OwnRuleKind } from '@shared/model/campaign/own-rules';
import type { RuleTable, TableReader } from '@shared/rules/api/table';
import { classIdOf } from '@shared/rules/house/own-classes';
import { listRuleLines, type RuleLine } from '@shared/rules/house/lines';
import { rulesOf } from '@shared/rules/registry';

const HEADINGS: Partial<Record<OwnRuleKind, string>> = {
  class: 'New classes',
  spell: 'New spells',
  item: 'New items',
  table: 'Changed tables',
};
const OWN_HEADING = 'At this table';
/** A table with more columns than this takes the width of the page. */
const MOST_IN_A_COLUMN = 8;

/** Whether the referee's edit changed a row's label, or the cell in one of its columns after that. */
type IsChanged = (row: number, column: number) => boolean;

function changesIn({ table, printed, noteOn }: TableReader): IsChanged {
  return (row, column) => {
    const { key = '', text } = table.rows[row] ?? {};
    return column === 0 ? text !== printed.row(key)?.text : noteOn(key, table.columns[column - 1]?.key ?? '') !== '';
  };
}

function Table({
  table: { columns, rows, dice },
  isChanged,
}: {
  table: RuleTable;
  isChanged?: IsChanged;
}): ReactElement {
  return (
    <table>
      {(columns ?? dice) && (
        <thead>
          <tr>
            {[...(dice ? [dice] : []), ...(columns ?? rows[0]?.cells.map(() => '') ?? [])].map((column, at) => (
              <th key={at}>{column}</th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map(({ range, cells }, row) => (
          <tr key={row}>
            {range && <td className="range">{[...new Set(range)].join('–')}</td>}
            {cells.map(cellText).map((text, column) => (
              <td key={column}>{isChanged?.(row, column) ? <b className="changed">{text}</b> : text}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export default function HouseRules({ sheet: { campaignName, playedBy } }: { sheet: HouseRulesHandout }): ReactElement {
  const rules = rulesOf(playedBy);
  const lines = listRuleLines(playedBy).filter(({ on, own }) => on && !own?.secret);
  const groups = Map.groupBy(lines, ({ own, source }) => (own ? (HEADINGS[own.kind] ?? OWN_HEADING) : source));
  const rank = (heading: string): number => (heading === OWN_HEADING ? -2 : Object.values(HEADINGS).indexOf(heading));
  const tableOf = ({ own }: RuleLine): RuleTable | undefined => {
    if (own?.kind === 'table') return rules.tables.find(({ id }) => id === own.tableId);
    return own?.kind === 'class'
      ? entriesOf(rules).find(({ levels }) => levels?.id === classIdOf(own))?.levels
      : undefined;
  };
  return (
    <article className="sheet">
      <header>
        <h1>House rules</h1>
        <p className="small">
          {campaignName} · {rules.name} ·{' '}
          {lines.length > 0 ? 'Whatever is not here goes by the book.' : 'Everything goes by the book.'}
        </p>
      </header>
      <div className="house-rules">
        {[...groups]
          .sort(([a], [b]) => rank(a) - rank(b))
          .flatMap(([heading, group]) =>
            group.map((line, at) => {
              const table = tableOf(line);
              const isWide = (table?.rows[0]?.cells.length ?? 0) > MOST_IN_A_COLUMN;
              return (
                <section key={line.key} className={isWide ? 'wide' : undefined}>
                  {at === 0 && <h2>{heading}</h2>}
                  <h3>{line.label}</h3>
                  <p>{line.effect}</p>
                  {line.own?.text && <p className="prose own-words">{line.own.text}</p>}
                  {table && (
                    <Table
                      table={table}
                      isChanged={table.editedBy ? changesIn(rules.house.table(table.id)) : undefined}
                    />
                  )}
                </section>
              );
            }),
          )}
      </div>
    </article>
  );
}
