import { Fragment, type KeyboardEvent, type ReactElement, useEffect, useMemo, useState } from 'react';
import { grouped } from '@shared/base/words';
import { describeChanges } from '@shared/export/describe-changes';
import type { ImportSummary, PreviewedMonster, PreviewRow, ReviewState } from '@shared/ipc/library';
import { specimenOf } from '@shared/model/campaign/encounter';
import type { Status } from '@shared/packs/compare';
import { request } from '../../state/requests';
import { Button } from '../../ui/Button';
import { SearchField } from '../../ui/Field';
import { VirtualList } from '../../ui/VirtualList';
import type { CorrectionTarget } from './Correction';
import { MonsterProblems, MarkedSource } from './MarkedSource';
import { StatCard } from './StatCard';
import { correct } from './actions';

const STATUSES: readonly Status[] = ['new', 'changed', 'gone', 'same'];

const DOUBTFUL_FIRST: readonly ReviewState[] = ['doubtful', 'unapplied', 'checked', 'clean'];
const MARKS: Record<ReviewState, string> = { doubtful: 'check', unapplied: 'abilities', checked: 'checked', clean: '' };

interface Props {
  readonly preview: ImportSummary;
  readonly onCorrect: (correcting: CorrectionTarget) => void;
}

function Previewed({
  row,
  preview,
  onCorrect,
  onSettle,
}: Props & { row: number | undefined; onSettle: () => void }): ReactElement {
  const [read, setRead] = useState<(PreviewedMonster & { row: number }) | null>();
  useEffect(() => {
    if (row !== undefined)
      void request(window.lanthorn.readPreviewed({ row })).then((answer) => setRead(answer && { ...answer, row }));
  }, [row, preview]);
  const shown = row === undefined ? undefined : read;
  const { monster, before, review } = shown ?? {};
  const changes = monster && before ? describeChanges(before, monster) : [];
  return (
    <>
      <section className="stack import-card" aria-label="As read" tabIndex={0}>
        {shown && review && (
          <MonsterProblems problems={review.problems}>
            <Button compact onClick={() => onCorrect({ row: shown.row, monster: shown.monster, review })}>
              Correct it
            </Button>
            {review.problems.length > 0 && (
              <Button compact onClick={() => void correct(shown.row, shown.monster).then(onSettle)}>
                It is right
              </Button>
            )}
          </MonsterProblems>
        )}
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
      {review?.source && <MarkedSource review={review} />}
    </>
  );
}

/** The list of an import's monsters, with the chosen one's card beside its source text. */
export function PreviewedMonsters({ preview, onCorrect }: Props): ReactElement {
  const [query, setQuery] = useState('');
  const [wanted, setWanted] = useState<Status | null>(null);
  const [chosen, setChosen] = useState<number>();
  const all = useMemo(
    () =>
      (JSON.parse(preview.rows) as PreviewRow[]).map(([name, hitDice, armorClass, status, soundness], key) => {
        return { key, name, hitDice, armorClass, status, soundness };
      }),
    [preview.rows],
  );
  const byStatus = useMemo(
    () => STATUSES.map((status) => ({ status, rows: all.filter((row) => row.status === status) })),
    [all],
  );
  const only = preview.destination && (wanted !== 'gone' || preview.destination.removesOthers) ? wanted : null;
  const shown = useMemo(
    () =>
      byStatus
        .flatMap(({ status, rows }) => ((only ?? status) === status ? rows : []))
        .filter(({ name }) => name.toLowerCase().includes(query.trim().toLowerCase()))
        .sort((a, b) => DOUBTFUL_FIRST.indexOf(a.soundness) - DOUBTFUL_FIRST.indexOf(b.soundness)),
    [byStatus, only, query],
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
            byStatus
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
        <VirtualList items={shown} current={current} empty="None of these.">
          {({ key, name, hitDice, armorClass, status, soundness }) => (
            <button type="button" className="grow row" onClick={() => setChosen(key)}>
              <span className="grow clip" title={name}>
                {name}
              </span>
              {MARKS[soundness] && (
                <span className={soundness === 'doubtful' ? 'next small' : 'muted small'}>{MARKS[soundness]}</span>
              )}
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
        </VirtualList>
      </div>
      <Previewed
        row={current?.key}
        preview={preview}
        onCorrect={(correcting) => {
          setChosen(correcting.row);
          onCorrect(correcting);
        }}
        onSettle={() => setChosen(undefined)}
      />
    </>
  );
}
