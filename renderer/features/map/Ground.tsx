import { type ReactElement, useCallback, useEffect, useState } from 'react';
import { messageOf } from '@shared/base/errors';
import { type Box, commonPart, wholeOf } from '@shared/geometry/shapes';
import type { GameMap, Plan } from '@shared/model/campaign/map';
import { MapCanvas } from '../../canvas/MapCanvas';
import type { Viewport } from '../../canvas/camera';
import { paintGrid, paintGround, wallsAcross } from '../../canvas/ground';
import { type Pen, strokeWalls } from '../../canvas/pen';
import { loadPicture } from '../../canvas/picture';
import { showError } from '../../state/notices';

const BRIGHT_GRID = '#f0b24a';
const TRACED_WALL = '#2fd4ff';

interface Props {
  readonly map: GameMap;
  readonly plan: Plan;
  readonly viewport: Viewport;
  readonly aligning: boolean;
  /** Shows where the walls lie on a picture. */
  readonly tracing: boolean;
}

export function Ground({ map, plan, viewport, aligning, tracing }: Props): ReactElement {
  const [image, setImage] = useState<HTMLImageElement | null>(null);
  const [failed, setFailed] = useState(false);
  const file = map.picture?.file;
  useEffect(() => {
    if (file)
      loadPicture(file).then(setImage, (error: unknown) => {
        setFailed(true);
        showError(messageOf(error));
      });
  }, [file]);

  const { scale } = viewport;
  const paint = useCallback(
    (pen: Pen, seen: Box) => {
      paintGround(pen, { map, plan, image, features: Object.values(map.features), secrets: true }, seen);
      if (map.grid.visible || aligning)
        paintGrid(pen, map.grid, commonPart(seen, wholeOf(map)), scale, aligning ? BRIGHT_GRID : undefined);
      if (tracing && map.picture) strokeWalls(pen, wallsAcross(plan.walls, seen, 0), TRACED_WALL, 2 / scale);
    },
    [map, plan, image, scale, aligning, tracing],
  );
  return (
    <>
      <MapCanvas viewport={viewport} paint={paint} />
      {file && !image && !failed && (
        <p className="map-hint map-waiting" role="status">
          Preparing the map’s picture…
        </p>
      )}
    </>
  );
}
