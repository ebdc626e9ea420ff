import type { ReactElement } from 'react';
import { tableMap } from '@shared/engine/map/tokens';
import type { GameMap } from '@shared/model/campaign/map';
import { useCampaign } from '../../state/campaign-store';
import { MapFrame } from './MapFrame';

/** The running fight's map, or between fights the one that the party is exploring. */
export function useTableMap(): GameMap | undefined {
  return useCampaign(tableMap);
}

export function TableMap(): ReactElement | null {
  const map = useTableMap();
  return map ? <MapFrame closeUp map={map} /> : null;
}
