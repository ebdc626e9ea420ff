import { useCampaignStore } from '../../state/campaign-store';
import { useView } from '../../state/view';

type View = ReturnType<typeof useView.getState>;

const KEY = 'view';

/**
 * Keeps the view in session storage, which outlives a crash of the page, so that the new page opens in the same place.
 */
export function keepPlace(): void {
  const folderNow = (): string | undefined => useCampaignStore.getState().open?.folder;
  const kept = JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as { folder?: string; view: View } | null;
  if (kept && kept.folder === folderNow()) useView.setState(kept.view);
  useView.subscribe((view) =>
    sessionStorage.setItem(KEY, JSON.stringify({ folder: folderNow(), view: { ...view, overlay: null } })),
  );
}
