import { guessGrid } from '@shared/engine/map/grid';
import { canShut, wallsOf } from '@shared/engine/map/plan';
import { mapDraftSchema } from '@shared/model/campaign/map-draft';
import { isPicture, mapNameFor } from '../maps/file-names';
import type { MapFile } from '../maps/formats';
import { readMapFile } from '../maps/read-map';
import { readPicture } from '../storage/pictures';

async function barePicture(path: string): Promise<MapFile> {
  const picture = await readPicture(path);
  const [name, { width, height }] = [mapNameFor(path), picture];
  const draft = { name, width, height, grid: guessGrid(picture, name), plan: {}, features: [], rooms: [] };
  return { format: 'picture', draft, picture, problems: [] };
}

/** What `inspect` prints for a map file; null when the file is not one. */
export async function inspectMap(path: string): Promise<object | null> {
  const file = await (isPicture(path) ? barePicture(path) : readMapFile(path));
  if (!file) return null;
  const { name, width, height, grid, plan, features, rooms } = mapDraftSchema.parse(file.draft);
  const squares = (pixels: number): number => Math.round((pixels / grid.size) * 10) / 10;
  return {
    kind: 'map',
    format: file.format,
    name,
    columns: squares(width),
    rows: squares(height),
    walls: wallsOf(plan).length,
    doors: features.filter((feature) => feature.kind === 'door' && canShut(feature)).length,
    windows: features.filter((feature) => feature.kind === 'door' && feature.style === 'window').length,
    lights: features.filter(({ kind }) => kind === 'light').length,
    rooms: rooms.length,
    problems: file.problems,
  };
}
