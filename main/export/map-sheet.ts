import { InputError } from '@shared/base/errors';
import { grouped } from '@shared/base/words';
import { asRemembered } from '@shared/engine/map/door-memory';
import { everywhere, knowledgeOf } from '@shared/engine/map/fog';
import { placeOf, planOf, wallsOf } from '@shared/engine/map/plan';
import { boxOfRegion, covers, NOWHERE, without } from '@shared/geometry/region';
import { type Box, boxAround, commonPart, cornersOf, type Point, wholeOf } from '@shared/geometry/shapes';
import type { MapCopy, MapPlate, MapPrint, MapSheet } from '@shared/ipc/printing';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Feature, GameMap } from '@shared/model/campaign/map';
import { floorsWithoutSecrets, secretGround } from '@shared/player-view/secret-ground';
import { publicFeatures } from '@shared/player-view/tiles';
import { rulesOf } from '@shared/rules/registry';

/** In inches: what fits within the margins of both A4 and Letter. */
const PAGE = { across: 7, down: 9 };
const MOST_PAGES = 200;
const TITLES: Readonly<Record<MapCopy, string>> = {
  referee: 'referee’s copy',
  players: 'players’ map',
  explored: 'map as explored',
  tiles: 'map for miniatures',
};

function refereesPrint(campaign: Campaign, { id, width, height, picture, grid, features }: GameMap): MapPrint {
  return {
    map: { width, height, picture, grid },
    plan: planOf(campaign, id),
    features: Object.values(features),
    secrets: true,
    rooms: Object.values(campaign.rooms).flatMap(({ number, name, place }) =>
      place?.mapId === id ? { number, name, at: place } : [],
    ),
    only: null,
    rock: null,
  };
}

function playersPrint(campaign: Campaign, map: GameMap, asExplored: boolean): MapPrint {
  const { width, height, picture, grid } = map;
  const knowledge = knowledgeOf(rulesOf(campaign), campaign, map);
  const { cell, shown } = knowledge;
  const isWhole = !asExplored || map.fog === 'off';
  const secret = isWhole ? secretGround(campaign, map) : NOWHERE;
  const isSecret = (at: Point): boolean => covers(secret, cell, at);
  const blanked = secret.rows.length > 0;
  const plan = planOf(campaign, map.id);
  const features = publicFeatures(asRemembered(campaign, map, shown).features);
  const inRock = features
    .filter((feature) => feature.kind === 'door')
    .filter(({ hidden, depth }) => hidden && depth > 0);
  const walledUp = new Set<Feature>(plan.floors.length > 0 ? inRock : []);
  const known = isWhole ? without(everywhere(map, cell), secret) : knowledge.known;
  return {
    map: { width, height, picture, grid },
    plan: { ...plan, floors: floorsWithoutSecrets(plan, inRock, isSecret) },
    features: features.filter((feature) => !walledUp.has(feature) && !isSecret(placeOf(feature))),
    secrets: false,
    rooms: [],
    only: !isWhole || (blanked && picture) ? { cell, region: known } : null,
    rock: blanked && !picture ? { cell, region: secret } : null,
  };
}

/** The part of the map to print. Blank graph paper and unexplored ground are left off. */
function extentOf({ map, plan, features, rooms, only, rock }: MapPrint): Box {
  const known = only && boxOfRegion(only.region, only.cell);
  if (only && !known) throw new InputError('The party has seen none of this map yet.');
  const drawn = [
    ...wallsOf(plan).flatMap(([x1, y1, x2, y2]) => [
      { x: x1, y: y1 },
      { x: x2, y: y2 },
    ]),
    ...features.map(placeOf),
    ...rooms.map(({ at }) => at),
  ].filter((at) => !rock || !covers(rock.region, rock.cell, at));
  const marked = known ? cornersOf(known) : map.picture ? [] : drawn;
  return marked.length > 0 ? commonPart(boxAround(marked, map.grid.size), wholeOf(map)) : wholeOf(map);
}

/** Cut along the lines of the grid. */
function tilesAcross({ grid }: GameMap, extent: Box): MapSheet['pages'] {
  const lineBefore = (axis: 'x' | 'y'): number =>
    grid[axis] + Math.floor((extent[axis] - grid[axis]) / grid.size) * grid.size;
  const [left, top, width, height] = [lineBefore('x'), lineBefore('y'), PAGE.across * grid.size, PAGE.down * grid.size];
  const columns = Math.ceil((extent.x + extent.width - left - 1) / width);
  const rows = Math.ceil((extent.y + extent.height - top - 1) / height);
  if (columns * rows > MOST_PAGES)
    throw new InputError(
      `At one inch to the square this map takes ${grouped(columns * rows)} pages, and ${MOST_PAGES} is the most. Check its grid.`,
    );
  return Array.from({ length: columns * rows }, (_, index) => {
    const [row, column] = [Math.floor(index / columns), index % columns];
    return {
      box: commonPart({ x: left + column * width, y: top + row * height, width, height }, extent),
      label: `row ${row + 1} of ${rows}, column ${column + 1} of ${columns}`,
    };
  });
}

export function plateOf(campaign: Campaign, map: GameMap, copy: MapCopy): MapPlate {
  const print = copy === 'referee' ? refereesPrint(campaign, map) : playersPrint(campaign, map, copy === 'explored');
  return { name: map.name, print, box: extentOf(print) };
}

export function mapSheetFor(campaign: Campaign, map: GameMap, copy: MapCopy): MapSheet {
  const { print, box } = plateOf(campaign, map, copy);
  const tiled = copy === 'tiles';
  return {
    document: 'Map',
    // A map's name may give away a secret, so only the referee's copy has it.
    title: `${copy === 'referee' ? map.name : campaign.name}, ${TITLES[copy]}`,
    print,
    tiled,
    landscape: !tiled && box.width > box.height * 1.15,
    pages: tiled ? tilesAcross(map, box) : [{ box, label: '' }],
  };
}
