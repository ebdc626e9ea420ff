import { keyedRooms } from '../engine/exploring/rooms';
import { spacesBetween, withWalls } from '../engine/map/flood';
import { withFloorErased } from '../engine/map/floors';
import { everywhere, fogOf, regionIn, regionOn } from '../engine/map/fog';
import { doorsOf, wallsOfShutDoor, placeOf, planOf, wallsOf } from '../engine/map/plan';
import { covers, eachRun, grown, NOWHERE, overlap, type Region, union, without } from '../geometry/region';
import { along, distance, type Point, strip } from '../geometry/shapes';
import type { Campaign } from '../model/campaign/campaign';
import type { Door, GameMap, Plan } from '../model/campaign/map';

/** How many cells from a door the floor on either side is looked for. */
const PROBES = [2, 3, 4, 6];

const meet = (first: Region, second: Region): boolean => overlap(first, second).rows.length > 0;

function areaOf({ rows }: Region): number {
  let cells = 0;
  for (const runs of rows) eachRun(runs, (from, to) => (cells += to - from));
  return cells;
}

function floorOf(map: GameMap, { floors }: Plan, cell: number): Region {
  const within = (ring: Plan['floors'][number][number]): Region =>
    regionOn(
      map,
      cell,
      ring.map(([x, y]) => ({ x, y })),
    );
  return union(floors.map(([outline = [], ...holes]) => without(within(outline), union(holes.map(within)))));
}

function sidesOf({ from, to }: Door, spaces: readonly Region[], cell: number): Region[] {
  const middle = along(from, to, 0.5);
  const step = cell / (distance(from, to) || 1);
  return [step, -step].flatMap((way) => {
    for (const cells of PROBES) {
      const at = { x: middle.x + (from.y - to.y) * way * cells, y: middle.y + (to.x - from.x) * way * cells };
      const space = spaces.find((each) => covers(each, cell, at));
      if (space) return space;
    }
    return [];
  });
}

/** The spaces that secret doors join, in groups between which there is no way at all. */
function groupsOf(doors: readonly Door[], spaces: readonly Region[], cell: number): Region[][] {
  let groups: Region[][] = [];
  for (const door of doors) {
    const sides = sidesOf(door, spaces, cell);
    const joined = groups.filter((group) => sides.some((side) => group.includes(side)));
    groups = [...groups.filter((group) => !joined.includes(group)), [...new Set([...joined.flat(), ...sides])]];
  }
  return groups;
}

/** Which spaces of a group the players can reach without finding a secret door. The first sign that fits any decides. */
function openAmong(campaign: Campaign, map: GameMap): (group: readonly Region[]) => Region[] {
  const { cell, explored, revealed } = fogOf(campaign, map);
  // Sight reaches a little way into a wall, which does not make the far side known.
  const unseen = withWalls(without(everywhere(map, cell), union([regionIn(explored), regionIn(revealed)])));
  const holdsAny = (points: readonly Point[]) => (space: Region) => points.some((at) => covers(space, cell, at));
  const party = Object.values(campaign.partyTokens).flatMap(({ place }) => (place?.mapId === map.id ? place : []));
  const waysIn = Object.values(map.features).flatMap((feature) =>
    feature.kind === 'stairs' && feature.way === 'up' && !feature.hidden ? feature.at : [],
  );
  const rooms = keyedRooms(campaign.rooms).flatMap(({ place }) => (place?.mapId === map.id ? place : []));
  const signs = [
    (space: Region) => holdsAny(party)(space) || without(space, unseen).rows.length > 0,
    ...waysIn.map((at) => holdsAny([at])),
    holdsAny(rooms.slice(0, 1)),
  ];
  const doorways = doorsOf(map.features).flatMap((door) => (door.hidden ? [] : placeOf(door)));
  const doorsIn = (space: Region): number => doorways.filter((at) => covers(space, cell, at)).length;
  return (group) => {
    const sign = signs.find((fits) => group.some(fits));
    if (sign) return group.filter(sign);
    return group.toSorted((a, b) => doorsIn(b) - doorsIn(a) || areaOf(b) - areaOf(a)).slice(0, 1);
  };
}

/** What a copy of the whole map must leave out: all that only a secret door leads to, in the cells of the map's fog. */
export function secretGround(campaign: Campaign, map: GameMap): Region {
  const doors = doorsOf(map.features).filter(({ hidden }) => hidden);
  if (doors.length === 0) return NOWHERE;
  const { cell } = fogOf(campaign, map);
  const leaves = doors.flatMap((door) => wallsOfShutDoor({ ...door, depth: 0 }));
  const plan = planOf(campaign, map.id);
  const isDug = !map.picture && plan.floors.length > 0;
  const floor = floorOf(map, plan, cell);
  const spaces = spacesBetween([...wallsOf(plan), ...leaves], map, cell).filter(
    (space) => !isDug || meet(space, floor),
  );
  const groups = groupsOf(doors, spaces, cell);
  const open = groups.flatMap(openAmong(campaign, map));
  const secret = groups.flat().filter((space) => !open.includes(space));
  const around = grown(withWalls(union(secret)));
  if (isDug) return without(around, withWalls(union(spaces.filter((space) => !secret.includes(space)))));
  // A blank in a picture would have the room's shape, so the rock around it goes too.
  const rock = map.picture ? spaces.filter((space) => !open.includes(space) && meet(space, around)) : [];
  return without(union([around, grown(withWalls(union(rock)))]), withWalls(union(open)));
}

/** The floor as it would be if secret doorways, their passages and the rooms behind them had never been dug. */
export function floorsWithoutSecrets(
  { floors }: Plan,
  doors: readonly Door[],
  isSecret: (at: Point) => boolean,
): Plan['floors'] {
  const dug = doors.flatMap(({ from, to, depth, passage = [] }) => [strip(from, to, depth), ...passage]);
  const left = dug.length > 0 ? withFloorErased(floors, ...dug) : floors;
  return left.filter(([outline = []]) => !outline.every(([x, y]) => isSecret({ x, y })));
}
