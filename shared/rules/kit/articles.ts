import type { Article } from '../api/exploring';
import { searchWordsFor } from './search-words';

/** Makes reference articles from texts that are keyed by section and then by title. */
export function articles(sections: Readonly<Record<string, Readonly<Record<string, string>>>>): Article[] {
  return Object.entries(sections).flatMap(([section, texts]) =>
    Object.entries(texts).map(([title, text]) => ({ section, title, text, words: searchWordsFor(title) })),
  );
}
