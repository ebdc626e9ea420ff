import { create } from 'zustand';
import { type ContentKind, entryKey } from '@shared/model/content/content';
import { campaignNow } from './campaign-store';
import { goTo } from './navigation';

interface PacksView {
  /** One of the referee's packs by its id, or a game's own by `gameKey`. Null for that of the open game. */
  readonly packKey: string | null;
  readonly kind: ContentKind | null;
  readonly entryId: string | null;
}

export const usePacksView = create<PacksView>(() => ({ packKey: null, kind: null, entryId: null }));

/** No pack's id has a slash in it, so this is never mistaken for one. */
export function gameKey(rulesetId: string): string {
  return `game/${rulesetId}`;
}

/** Goes to an entry in the pack that the open campaign has it from. */
export function showEntry(kind: ContentKind, entryId: string): void {
  usePacksView.setState({ packKey: campaignNow().packCopies[entryKey(kind, entryId)]?.packId ?? null, kind, entryId });
  goTo('Packs');
}
