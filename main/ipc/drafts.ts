import type { DRAFT_REQUESTS } from '@shared/ipc/drafts';
import type { HandlersOf } from './gateway';
import type { Services } from './services';

export function draftHandlers({ drafts, beforeQuit }: Services): HandlersOf<typeof DRAFT_REQUESTS> {
  beforeQuit.push(() => drafts.flush());
  return {
    listDrafts: () => drafts.list(),
    keepDraft: (draft) => drafts.keep(draft),
    dropDraft: (address) => drafts.drop(address),
  };
}
