import { z } from 'zod';
import { InputError, mustExist } from '../base/errors';
import { updateFog } from '../engine/map/exploring';
import { roomAround } from '../engine/map/flood';
import { everywhere, fogOf, regionOn } from '../engine/map/fog';
import { withWholePassages } from '../engine/map/passages';
import { snapshotOf } from '../engine/map/scene';
import { doorsOf, wallsOfShutDoor, planOf, wallsOf } from '../engine/map/plan';
import { NOWHERE, type Region, union, without } from '../geometry/region';
import { circle, strip } from '../geometry/shapes';
import type { Campaign } from '../model/campaign/campaign';
import { type GameMap, spot } from '../model/campaign/map';
import { id } from '../model/fields';
import { command } from './command';

const areaSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('everything') }),
  z.object({ kind: z.literal('room'), at: spot }),
  z.object({ kind: z.literal('shape'), corners: z.array(spot).min(3).max(10_000) }),
  z.object({
    kind: z.literal('brush'),
    path: z.array(spot).min(1).max(10_000),
    radius: z.number().positive().max(1e5),
  }),
]);

export type FogArea = z.infer<typeof areaSchema>;

function regionOf(campaign: Campaign, map: GameMap, area: FogArea): Region {
  const { cell } = fogOf(campaign, map);
  switch (area.kind) {
    case 'everything':
      return everywhere(map, cell);
    case 'shape':
      return regionOn(map, cell, area.corners);
    case 'brush':
      return union(
        area.path
          .flatMap((at, index) => [circle(at, area.radius), strip(area.path[index - 1] ?? at, at, 2 * area.radius)])
          .map((corners) => regionOn(map, cell, corners)),
      );
    case 'room': {
      const plan = planOf(campaign, map.id);
      const walls = [...wallsOf(plan), ...doorsOf(withWholePassages(plan)(map.features)).flatMap(wallsOfShutDoor)];
      const room = roomAround(area.at, walls, map, cell);
      if (room === NOWHERE) throw new InputError('That is a wall, or off the map. Click on a room’s floor.');
      return room;
    }
  }
}

export const fogCommands = {
  /** Hiding also makes the party forget, though whatever a token can still see stays in view. */
  'map/reveal': command(
    { id, area: areaSchema, hide: z.boolean().default(false) },
    ({ campaign }, { id, area, hide }) => {
      const snapshot = snapshotOf(campaign);
      const map = mustExist(snapshot.maps[id], 'map');
      const region = regionOf(snapshot, map, area);
      if (hide && map.fog === 'off') {
        mustExist(campaign.maps[id], 'map').fog = 'manual';
        updateFog(campaign, map, 'revealed', () => everywhere(map, fogOf(snapshot, map).cell));
      }
      updateFog(campaign, map, 'revealed', (revealed) =>
        hide ? without(revealed, region) : union([revealed, region]),
      );
      if (hide) updateFog(campaign, map, 'explored', (explored) => without(explored, region));
      const what = { everything: 'the whole map', room: 'a room', shape: 'an area', brush: 'an area' }[area.kind];
      return `${hide ? 'Hide' : 'Reveal'} ${what}`;
    },
  ),
};
