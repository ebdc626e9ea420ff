import './packs.css';
import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { capitalised, counted, grouped } from '@shared/base/words';
import { allEntries, CONTENT_KINDS, entriesOf, ENTRY_WORDS } from '@shared/model/content/content';
import { entriesLeftOut } from '@shared/rules/registry';
import { useCampaign } from '../../state/campaign-store';
import { goTo } from '../../state/navigation';
import { usePacksView } from '../../state/packs-view';
import { Button } from '../../ui/Button';
import { SearchField } from '../../ui/Field';
import { Choice, type MenuItem } from '../../ui/Menu';
import { classes } from '../../ui/classes';
import { EntryActions } from './EntryActions';
import { writeEntry } from './EntryEditor';
import { EntrySheet } from './EntrySheet';
import { PackHeader } from './PackHeader';
import { PackList } from './PackList';
import { clashFinder } from './clashes';
import { formOf } from './forms';
import { type ListedPack, useListedPacks, useSetting } from './listed-packs';

function PackEntries({ pack, packs }: { pack: ListedPack; packs: readonly ListedPack[] }): ReactElement {
  const view = usePacksView();
  const rulesetId = useCampaign((campaign) => campaign.rulesetId);
  const packIds = useCampaign((campaign) => campaign.packIds);
  const [typed, setTyped] = useState('');
  const setting = useSetting(pack);
  const clashOf = useMemo(() => clashFinder(pack, packs, { rulesetId, packIds }), [pack, packs, rulesetId, packIds]);
  const faults = new Map(
    entriesLeftOut(setting.rulesetId, setting.library).map(({ entry, faults }) => [entry, faults]),
  );
  const kinds = CONTENT_KINDS.filter((kind) => entriesOf(pack.content, kind).length > 0);
  const chosenKind = kinds.find((kind) => kind === view.kind) ?? kinds[0];
  const query = typed.trim().toLowerCase();
  const rows = allEntries(pack.content)
    .map((each) => ({ ...each, note: formOf(each.kind).note?.(each.entry) ?? '' }))
    .filter(({ kind, entry, note }) =>
      query ? `${entry.name} ${note}`.toLowerCase().includes(query) : kind === chosenKind,
    );
  const current = rows.find(({ kind, entry }) => kind === view.kind && entry.id === view.entryId) ?? rows[0];
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    list.current?.querySelector('.selected')?.scrollIntoView({ block: 'nearest' });
  }, [current?.entry]);
  const newItems = (): MenuItem[] =>
    CONTENT_KINDS.map((kind) => ({
      label: capitalised(ENTRY_WORDS[kind]),
      act: () => writeEntry(kind, pack.isGame ? null : pack.key),
    }));
  const monsterCount = pack.summary?.count ?? 0;
  return (
    <>
      <section className="panel" aria-label={pack.name}>
        <div className="stack padded">
          <PackHeader pack={pack} />
          <div className="wrap" role="group" aria-label="Kinds of entry">
            {kinds.map((kind) => (
              <Button
                key={kind}
                compact
                aria-pressed={!query && kind === chosenKind}
                onClick={() => {
                  setTyped('');
                  usePacksView.setState({ kind, entryId: null });
                }}
              >
                {capitalised(kind)} <span className="muted">{grouped(entriesOf(pack.content, kind).length)}</span>
                {entriesOf(pack.content, kind).some((entry) => faults.has(entry)) && <b className="next">!</b>}
              </Button>
            ))}
            {monsterCount > 0 && (
              <Button compact look="quiet" onClick={() => goTo('Monsters')}>
                {counted(monsterCount, 'monster')} →
              </Button>
            )}
          </div>
          <div className="row pack-tools">
            <SearchField label="Search this pack" value={typed} onChange={setTyped} />
            <Choice text="New entry" items={newItems} />
          </div>
        </div>
        <ul className="scroll pack-entries" aria-label="Entries" ref={list}>
          {rows.map((row) => {
            const { kind, entry, note } = row;
            const clash = clashOf(row);
            return (
              <li key={`${kind} ${entry.id}`} className={classes('list-row', row === current && 'selected')}>
                <button
                  type="button"
                  className="grow row"
                  aria-current={row === current}
                  onClick={() => usePacksView.setState({ kind, entryId: entry.id })}
                >
                  <span className="grow clip">{capitalised(entry.name)}</span>
                  {faults.has(entry) && <span className="next small">out of play</span>}
                  {clash && <span className="next small">{clash.wins ? 'replaces another' : 'replaced'}</span>}
                  <span className="muted small">{[query && ENTRY_WORDS[kind], note].filter(Boolean).join(' · ')}</span>
                </button>
              </li>
            );
          })}
          {rows.length === 0 && (
            <li className="empty">
              {query
                ? 'Nothing in this pack has that name.'
                : 'A pack can hold spells, items, treasure, classes, races and tables. Choose New entry, or copy one from a game’s own pack.'}
            </li>
          )}
        </ul>
      </section>
      <section className="panel" aria-label="Entry">
        {current && (
          <>
            <div className="scroll padded" tabIndex={0} key={`${current.kind} ${current.entry.id}`}>
              <EntrySheet
                {...current}
                setting={setting}
                faults={faults.get(current.entry)}
                remark={clashOf(current)?.sentence}
              />
            </div>
            <EntryActions pack={pack} kind={current.kind} entry={current.entry} />
          </>
        )}
      </section>
    </>
  );
}

export function PacksView(): ReactElement {
  const packs = useListedPacks();
  const packKey = usePacksView((view) => view.packKey);
  const pack = packs.find(({ key }) => key === packKey) ?? packs[0];
  return (
    <main className="place packs-view">
      {pack && <PackList packs={packs} chosen={pack} />}
      {pack && <PackEntries key={pack.key} pack={pack} packs={packs} />}
    </main>
  );
}
