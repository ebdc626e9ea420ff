import type { ReactElement, ReactNode } from 'react';

/** A titled section of the referee's text. A text that both a room and its encounter have is printed once. */
export function Part({ title, texts }: { title: string; texts: readonly (string | undefined)[] }): ReactElement | null {
  const said = distinct(texts);
  return said.length === 0 ? null : (
    <section>
      <p className="label">{title}</p>
      {said.map((text) => (
        <p key={text} className="prose">
          {text}
        </p>
      ))}
    </section>
  );
}

function distinct(texts: readonly (string | undefined)[]): string[] {
  return [...new Set(texts.map((text = '') => text.trim()))].filter(Boolean);
}

interface SettingProps {
  readonly texts: readonly (string | undefined)[];
  readonly figure?: ReactElement | null;
  readonly children?: ReactNode;
}

/** The read-aloud box and whatever follows it, with `figure` beside them. */
export function Setting({ texts, figure, children }: SettingProps): ReactElement {
  const text = distinct(texts).join('\n\n');
  return (
    <div className="setting">
      <div>
        {text && <p className="read-aloud prose">{text}</p>}
        {children}
      </div>
      {figure}
    </div>
  );
}
