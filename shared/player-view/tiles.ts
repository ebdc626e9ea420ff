import type { MapKnowledge } from '../engine/map/fog';
import { doorsOf, placeOf } from '../engine/map/plan';
import { eachRun, overlap, type Region, regionOfBox, runsAt } from '../geometry/region';
import { type Box, distance, inBox } from '../geometry/shapes';
import type { Feature, GameMap, Plan } from '../model/campaign/map';

/** What a map is painted from, besides its features. */
export interface Ground {
  readonly map: Pick<GameMap, 'width' | 'height' | 'picture' | 'grid'>;
  readonly plan: Plan;
}

/** An order for one piece of the players' map. It goes to the tile renderer, and only the masked picture goes on. */
export interface Tile {
  readonly box: Box;
  readonly cell: number;
  readonly known: Region;
  readonly features: readonly Feature[];
}

export const TILE_PIXELS = 512;
/** Past this, tiles are made at half size, to keep a whole map within a laptop's memory. */
const FULL_SIZE_UP_TO = 8192;

/** A secret door stays, to be painted as the wall that it passes for. */
export function publicFeatures(features: GameMap['features']): Feature[] {
  const marks = Object.values(features).flatMap((feature) =>
    feature.kind === 'light' || feature.kind === 'door' || feature.hidden ? [] : { ...feature, note: '' },
  );
  // Doors come last, so that rock covers whatever lies in a secret passage.
  return [...marks, ...doorsOf(features).map((door) => ({ ...door, note: '', locked: false }))];
}

/** How far from its place a feature may be painted. */
export function reachOf(feature: Feature, square: number): number {
  if (feature.kind === 'door') {
    const { from, to, depth, passage = [] } = feature;
    return Math.max(...[to, ...passage.flat()].map((corner) => distance(from, corner))) + depth + square;
  }
  return square * (feature.kind === 'label' ? 1 + feature.text.length / 4 : 1);
}

export function tilesOf(map: GameMap, { cell, known }: MapKnowledge): Tile[] {
  const side = TILE_PIXELS * Math.ceil(Math.max(map.width, map.height) / FULL_SIZE_UP_TO);
  const features = publicFeatures(map.features);
  const tiles: Tile[] = [];
  for (let y = 0; y < map.height; y += side) {
    for (let x = 0; x < map.width; x += side) {
      const box = { x, y, width: side, height: side };
      const part = overlap(known, regionOfBox(box, cell));
      if (part.rows.length === 0) continue;
      const near = features.filter((feature) => inBox(box, placeOf(feature), reachOf(feature, map.grid.size)));
      tiles.push({ box, cell, known: part, features: near });
    }
  }
  return tiles;
}

/** Copies the known pixels of a painted tile onto black, before compression can smear a hidden one into them. */
export function masked(pixels: Uint8ClampedArray, { box, cell, known }: Tile): Uint8ClampedArray<ArrayBuffer> {
  const kept = new Uint8ClampedArray(pixels.length);
  for (let alpha = 3; alpha < kept.length; alpha += 4) kept[alpha] = 255;
  const step = box.width / TILE_PIXELS;
  for (let row = 0; row < TILE_PIXELS; row++) {
    const at = (column: number): number =>
      4 * (row * TILE_PIXELS + Math.floor(Math.min(box.width, Math.max(0, column * cell - box.x)) / step));
    eachRun(runsAt(known, Math.floor((box.y + row * step) / cell)), (from, to) =>
      kept.set(pixels.subarray(at(from), at(to)), at(from)),
    );
  }
  return kept;
}
