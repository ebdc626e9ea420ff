import { specimenOf } from '@shared/campaign/encounter';
import { type ReactElement, useState } from 'react';
import { type Entry, useCatalogue } from '../cache/catalogue';
import { menuItemFor } from '../shell/actions';
import { campaignNow } from '../state/mirror';
import { send } from '../state/requests';
import { Choice, type MenuItem } from '../ui/Menu';
import { type SortKey, useBrowsing } from './browsing';
import { MonsterActions } from './MonsterActions';
import { MonsterList } from './MonsterList';
import { MonsterFilters, MonsterSearch } from './MonsterSearch';
import { StatCard } from './StatCard';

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

function packItems(): MenuItem[] {
  const { packIds } = campaignNow();
  return [
    menuItemFor('import'),
    menuItemFor('paste'),
    { heading: 'Packs in this campaign' },
    ...useCatalogue.getState().shelves.map(({ pack: { id, name, count } }) => ({
      label: name,
      hint: String(count),
      checked: packIds.includes(id),
      act: () => send({ type: 'campaign/switch-pack', packId: id, on: !packIds.includes(id) }),
    })),
  ];
}

export function MonstersView(): ReactElement {
  const browsing = useBrowsing();
  const { shown, filters, change } = browsing;
  const [chosen, setChosen] = useState<Entry>();
  const current = chosen && shown.includes(chosen) ? chosen : shown[0];
  return (
    <main className="place monsters-view">
      <section className="panel" aria-label="Monster reference">
        <div className="monster-tools wrap">
          <MonsterSearch browsing={browsing} current={current} onCurrent={setChosen} />
          <MonsterFilters browsing={browsing} />
          <Choice text="Import" items={packItems} />
        </div>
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
        {current && (
          <>
            <div className="monster-page scroll" tabIndex={0} key={current.key}>
              <StatCard foe={specimenOf(current.monster)} />
            </div>
            <footer className="padded">
              <MonsterActions monster={current.monster} />
            </footer>
          </>
        )}
      </section>
    </main>
  );
}
