import { Scissors } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { counted } from '@shared/base/words';
import { formatClock } from '@shared/engine/time/clock';
import type { Night } from '@shared/model/campaign/adventure';
import { headlineOf, type LogLine } from '@shared/model/campaign/log';
import type { Id } from '@shared/model/fields';
import { useAdventure } from '../../state/adventure-view';
import { useCampaign, useOpen } from '../../state/campaign-store';
import { request, run, send } from '../../state/requests';
import { Button, IconButton } from '../../ui/Button';
import { Field, SearchField } from '../../ui/Field';
import { ProseField } from '../../ui/ProseField';
import { ListAndPage } from './ListAndPage';
import { beginNight } from './actions';

const PAGE = 200;

function NightsLog({ from, to }: { from: number; to: number }): ReactElement {
  const [lines, setLines] = useState<readonly LogLine[]>([]);
  const [query, setQuery] = useState('');
  const [most, setMost] = useState(PAGE);
  useEffect(() => {
    let wanted = true;
    void request(window.lanthorn.readLog({ from, to })).then((read) => wanted && read && setLines(read));
    return () => void (wanted = false);
  }, [from, to]);
  const found = lines
    .map((line, index) => ({ line, index }))
    .filter(
      ({ line }) => query === '' || `${headlineOf(line)} ${line.why ?? ''}`.toLowerCase().includes(query.toLowerCase()),
    );
  return (
    <section className="stack" aria-label="The night’s log">
      <div className="row">
        <h3 className="caption grow">What happened</h3>
        <SearchField label="Search the night’s log" placeholder="Search" value={query} onChange={setQuery} />
      </div>
      {found.length === 0 && (
        <p className="muted">
          {query ? 'No line has those words.' : 'Nothing yet. Every roll and deed is gathered here.'}
        </p>
      )}
      <ol className="night-log">
        {found.slice(0, most).map(({ line, index }, at) => (
          <li key={index}>
            <span className="muted small">{line.at !== found[at - 1]?.line.at && formatClock(line.at)}</span>
            <p className="prose">
              {headlineOf(line)} {line.secret && <span className="chip">secret</span>}{' '}
              <span className="muted small">{line.why}</span>
            </p>
            {index > 0 && (
              <IconButton
                icon={Scissors}
                look="quiet"
                label="Begin a new night here"
                onClick={() => void beginNight(from + index)}
              />
            )}
          </li>
        ))}
      </ol>
      {found.length > most && (
        <Button onClick={() => setMost(most + PAGE)}>Show more of the {counted(found.length, 'line')}</Button>
      )}
    </section>
  );
}

function NightPage({ id, night, to }: { id: Id; night: Night; to: number }): ReactElement {
  const edit = (changes: Partial<Night>): unknown => run({ type: 'night/edit', id, changes });
  return (
    <div className="scroll stack adventure-page">
      <header className="row">
        <Field
          label="The night’s title"
          className="inline title grow"
          value={night.title}
          onCommit={(title) => edit({ title })}
        />
        <Field type="date" label="Date" value={night.date ?? ''} onCommit={(date) => edit({ date: date || null })} />
        {id !== '0' && (
          <Button look="quiet" onClick={() => send({ type: 'night/join', id })}>
            Merge into the night before
          </Button>
        )}
      </header>
      <ProseField
        label="The night’s notes"
        placeholder="Your notes: who was met, what was promised, where they stopped."
        value={night.notes}
        onCommit={(notes) => edit({ notes })}
      />
      <NightsLog from={Number(id)} to={to} />
    </div>
  );
}

export function Journal(): ReactElement {
  const all = Object.entries(useCampaign(({ nights }) => nights));
  const logLength = useOpen((open) => open.logLength);
  const nightId = useAdventure((browsing) => browsing.nightId);
  const nights = all
    .map(([id, night], index) => ({ id, night, to: Number(all[index + 1]?.[0] ?? logLength) }))
    .reverse();
  const current = nights.find(({ id }) => id === nightId) ?? nights[0];
  return (
    <ListAndPage
      title="Game nights"
      entries={nights.map(({ id, night: { title, date }, to }) => ({
        id,
        name: title,
        detail: [date, counted(Math.max(0, to - Number(id)), 'line')].filter(Boolean).join(' · '),
      }))}
      currentId={current?.id}
      onChoose={(id) => useAdventure.setState({ nightId: id })}
      adding="Begin a night"
      onAdd={() => beginNight()}
    >
      <section className="panel" aria-label="Game night">
        {current && <NightPage key={current.id} {...current} />}
      </section>
    </ListAndPage>
  );
}
