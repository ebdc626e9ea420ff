import '../booklet/booklet.css';
import type { ReactElement } from 'react';
import type { BookletSheet } from '@shared/ipc/printing';
import { useOddsTasks } from '../Odds';
import { Contents } from '../booklet/Contents';
import { Cover } from '../booklet/Cover';
import { chaptersOf } from '../booklet/chapters';

export default function Booklet({ sheet }: { sheet: BookletSheet }): ReactElement {
  useOddsTasks(sheet);
  const chapters = chaptersOf(sheet);
  return (
    <>
      <Cover sheet={sheet} />
      <Contents chapters={chapters} />
      {chapters.map(({ anchor, title, note, body }) => (
        <article key={anchor} className="sheet chapter">
          <header>
            <h1 id={anchor}>{title}</h1>
            {note && <p>{note}</p>}
          </header>
          {body}
        </article>
      ))}
    </>
  );
}
