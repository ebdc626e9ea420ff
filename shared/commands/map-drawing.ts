import { z } from 'zod';
import { InputError, mustExist } from '../base/errors';
import { withFloorAdded, withFloorErased } from '../engine/map/floors';
import { centreOf, snapToGrid } from '../engine/map/grid';
import { rememberSight } from '../engine/map/exploring';
import { snapshotOf } from '../engine/map/scene';
import { wallsAroundGap, placeOf, planOf, wallsOf } from '../engine/map/plan';
import { boxAround, clipped, distanceToWall, inBox, wallBetween } from '../geometry/shapes';
import { type Campaign, newId } from '../model/campaign/campaign';
import { type Feature, featureSchema, MOST_WALLS, type Plan, spot, TOO_MANY_WALLS } from '../model/campaign/map';
import { id, type Id } from '../model/fields';
import { command } from './command';

const shape = z.array(spot).min(3).max(1000);

function planToEdit(campaign: Campaign, mapId: Id): Plan {
  mustExist(campaign.maps[mapId], 'map');
  campaign.plans[mapId] ??= { floors: [], walls: [], water: [], pillars: [] };
  return campaign.plans[mapId];
}

/**
 * Replaces each wall with what is left of it. The last wall fills each gap in the list, which keeps the patch small.
 */
function replaceWalls(campaign: Campaign, mapId: Id, leftOf: (wall: Plan['walls'][number]) => Plan['walls']): void {
  const { walls } = planOf(snapshotOf(campaign), mapId);
  const changes = walls.flatMap((wall, index) => {
    const left = leftOf(wall);
    return left[0] === wall ? [] : [{ index, left }];
  });
  for (const { index, left } of changes.reverse()) {
    const stored = planToEdit(campaign, mapId).walls;
    stored.push(...left);
    const last = stored.pop();
    if (last && index < stored.length) stored[index] = last;
  }
}

function describeChange(old: Feature, next: Feature): string {
  if (old.kind === 'door' && next.kind === 'door' && old.open !== next.open)
    return `${next.open ? 'Open' : 'Shut'} a door`;
  if ('hidden' in old && 'hidden' in next && old.hidden !== next.hidden)
    return `${next.hidden ? 'Hide' : 'Reveal'} the ${next.kind}`;
  return `Change the ${next.kind}`;
}

/** Stairs that led to something that is gone now lead nowhere. */
export function unlinkStairs({ maps }: Campaign): void {
  for (const feature of Object.values(maps).flatMap(({ features }) => Object.values(features))) {
    if (
      feature.kind === 'stairs' &&
      feature.leadsTo &&
      !maps[feature.leadsTo.mapId]?.features[feature.leadsTo.featureId]
    )
      feature.leadsTo = null;
  }
}

export const drawingCommands = {
  /** Adds the floor of a room or corridor. */
  'map/dig': command({ id, shapes: z.array(shape).min(1).max(1000) }, ({ campaign }, { id, shapes }) => {
    const { floors } = planOf(snapshotOf(campaign), id);
    planToEdit(campaign, id).floors = withFloorAdded(floors, shapes);
    return 'Draw a floor';
  }),

  'map/draw-wall': command({ id, from: spot, to: spot }, ({ campaign }, { id, from, to }) => {
    if (wallsOf(planOf(snapshotOf(campaign), id)).length >= MOST_WALLS) throw new InputError(`${TOO_MANY_WALLS}.`);
    planToEdit(campaign, id).walls.push(wallBetween(from, to));
    return 'Draw a wall';
  }),

  /** Erases everything that is drawn in a box. */
  'map/erase': command({ id, corners: shape }, ({ campaign }, { id, corners }) => {
    const { features } = mustExist(campaign.maps[id], 'map');
    const box = boxAround(corners);
    const plan = planOf(snapshotOf(campaign), id);
    for (const layer of ['floors', 'water'] as const)
      if (plan[layer].length > 0) planToEdit(campaign, id)[layer] = withFloorErased(plan[layer], corners);
    if (plan.pillars.some((at) => inBox(box, at)))
      planToEdit(campaign, id).pillars = plan.pillars.filter((at) => !inBox(box, at));
    replaceWalls(campaign, id, (wall) => {
      const inside = clipped(wall, box);
      return inside
        ? wallsAroundGap(wall, { from: { x: inside[0], y: inside[1] }, to: { x: inside[2], y: inside[3] } }, 1)
        : [wall];
    });
    for (const [featureId, feature] of Object.entries(features))
      if (inBox(box, placeOf(feature))) delete features[featureId];
    unlinkStairs(campaign);
    return 'Erase part of the map';
  }),

  'map/erase-wall': command({ id, at: spot, reach: z.number().positive() }, ({ campaign }, { id, at, reach }) => {
    replaceWalls(campaign, id, (wall) => (distanceToWall(at, wall) <= reach ? [] : [wall]));
    return 'Erase a wall';
  }),

  /** A door makes its own gap in any wall that it is drawn along. */
  'map/add-feature': command({ id, feature: featureSchema }, ({ campaign }, { id, feature }) => {
    const map = mustExist(campaign.maps[id], 'map');
    const created = newId(campaign);
    map.features[created] = feature;
    if (feature.kind === 'door') replaceWalls(campaign, id, (wall) => wallsAroundGap(wall, feature, map.grid.size / 8));
    return { label: `Draw ${feature.kind === 'stairs' ? '' : 'a '}${feature.kind}`, created };
  }),

  /** Replaces a feature of the map. Null removes it. */
  'map/set-feature': command(
    { id, featureId: id, feature: featureSchema.nullable() },
    ({ campaign, rules }, { id, featureId, feature }) => {
      const { features } = mustExist(campaign.maps[id], 'map');
      const old = mustExist(features[featureId], 'part of the map');
      const label = feature ? describeChange(old, feature) : `Remove the ${old.kind}`;
      rememberSight(rules, campaign, id);
      if (feature) features[featureId] = feature;
      else delete features[featureId];
      if (old.kind === 'stairs') unlinkStairs(campaign);
      rememberSight(rules, campaign, id);
      return label;
    },
  ),

  /** Joins two stairways, both ways. With none named on the other map, one is drawn there. */
  'map/link-stairs': command(
    { id, featureId: id, toMapId: id, toFeatureId: id.nullable() },
    ({ campaign }, { id, featureId, toMapId, toFeatureId }) => {
      const stairsAt = (mapId: Id, stairsId: Id): Extract<Feature, { kind: 'stairs' }> => {
        const feature = campaign.maps[mapId]?.features[stairsId];
        return mustExist(feature?.kind === 'stairs' ? feature : null, 'stairway');
      };
      const here = stairsAt(id, featureId);
      const map = mustExist(campaign.maps[toMapId], 'map');
      const thereId = toFeatureId ?? newId(campaign);
      if (toFeatureId === null) {
        const at = snapToGrid(map.grid, inBox({ x: 0, y: 0, ...map }, here.at) ? here.at : centreOf(map));
        map.features[thereId] = featureSchema.parse({ kind: 'stairs', at, way: here.way === 'up' ? 'down' : 'up' });
      }
      here.leadsTo = { mapId: toMapId, featureId: thereId };
      stairsAt(toMapId, thereId).leadsTo = { mapId: id, featureId };
      return `Link the stairs to ${map.name}`;
    },
  ),
};
