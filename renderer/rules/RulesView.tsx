import './rules.css';
import type { ReactElement } from 'react';
import { PinButton } from '../screen/PinButton';
import { useRules } from '../state/mirror';
import { RuleTableView, TableTitle } from './RuleTableView';
import { describeTraits } from '@shared/effects/describe';

export function RulesView(): ReactElement {
  const { name, summary, experience, tables, conditions } = useRules();
  return (
    <main className="place rules-view">
      <div>
        <section className="panel stack">
          <h2 className="title">{name}</h2>
          <p>{summary}</p>
          <p className="muted">{experience.summary}</p>
        </section>
        {tables.map((table) => (
          <section key={table.id} className="panel" aria-label={table.title}>
            <header className="row">
              <h3 className="caption grow">
                <TableTitle table={table} />
              </h3>
              <PinButton small content={{ kind: 'table', tableId: table.id }} />
            </header>
            <RuleTableView table={table} />
          </section>
        ))}
        <section className="panel">
          <header className="row">
            <h3 className="caption">Conditions</h3>
          </header>
          {[...Map.groupBy(conditions, ({ traits = {} }) => describeTraits(traits).join(', ') || 'a reminder')].map(
            ([effect, alike]) => (
              <p key={effect} className="small table-note">
                <b>{alike.map((condition) => condition.name).join(', ')}:</b> <span className="muted">{effect}</span>
              </p>
            ),
          )}
        </section>
      </div>
    </main>
  );
}
