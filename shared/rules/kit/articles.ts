import type { Article } from '../api/exploring';

/** From texts by section and title. */
export function articles(sections: Readonly<Record<string, Readonly<Record<string, string>>>>): Article[] {
  return Object.entries(sections).flatMap(([section, texts]) =>
    Object.entries(texts).map(([title, text]) => ({ section, title, text })),
  );
}
