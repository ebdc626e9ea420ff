import { regionOn } from '../engine/map/fog';
import type { KnownMap } from '../engine/map/sighted';
import { type PlacedZone, zonesOn } from '../engine/map/zones';
import { UNSEEN } from '../engine/combat/sight';
import { overlap, type Region } from '../geometry/region';
import type { Campaign } from '../model/campaign/campaign';
import { isFoe } from '../model/campaign/creature';

/** As much of a wall or cloud as is in view. It has no name, since that would tell the spell. */
export interface SeenZone {
  readonly region: Region;
  readonly isWall: boolean;
  readonly harm: PlacedZone['harm'];
}

/** An unseen one is shown only when a character made it. */
export function zonesSeen(campaign: Campaign, { map, knowledge: { cell, shown } }: KnownMap): SeenZone[] {
  return zonesOn(campaign, map)
    .filter(({ owner, zone }) => !isFoe(owner) || !zone.cause.tags?.includes(UNSEEN))
    .map(({ outline, wall, harm }) => ({
      region: overlap(regionOn(map, cell, outline), shown),
      isWall: wall !== undefined,
      harm,
    }))
    .filter(({ region }) => region.rows.length > 0);
}
