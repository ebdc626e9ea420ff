import './rules.css';
import { type ReactElement, useDeferredValue, useEffect, useMemo, useState } from 'react';
import { entriesOf } from '@shared/engine/exploring/reference';
import { searchEntries } from '@shared/engine/exploring/search';
import { useRules } from '../../state/campaign-store';
import { SearchField } from '../../ui/Field';
import { classes } from '../../ui/classes';
import { EntryCard } from './EntryCard';
import { HouseRules, RuleList, searchLines, useRuleLines } from './house/HouseRules';
import { HOUSE_SECTION, useRulesView } from './house/actions';

export function RulesView(): ReactElement {
  const rules = useRules();
  const sections = useMemo(() => Map.groupBy(entriesOf(rules), ({ section }) => section), [rules]);
  const lines = useRuleLines();
  const section = useRulesView((view) => view.section) ?? '';
  const chosen = section === HOUSE_SECTION || sections.has(section) ? section : [...sections.keys()][0];
  const [typed, setTyped] = useState('');
  const query = useDeferredValue(typed.trim());
  const shown = query ? searchEntries(entriesOf(rules), query) : (sections.get(chosen ?? '') ?? []);
  const found = query ? searchLines(lines, query) : [];
  const counts = [
    [HOUSE_SECTION, `${lines.filter(({ on }) => on).length} on`] as const,
    ...[...sections].map(([title, { length }]) => [title, length] as const),
  ];
  // Choosing a part, here or from Ctrl+K, ends a search.
  useEffect(() => useRulesView.subscribe(() => setTyped('')), []);
  return (
    <main className="place rules-view">
      <nav className="panel" aria-label="Parts of the rules">
        <div className="stack padded">
          <h2 className="title">{rules.name}</h2>
          <p className="muted small">{rules.summary}</p>
          <SearchField label="Search the rules" value={typed} onChange={setTyped} />
        </div>
        <ul className="scroll">
          {counts.map(([section, count]) => (
            <li key={section} className={classes('list-row', !query && section === chosen && 'selected')}>
              <button
                type="button"
                className="grow row"
                aria-current={!query && section === chosen}
                onClick={() => useRulesView.setState({ section, houseQuery: '' })}
              >
                <span className="grow clip">{section}</span>
                <span className="muted small">{count}</span>
              </button>
            </li>
          ))}
        </ul>
      </nav>
      <div
        className="scroll"
        key={query || chosen}
        tabIndex={0}
        role="region"
        aria-label={query ? 'Rules found' : chosen}
      >
        {!query && chosen === HOUSE_SECTION && <HouseRules />}
        <RuleList lines={found.filter(({ on }) => on)} heading="House rules in play" />
        {query && shown.length + found.length === 0 && (
          <p className="empty">Nothing in {rules.name} has those words. Try others.</p>
        )}
        <div className="rule-entries">
          {shown.map((entry) => (
            <EntryCard key={`${entry.section} ${entry.title} ${entry.table?.id ?? ''}`} entry={entry} />
          ))}
        </div>
        <RuleList lines={found.filter(({ on }) => !on)} heading="House rules that are switched off" />
      </div>
    </main>
  );
}
