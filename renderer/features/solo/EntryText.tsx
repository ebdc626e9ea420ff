import type { ReactElement } from 'react';
import { shownName } from '@shared/engine/items/carrying';
import type { SoloEntry } from '@shared/model/content/solo-adventure';
import { isTaken, type SoloState } from '@shared/solo/play';
import { Story } from './Story';

/** The entry as it now reads: without a monster that is gone, and with what has been taken crossed out. */
export function EntryText({ state: { book, run }, entry }: { state: SoloState; entry: SoloEntry }): ReactElement {
  const here = entry.id === run.entryId;
  const unmet = here && (run.waiting || run.wandering !== null);
  const settled = here && !run.fight && !run.chased && !run.fate;
  return (
    <>
      <Story text={entry.text} />
      {entry.monster && !run.cleared.includes(entry.id) && !unmet && !settled && <Story text={entry.monster.text} />}
      {!(here && run.fight) &&
        entry.finds.map(({ text, things }, index) => (
          <p key={index} className="story prose">
            {isTaken(book, entry.id, things) ? <del>{text}</del> : text}
          </p>
        ))}
      {!(here && run.fate) &&
        book.margins[entry.id]?.skeletons.map(({ id, name, gear }) => (
          <p key={id} className="story prose solo-skeleton">
            Here lies the skeleton of {name}
            {gear.length > 0 && `, with: ${gear.map(shownName).join(', ')}`}.
          </p>
        ))}
    </>
  );
}
