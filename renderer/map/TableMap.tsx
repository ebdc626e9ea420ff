import type { GameMap } from '@shared/map/schema';
import { tableMap } from '@shared/map/tokens';
import type { ReactElement } from 'react';
import { useCampaign } from '../state/mirror';
import { MapFrame } from './MapFrame';

/** The running fight's map, or between fights the one that the party is exploring. */
export function useTableMap(): GameMap | undefined {
  return useCampaign(tableMap);
}

export function TableMap(): ReactElement | null {
  const map = useTableMap();
  return map ? <MapFrame closeUp map={map} /> : null;
}
