import type { Campaign } from '../campaign/campaign';
import type { Point } from '../campaign/fields';
import { rulesetOf } from '../rules/registry';
import { circle, distance, wholeOf } from './geometry';
import { pixelsIn } from './grid';
import { perRecord } from './memo';
import { obstaclesOn } from './plan';
import { grown, NOWHERE, overlap, type Region, regionOfBox, regionOfPolygon, union, unpackRegion } from './region';
import type { Fog, GameMap } from './schema';
import type { Obstacles } from './sight';
import { lightBearer, partyLightFeet, type Token, tokensOn } from './tokens';

const CELLS_TO_A_SQUARE = 16;
const MOST_ROWS = 4096;
const MOST_KEPT = 600;

/** What the players have of a map, in cells of side `cell`. */
export interface Knowledge {
  readonly cell: number;
  /** In view now, with whoever stands there. */
  readonly shown: Region;
  /** That, and the ground that they remember. */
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

const keptFor = perRecord<Obstacles, Map<string, Region>>(() => new Map());

/** What can be seen from a point, within a radius. While one token moves, the answers for all the others stand. */
function reachOf(obstacles: Obstacles, map: GameMap, cell: number, at: Point, radius: number): Region {
  if (radius <= 0) return NOWHERE;
  const kept = keptFor(obstacles);
  const key = `${at.x} ${at.y} ${radius} ${cell}`;
  let region = kept.get(key);
  if (!region) {
    const range = Math.min(radius, distance(at, { x: 0, y: 0 }) + map.width + map.height);
    region = regionOn(map, cell, obstacles.sightFrom(at, range));
    if (range === radius) region = overlap(region, regionOn(map, cell, circle(at, radius)));
  }
  kept.delete(key);
  kept.set(key, region);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value ?? '');
  return region;
}

/** All that the party sees: whatever is lit and in anyone's line of sight, and whatever infravision reaches. */
export function partySight(campaign: Campaign, map: GameMap, tokens: readonly Token[]): Region {
  const eyes = tokens.filter(({ side, creature }) => side === 'party' && creature.hp > 0);
  if (map.fog !== 'sight' || eyes.length === 0) return NOWHERE;
  const { cell } = fogOf(campaign, map);
  const obstacles = obstaclesOn(campaign, map);
  const reach = (at: Point, radius: number): Region => reachOf(obstacles, map, cell, at, radius);
  let seen = union(eyes.map(({ at }) => reach(at, Infinity)));
  if (!map.daylight) {
    const { movement } = rulesetOf(campaign.rulesetId);
    const bearer = lightBearer(campaign, tokens);
    const lit = union([
      ...Object.values(map.features).flatMap((light) =>
        light.kind === 'light' && light.lit ? reach(light.at, light.radius) : [],
      ),
      ...tokens.map((token) => {
        const own = token.concealed && token.side !== 'party' ? 0 : token.lightFeet;
        return reach(token.at, pixelsIn(map.grid, Math.max(own, token === bearer ? partyLightFeet(campaign) : 0)));
      }),
    ]);
    const inTheDark = eyes.map(({ at, look, creature }) =>
      // Anyone can feel out the square that they stand in.
      reach(
        at,
        Math.max(map.grid.size / 2, pixelsIn(map.grid, look.infravisionFeet ?? movement.infravision(creature))),
      ),
    );
    seen = union([overlap(seen, lit), ...inTheDark]);
  }
  // One cell more shows the face of the wall or door that stops the eye.
  return overlap(grown(seen), everywhere(map, cell));
}

/** `tokens` may be given as they would stand after a drag. */
export function knowledgeOf(
  campaign: Campaign,
  map: GameMap,
  tokens: readonly Token[] = tokensOn(campaign, map),
): Knowledge {
  const { cell, revealed, explored } = fogOf(campaign, map);
  if (map.fog === 'off') return { cell, shown: everywhere(map, cell), known: everywhere(map, cell) };
  const shown = union([regionIn(revealed), partySight(campaign, map, tokens)]);
  return { cell, shown, known: union([regionIn(explored), shown]) };
}
