import { createContext, use } from 'react';
import { perRecord } from '@shared/base/memo';
import type { Content } from '@shared/model/content/content';
import { type Vocabulary, vocabularyWith } from '@shared/packs/vocabulary';
import { useRules } from '../../state/campaign-store';

/** What the pack that is being edited holds, with its game. Without it, forms go by the open campaign's game. */
export const EditedContent = createContext<Content | undefined>(undefined);

const vocabularyOf = perRecord((content: Content) => vocabularyWith(content));

/** The conditions that a form offers, and all the words that it understands. */
export function useKnownWords(): { content: Content; conditions: Content['conditions']; vocabulary: Vocabulary } {
  const inPlay = useRules().house.content;
  const content = use(EditedContent) ?? inPlay;
  return { content, conditions: content.conditions, vocabulary: vocabularyOf(content) };
}
