import type { ReactElement } from 'react';

export interface ContentsLine {
  readonly anchor: string;
  readonly title: string;
}

export interface Chapter extends ContentsLine {
  readonly note?: string;
  readonly lines?: readonly ContentsLine[];
  readonly body: ReactElement;
}

/** A page number, which is filled in after a first pass of printing has found the page. */
export function PageNumber({ anchor }: { anchor: string }): ReactElement {
  return (
    <a className="page-number" href={`#${anchor}`}>
      00
    </a>
  );
}

export function Leader({ anchor, title }: ContentsLine): ReactElement {
  return (
    <p className="leader">
      <a href={`#${anchor}`}>
        <bdi>{title}</bdi>
      </a>
      <PageNumber anchor={anchor} />
    </p>
  );
}

export function Contents({ chapters }: { chapters: readonly Chapter[] }): ReactElement {
  return (
    <article className="sheet contents">
      <header>
        <h1>Contents</h1>
      </header>
      {chapters.map((chapter) => (
        <section key={chapter.anchor}>
          <Leader {...chapter} />
          <div>
            {chapter.lines?.map((line) => (
              <Leader key={line.anchor} {...line} />
            ))}
          </div>
        </section>
      ))}
    </article>
  );
}
