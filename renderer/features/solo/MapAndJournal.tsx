import { type ReactElement, useState } from 'react';
import { inReadingOrder } from '@shared/base/words';
import { findPlace } from '@shared/model/content/solo-adventure';
import type { SoloState } from '@shared/solo/play';
import { run } from '../../state/requests';
import { OneOf } from '../../ui/Menu';
import { useDraft } from '../../ui/typing';
import { Sketch } from './Sketch';

function Note({ entryId, note }: { entryId: string; note: string }): ReactElement {
  const draft = useDraft(note, (text) => run({ type: 'solo/note', entryId, note: text }), 'prose');
  return (
    <textarea
      className="input story"
      aria-label={`Journal at ${entryId}`}
      aria-keyshortcuts="J"
      placeholder={`A note at ${entryId}, for whoever comes next (J)`}
      rows={2}
      {...draft.field}
    />
  );
}

function PlayersMap({ state: { book, entry } }: { state: SoloState }): ReactElement | null {
  const [chosenId, choose] = useState(entry.placeId);
  const place = findPlace(book.adventure, chosenId);
  if (!place) return null;
  const places = book.adventure.places.map(({ id, name }) => [id, name] as const);
  return (
    <section className="panel solo-map" aria-label="Map">
      <div className="section-head">
        <h2 className="caption">Map, 10 ft squares</h2>
        <OneOf compact options={places} value={place.id} onValue={choose} />
      </div>
      <Sketch
        given={place.map}
        shapes={book.sketches[place.id] ?? []}
        label={entry.id}
        onChange={(shapes) => run({ type: 'solo/sketch', placeId: place.id, shapes })}
      />
    </section>
  );
}

/** The map and the magic journal, which are kept from one character to the next. */
export function MapAndJournal({ state }: { state: SoloState }): ReactElement {
  const { book, entry } = state;
  const lines = Object.entries(book.margins)
    .map(([id, { note, skeletons }]) => ({
      id,
      text: [...skeletons.map(({ name }) => `Skeleton of ${name}.`), id === entry.id ? '' : note].join(' ').trim(),
    }))
    .filter(({ text }) => text)
    .sort((a, b) => inReadingOrder(a.id, b.id));
  return (
    <div className="column">
      <PlayersMap key={entry.placeId} state={state} />
      <section className="panel grow" aria-label="Magic journal">
        <h2 className="section-head caption">Magic journal</h2>
        <div className="scroll stack solo-journal">
          <Note key={entry.id} entryId={entry.id} note={book.margins[entry.id]?.note ?? ''} />
          {lines.map(({ id, text }) => (
            <p key={id} className="story prose">
              <b className={entry.choices.some(({ to }) => to === id) ? 'next' : undefined}>{id}</b> {text}
            </p>
          ))}
        </div>
      </section>
    </div>
  );
}
