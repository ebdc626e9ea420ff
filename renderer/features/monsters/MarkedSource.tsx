import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { Review } from '@shared/import/monsters/account/review';
import type { Doubt } from '@shared/import/monsters/result';
import { MEANING_TITLES } from '@shared/import/monsters/tables/meanings';
import { classes } from '../../ui/classes';

/** One monster's problems, with what can be done about them. */
export function MonsterProblems({
  problems,
  children,
}: {
  problems: readonly Doubt[];
  children?: ReactNode;
}): ReactElement {
  return (
    <div className={classes('stack', problems.length > 0 && 'import-doubts')}>
      {problems.length > 0 && (
        <ul className="stack small" aria-label="To check">
          {problems.map(({ message }, at) => (
            <li key={at}>{message}</li>
          ))}
        </ul>
      )}
      {children && <div className="row">{children}</div>}
    </div>
  );
}

/** The text that a monster came from, marked with what each field took and what none did. */
export function MarkedSource({ review: { source, read, unread } }: { review: Review }): ReactElement {
  const marks = [
    ...read.map(({ field, ...range }) => ({ ...range, title: `Read as: ${MEANING_TITLES[field]}`, className: 'read' })),
    ...unread.map((range) => ({ ...range, title: 'Not read', className: 'unread' })),
  ].sort((a, b) => a.start - b.start);
  return (
    <section className="stack import-source" aria-label="Source text" tabIndex={0}>
      <div className="row">
        <h3 className="caption grow">Source text</h3>
        <mark className="small">read</mark>
        <mark className="small unread">not read</mark>
      </div>
      <p className="source-text prose">
        {marks.map(({ start, end, title, className }, at) => {
          const from = marks[at - 1]?.end ?? 0;
          return (
            <Fragment key={at}>
              {source.slice(from, start)}
              <mark className={className} title={title}>
                {source.slice(Math.max(from, start), end)}
              </mark>
            </Fragment>
          );
        })}
        {source.slice(marks.at(-1)?.end ?? 0)}
      </p>
    </section>
  );
}
