import type { ReactElement } from 'react';

/** An author's text, a paragraph to each line. */
export function Story({ text }: { text: string }): ReactElement[] {
  return text
    .split(/\s*\n\s*/)
    .filter(Boolean)
    .map((paragraph, index) => (
      <p key={index} className="story prose">
        {paragraph}
      </p>
    ));
}
