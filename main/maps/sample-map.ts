import type { Command } from '@shared/commands';
import type { Point } from '@shared/geometry/shapes';
import type { Id } from '@shared/model/fields';
import furniture from '../../assets/samples/tallow-undercroft-map.json';

const pointAt = (numbers: readonly number[], index: number): Point => ({
  x: numbers[index] ?? 0,
  y: numbers[index + 1] ?? 0,
});

/** Gives the sample's picture its walls, doors and candles, and stands the party in the first room. */
export function furnishSampleMap(run: (command: Command) => Id, id: Id): void {
  for (const line of furniture.walls)
    for (let index = 2; index < line.length; index += 2)
      run({ type: 'map/draw-wall', id, from: pointAt(line, index - 2), to: pointAt(line, index) });
  for (const door of furniture.doors)
    run({ type: 'map/add-feature', id, feature: { kind: 'door', from: pointAt(door, 0), to: pointAt(door, 2) } });
  for (const light of furniture.lights)
    run({ type: 'map/add-feature', id, feature: { kind: 'light', at: pointAt(light, 0), radius: light[2] ?? 0 } });
  run({ type: 'map/edit', id, changes: { fog: 'sight' } });
  run({ type: 'map/place-party', id, at: pointAt(furniture.party, 0) });
}
