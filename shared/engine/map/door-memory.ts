import { overlap, type Region } from '../../geometry/region';
import { strip } from '../../geometry/shapes';
import type { Campaign } from '../../model/campaign/campaign';
import type { GameMap } from '../../model/campaign/map';
import type { Id } from '../../model/fields';
import { fogOf, regionOn } from './fog';
import { withWholePassages } from './passages';
import { planOf } from './plan';

/** The doors that the party believes to be open: those in view that are, and the others that were when last seen. */
export function doorsSeenOpen(campaign: Campaign, map: GameMap, inView: Region): Id[] {
  const { cell, seenOpen } = fogOf(campaign, map);
  const remembered = new Set(seenOpen);
  return Object.entries(map.features).flatMap(([id, door]) => {
    if (door.kind !== 'door' || door.hidden) return [];
    const noticed =
      door.open !== remembered.has(id) &&
      overlap(regionOn(map, cell, strip(door.from, door.to, 2 * cell)), inView).rows.length > 0;
    return (noticed ? door.open : remembered.has(id)) ? id : [];
  });
}

/** The map with each door as the party believes it to stand, and each secret one with all of its passage. */
export function asRemembered(campaign: Campaign, map: GameMap, inView: Region): GameMap {
  const open = new Set(doorsSeenOpen(campaign, map, inView));
  const features = { ...withWholePassages(planOf(campaign, map.id))(map.features) };
  for (const [id, door] of Object.entries(features))
    if (door.kind === 'door') features[id] = { ...door, open: open.has(id) };
  return { ...map, features };
}
