import type { Campaign } from '@shared/model/campaign/campaign';
import { showOverlay } from '../../state/view';
import type { PaletteItem } from '../feature';
import { DelveDialog } from './DelveDialog';
import { FromHereDialog } from './FromHereDialog';

export const showOddsFromHere = (): void => showOverlay(FromHereDialog, {});

export function oddsPaletteItems({ activeFightId }: Campaign): PaletteItem[] {
  const delve = { label: 'The odds of room after room', hint: 'Odds', act: () => showOverlay(DelveDialog, {}) };
  return activeFightId === null ? [delve] : [{ label: 'The odds from here', hint: 'O', act: showOddsFromHere }, delve];
}
