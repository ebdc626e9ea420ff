import { type ReactElement, useMemo, useState } from 'react';
import { counted, inReadingOrder } from '@shared/base/words';
import { type Adventure, findEntry, type SoloEntry } from '@shared/model/content/solo-adventure';
import { faultsOf } from '@shared/solo/faults';
import { useRules } from '../../../state/campaign-store';
import { run } from '../../../state/requests';
import { Button } from '../../../ui/Button';
import { SearchField } from '../../../ui/Field';
import { classes } from '../../../ui/classes';
import { useSolo } from '../actions';
import { AdventureForm } from './AdventureForm';
import { EntryForm } from './EntryForm';

const MOST_FAULTS_SHOWN = 200;

const show = (entryId: string | null): void => useSolo.setState({ entryId });

/** The first free number with the same letters. */
function nextId({ entries }: Adventure, like: string): string {
  const letters = /^\D+/.exec(like)?.[0] ?? 'A';
  const taken = new Set(entries.map(({ id }) => id));
  let number = 1;
  while (taken.has(`${letters}${number}`)) number++;
  return `${letters}${number}`;
}

/** A new entry gets the same place as the entry `fromId`. */
async function addEntry(adventure: Adventure, id: string, fromId: string | null): Promise<void> {
  const placeId = findEntry(adventure, fromId ?? '')?.placeId ?? adventure.places[0]?.id ?? '';
  if (await run({ type: 'solo/add-entry', entry: { id, placeId } })) show(id);
}

export function Editor({ adventure }: { adventure: Adventure }): ReactElement {
  const entry = findEntry(adventure, useSolo((view) => view.entryId) ?? '');
  const [query, setQuery] = useState('');
  const rules = useRules();
  const faults = useMemo(() => faultsOf(adventure, rules), [adventure, rules]);
  const faulty = new Set(faults.map(({ entryId }) => entryId));
  const placeOf = ({ placeId }: SoloEntry): number => adventure.places.findIndex(({ id }) => id === placeId);
  const listed = adventure.entries
    .filter(({ id, title, text }) => `${id} ${title} ${text}`.toLowerCase().includes(query.trim().toLowerCase()))
    .sort((a, b) => placeOf(a) - placeOf(b) || inReadingOrder(a.id, b.id));
  const row = (id: string | null, title: string): ReactElement => (
    <li key={id} className={classes('list-row', id === (entry?.id ?? null) && 'selected')}>
      <button type="button" className="grow row" aria-current={id === (entry?.id ?? null)} onClick={() => show(id)}>
        {id && <b className="list-mark">{id}</b>}
        <span className="grow clip">{title}</span>
        {faulty.has(id) && <span className="next small">mend</span>}
      </button>
    </li>
  );
  return (
    <div className="solo-editor">
      <section className="panel" aria-label="Entries">
        <div className="row padded">
          <SearchField label="Find an entry" value={query} onChange={setQuery} />
          <Button
            onClick={() => void addEntry(adventure, nextId(adventure, entry?.id ?? adventure.start), entry?.id ?? null)}
          >
            New entry
          </Button>
        </div>
        <ul className="scroll">
          {row(null, 'Title, places and wanderers')}
          {listed.map(({ id, title }) => row(id, title))}
        </ul>
      </section>
      <section className="panel" aria-label={entry ? `Entry ${entry.id}` : 'The adventure'}>
        <div key={entry?.id} className="scroll stack solo-form">
          {entry ? <EntryForm adventure={adventure} entry={entry} /> : <AdventureForm adventure={adventure} />}
        </div>
      </section>
      <section className="panel" aria-label="Faults">
        <h2 className="section-head caption">{faults.length > 0 ? counted(faults.length, 'fault') : 'No faults'}</h2>
        <ul className="scroll solo-faults">
          {faults.slice(0, MOST_FAULTS_SHOWN).map(({ entryId, text, missing }, index) => (
            <li key={index} className="list-row">
              <button type="button" className="grow" onClick={() => show(entryId)}>
                <b>{entryId}</b> {text}
              </button>
              {missing && (
                <Button compact onClick={() => void addEntry(adventure, missing, entryId)}>
                  Write {missing}
                </Button>
              )}
            </li>
          ))}
          {faults.length === 0 && (
            <li className="padded muted">
              Every link leads to an entry, and every entry can be reached and leads on to an ending.
            </li>
          )}
        </ul>
      </section>
    </div>
  );
}
