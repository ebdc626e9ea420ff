import { perRecord } from '../../base/memo';
import {
  grown,
  NOWHERE,
  overlap,
  type Region,
  regionOfBox,
  regionOfPolygon,
  union,
  unpackRegion,
} from '../../geometry/region';
import { type Box, circle, commonPart, inBox, type Point, wholeOf } from '../../geometry/shapes';
import type { Campaign } from '../../model/campaign/campaign';
import type { Fog, GameMap } from '../../model/campaign/map';
import type { Ruleset } from '../../rules/api/ruleset';
import { lightFeet } from '../exploring/settings';
import { pixelsIn } from './grid';
import { obstaclesOn } from './plan';
import type { Obstacles } from './sight';
import { lightBearer, type Token, tokensOn } from './tokens';

const CELLS_TO_A_SQUARE = 16;
const MOST_ROWS = 4096;
const MOST_CACHED = 600;

/** What the players know of a map, in cells of side `cell`. */
export interface MapKnowledge {
  readonly cell: number;
  /** In view now, with whoever stands there. */
  readonly shown: Region;
  /** What is in view, together with what the party has explored. */
  readonly known: Region;
}

export function fogOf({ fogs }: Pick<Campaign, 'fogs'>, { id, grid, width, height }: GameMap): Fog {
  const wanted = Math.max(grid.size / CELLS_TO_A_SQUARE / Math.SQRT2, Math.max(width, height) / MOST_ROWS, 1);
  return fogs[id] ?? { cell: Math.min(16, 2 ** Math.ceil(Math.log2(wanted))), revealed: {}, explored: {} };
}

export const regionIn = perRecord(unpackRegion);

export function everywhere(map: GameMap, cell: number): Region {
  return regionOfBox(wholeOf(map), cell);
}

export function regionOn(map: GameMap, cell: number, corners: readonly Point[]): Region {
  return regionOfPolygon(corners, cell, Math.ceil(map.height / cell));
}

const sightCacheOf = perRecord<Obstacles, Map<string, Region>>(() => new Map());

/** The part of a map that sight is wanted for, and how finely. */
export interface Focus {
  readonly box: Box;
  readonly cell: number;
}

/** What can be seen from a point, within a radius. Results are cached, so moving one token recomputes only its own. */
function reachOf(obstacles: Obstacles, map: GameMap, { box, cell }: Focus, at: Point, radius: number): Region {
  if (radius <= 0 || !inBox(box, at, radius)) return NOWHERE;
  const furthest = Math.max(at.x - box.x, box.x + box.width - at.x, at.y - box.y, box.y + box.height - at.y);
  const range = Math.min(radius, Math.ceil(furthest) + cell);
  const cache = sightCacheOf(obstacles);
  const key = `${at.x} ${at.y} ${radius} ${range} ${cell} ${map.height}`;
  let region = cache.get(key);
  if (!region) {
    region = regionOn(map, cell, obstacles.sightFrom(at, range));
    if (radius < Infinity) region = overlap(region, regionOn(map, cell, circle(at, radius)));
  }
  cache.delete(key);
  cache.set(key, region);
  if (cache.size > MOST_CACHED) cache.delete(cache.keys().next().value ?? '');
  return region;
}

/** The last result is cached, since most changes to a campaign move no token and no light. */
const lastSight = perRecord<Obstacles, { parts: unknown[]; sight: Region }>(() => ({ parts: [], sight: NOWHERE }));

/** All that the party sees: whatever is lit and in anyone's line of sight, and whatever infravision reaches. */
export function partySight(
  rules: Ruleset,
  campaign: Campaign,
  map: GameMap,
  tokens: readonly Token[],
  focus: Focus = { box: wholeOf(map), cell: fogOf(campaign, map).cell },
): Region {
  const eyes = tokens.filter(({ side, creature }) => side === 'party' && creature.hp > 0);
  if (map.fog !== 'sight' || eyes.length === 0) return NOWHERE;
  const obstacles = obstaclesOn(campaign, map);
  const reach = (at: Point, radius: number): Region => reachOf(obstacles, map, focus, at, radius);
  const { movement } = rules;
  const bearer = lightBearer(campaign, tokens);
  const lights = (): Region[] => [
    ...Object.values(map.features).flatMap((light) =>
      light.kind === 'light' && light.lit ? reach(light.at, light.radius) : [],
    ),
    ...tokens.map((token) => {
      const own = token.concealed && token.side !== 'party' ? 0 : token.lightFeet;
      return reach(token.at, pixelsIn(map.grid, Math.max(own, token === bearer ? lightFeet(campaign, rules) : 0)));
    }),
  ];
  const lamps = map.daylight ? null : lights().filter((region) => region !== NOWHERE);
  const looks = eyes.map(({ at, look, creature }) => {
    const infravision = pixelsIn(map.grid, look.infravisionFeet ?? movement.infravision(creature));
    // A character always knows its own square, even in the dark.
    return [reach(at, Infinity), reach(at, Math.max(map.grid.size / 2, infravision))] as const;
  });
  const parts = [JSON.stringify([focus, wholeOf(map), lamps?.length]), ...(lamps ?? []), ...looks.flat()];
  const last = lastSight(obstacles);
  if (parts.length === last.parts.length && parts.every((part, at) => part === last.parts[at])) return last.sight;
  const wanted = regionOfBox(commonPart(focus.box, wholeOf(map)), focus.cell);
  const lit = lamps ? overlap(union(lamps), wanted) : wanted;
  const seen = looks.flatMap(([inLine, near]) => [overlap(inLine, lit), near]);
  last.parts = parts;
  // Growing the region by one cell shows the wall or door that blocks the view.
  return (last.sight = overlap(grown(union(seen)), wanted));
}

export function knowledgeOf(rules: Ruleset, campaign: Campaign, map: GameMap): MapKnowledge {
  const { cell, revealed, explored } = fogOf(campaign, map);
  if (map.fog === 'off') return { cell, shown: everywhere(map, cell), known: everywhere(map, cell) };
  const shown = union([regionIn(revealed), partySight(rules, campaign, map, tokensOn(rules, campaign, map))]);
  return { cell, shown, known: union([regionIn(explored), shown]) };
}
