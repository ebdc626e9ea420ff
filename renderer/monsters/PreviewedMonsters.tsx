import { specimenOf } from '@shared/campaign/encounter';
import type { Preview, PreviewedMonster, PreviewRow } from '@shared/ipc/library';
import type { Status } from '@shared/packs/compare';
import { describeChanges } from '@shared/packs/describe-changes';
import { grouped } from '@shared/words';
import { Fragment, type KeyboardEvent, type ReactElement, useEffect, useMemo, useState } from 'react';
import { ask } from '../state/requests';
import { Button } from '../ui/Button';
import { SearchField } from '../ui/Field';
import { LongList } from './LongList';
import { StatCard } from './StatCard';

const STATUSES: readonly Status[] = ['new', 'changed', 'gone', 'same'];

function Previewed({ row, preview }: { row: number | undefined; preview: Preview }): ReactElement {
  const [read, setRead] = useState<PreviewedMonster | null>();
  useEffect(() => {
    if (row !== undefined) void ask(window.lanthorn.readPreviewed({ row })).then(setRead);
  }, [row, preview]);
  const { monster, before } = (row !== undefined && read) || {};
  const changes = monster && before ? describeChanges(before, monster) : [];
  return (
    <>
      <section className="stack import-card" aria-label="As read" tabIndex={0}>
        {changes.length > 0 && (
          <dl className="card-facts small import-changes" aria-label="Changes">
            {changes.map(({ field, from, to }) => (
              <Fragment key={field}>
                <dt>{field}</dt>
                <dd>
                  <del className="muted">{from}</del> → <b>{to}</b>
                </dd>
              </Fragment>
            ))}
          </dl>
        )}
        {monster && <StatCard foe={specimenOf(monster)} />}
      </section>
      {monster?.sourceText && (
        <section className="stack import-source" aria-label="Source text" tabIndex={0}>
          <h3 className="caption">Source text</h3>
          <p className="source-text prose">{monster.sourceText}</p>
        </section>
      )}
    </>
  );
}

/** The list of an import's monsters, with the chosen one's card beside its source text. */
export function PreviewedMonsters({ preview }: { preview: Preview }): ReactElement {
  const [query, setQuery] = useState('');
  const [wanted, setWanted] = useState<Status | null>(null);
  const [chosen, setChosen] = useState<number>();
  const all = useMemo(
    () =>
      (JSON.parse(preview.rows) as PreviewRow[]).map(([name, hitDice, armorClass, status], key) => {
        return { key, name, hitDice, armorClass, status };
      }),
    [preview.rows],
  );
  const piles = useMemo(
    () => STATUSES.map((status) => ({ status, rows: all.filter((row) => row.status === status) })),
    [all],
  );
  const only = preview.destination && (wanted !== 'gone' || preview.destination.removesOthers) ? wanted : null;
  const shown = useMemo(
    () =>
      piles
        .flatMap(({ status, rows }) => ((only ?? status) === status ? rows : []))
        .filter(({ name }) => name.toLowerCase().includes(query.trim().toLowerCase())),
    [piles, only, query],
  );
  const current = shown.find(({ key }) => key === chosen) ?? shown[0];
  const walk = (event: KeyboardEvent): void => {
    if (!current || (event.key !== 'ArrowDown' && event.key !== 'ArrowUp')) return;
    event.preventDefault();
    setChosen((shown[shown.indexOf(current) + (event.key === 'ArrowDown' ? 1 : -1)] ?? current).key);
  };
  return (
    <>
      <div className="import-list" onKeyDown={walk}>
        <div className="wrap">
          <SearchField label="Find in this import" placeholder="Find by name" value={query} onChange={setQuery} />
          {preview.destination &&
            piles
              .filter(({ status }) => status !== 'gone' || preview.destination?.removesOthers)
              .map(({ status, rows }) => (
                <Button
                  key={status}
                  compact
                  aria-pressed={only === status}
                  onClick={() => setWanted(only === status ? null : status)}
                >
                  {grouped(rows.length)} {status}
                </Button>
              ))}
        </div>
        <LongList items={shown} current={current} empty="None of these.">
          {({ key, name, hitDice, armorClass, status }) => (
            <button type="button" className="grow row" onClick={() => setChosen(key)}>
              <span className="grow clip" title={name}>
                {name}
              </span>
              {preview.destination && status !== 'same' ? (
                <span className="chip">{status}</span>
              ) : (
                <span className="muted small">
                  HD {hitDice}
                  {armorClass && ` · AC ${armorClass}`}
                </span>
              )}
            </button>
          )}
        </LongList>
      </div>
      <Previewed row={current?.key} preview={preview} />
    </>
  );
}
