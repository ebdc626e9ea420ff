import { messageOf } from '@shared/errors';
import { type Box, commonPart, wholeOf } from '@shared/map/geometry';
import type { GameMap, Plan } from '@shared/map/schema';
import { type ReactElement, useCallback, useEffect, useState } from 'react';
import { warn } from '../state/notices';
import type { Lens } from './camera';
import { paintGrid, paintGround, wallsAcross } from './paint/ground';
import { type Pen, strokeWalls } from './paint/pen';
import { loadPicture } from './paint/picture';
import { Sheet } from './Sheet';

const BRIGHT_GRID = '#f0b24a';
const TRACED_WALL = '#2fd4ff';

interface Props {
  readonly map: GameMap;
  readonly plan: Plan;
  readonly lens: Lens;
  readonly aligning: boolean;
  /** Shows where the walls lie on a picture. */
  readonly tracing: boolean;
}

export function Ground({ map, plan, lens, aligning, tracing }: Props): ReactElement {
  const [image, setImage] = useState<HTMLImageElement | null>(null);
  const file = map.picture?.file;
  useEffect(() => {
    if (file) loadPicture(file).then(setImage, (error: unknown) => warn(messageOf(error)));
  }, [file]);

  const { scale } = lens;
  const paint = useCallback(
    (pen: Pen, seen: Box) => {
      paintGround(pen, { map, plan, image, features: Object.values(map.features), secrets: true }, seen);
      if (map.grid.visible || aligning)
        paintGrid(pen, map.grid, commonPart(seen, wholeOf(map)), scale, aligning ? BRIGHT_GRID : undefined);
      if (tracing && map.picture) strokeWalls(pen, wallsAcross(plan.walls, seen, 0), TRACED_WALL, 2 / scale);
    },
    [map, plan, image, scale, aligning, tracing],
  );
  return <Sheet lens={lens} paint={paint} />;
}
