import { type ReactElement, useEffect, useMemo } from 'react';
import { counted } from '@shared/base/words';
import { specimenOf } from '@shared/model/campaign/encounter';
import { splitCount, withTypedChoices } from '@shared/packs/search';
import { type CatalogueEntry, useCatalogue } from '../../cache/catalogue';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Menu';
import { ProgressBar } from '../../ui/ProgressBar';
import { EntryActions } from './EntryActions';
import { importItems } from './ImportDialogs';
import { MonsterActions } from './MonsterActions';
import { MonsterList } from './MonsterList';
import { MonsterFilters, MonsterSearch } from './MonsterSearch';
import { StatCard } from './StatCard';
import { useVariants } from './Variants';
import { type SortKey, UNFILTERED, useBrowsing } from './browsing';
import { editMonster } from './editor/MonsterEditor';
import { exportItems, placesOf, useChosen } from './library';

const COLUMNS: readonly (readonly [string, SortKey | null])[] = [
  ['', null],
  ['Name', 'name'],
  ['HD', 'hitDice'],
  ['Armour', 'armor'],
  ['Attacks', null],
  ['XP', 'xp'],
  ['Kind', 'kind'],
  ['Pack', 'pack'],
];

function IndexingProgress(): ReactElement | null {
  const indexing = useCatalogue((catalogue) => catalogue.indexing);
  return (
    indexing && (
      <div className="monster-tools">
        <ProgressBar done={indexing.done} total={indexing.pack.count} label={`Indexing ${indexing.pack.name}`} />
      </div>
    )
  );
}

function EntryCard({ entry, query }: { entry: CatalogueEntry; query: string }): ReactElement {
  const { chosen, shown, menus } = useVariants(withTypedChoices(entry.monster, splitCount(query).name));
  return (
    <>
      <div className="monster-page scroll" tabIndex={0}>
        <StatCard foe={specimenOf(shown)} />
        {shown.sourceText && (
          <details className="source-details">
            <summary className="muted small">Source text</summary>
            <p className="source-text prose">{shown.sourceText}</p>
          </details>
        )}
      </div>
      <footer className="padded stack">
        <EntryActions entry={entry} />
        <MonsterActions monster={chosen}>{menus}</MonsterActions>
      </footer>
    </>
  );
}

export function MonstersView(): ReactElement {
  const browsing = useBrowsing();
  const { all, shown, filters, change } = browsing;
  const { key: wanted } = useChosen();
  const chosen = useMemo(
    () => (wanted === null ? undefined : shown.find(({ key }) => key === wanted)),
    [shown, wanted],
  );
  const current = chosen ?? shown[0];
  const setChosen = (entry: CatalogueEntry | undefined): void =>
    useChosen.setState({ key: entry?.key ?? null, justMade: false });
  useEffect(() => useChosen.subscribe(({ justMade }) => justMade && change(UNFILTERED)), [change]);
  const filtered = shown.length < all.length;
  return (
    <main className="place monsters-view">
      <section className="panel" aria-label="Monster reference">
        <div className="monster-tools wrap">
          <MonsterSearch browsing={browsing} current={current} onCurrent={setChosen} />
          <Button onClick={() => editMonster(null)}>New monster</Button>
          <Choice text="Import" items={importItems} />
          {shown.length > 0 && (
            <Choice text={`Export ${counted(shown.length, 'monster')}`} items={() => exportItems(placesOf(shown))} />
          )}
        </div>
        <div className="monster-tools wrap">
          <MonsterFilters compact browsing={browsing} />
          {filtered && (
            <Button compact look="quiet" onClick={() => change(UNFILTERED)}>
              Show all
            </Button>
          )}
        </div>
        <IndexingProgress />
        <div className="monster-heads monster-cells full caption">
          {COLUMNS.map(([label, key]) => {
            const active = filters.sort?.key === key;
            return key ? (
              <button
                key={label}
                type="button"
                className="caption"
                aria-label={`Sort by ${label}`}
                aria-pressed={active}
                onClick={() => {
                  change({ sort: { key, reversed: active && !filters.sort.reversed } });
                  setChosen(undefined);
                }}
              >
                {label}
                {active && (filters.sort.reversed ? '↓' : '↑')}
              </button>
            ) : (
              <span key={label}>{label}</span>
            );
          })}
        </div>
        <MonsterList full entries={shown} current={current} onChoose={setChosen} />
      </section>
      <section className="panel" aria-label="Stat card">
        {current && <EntryCard key={current.key} entry={current} query={filters.query} />}
      </section>
    </main>
  );
}
