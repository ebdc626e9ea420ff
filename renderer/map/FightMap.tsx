import type { Fight } from '@shared/campaign/fight';
import type { GameMap } from '@shared/map/schema';
import type { ReactElement } from 'react';
import { MapFrame } from './MapFrame';

export function FightMap({ map }: { fight: Fight; map: GameMap }): ReactElement {
  return <MapFrame closeUp map={map} />;
}
