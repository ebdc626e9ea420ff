import { type CSSProperties, type ReactElement, useLayoutEffect, useRef } from 'react';
import { grouped } from '@shared/base/words';
import { snapToCorner } from '@shared/engine/map/grid';
import { type Box, commonPart, inBox, type Point, wholeOf } from '@shared/geometry/shapes';
import type { MapPlate, MapPrint, RefereeSheet } from '@shared/ipc/printing';
import type { Encounter } from '@shared/model/campaign/encounter';
import type { Grid } from '@shared/model/campaign/map';
import { paintMap } from './paint-map';
import { addRenderTask } from './render-tasks';

const EXCERPT = { across: 14, down: 10, inches: 2.9 };

function describeScale({ kind, feet }: Grid): string {
  return kind === 'none' ? '' : `One ${kind === 'square' ? 'square' : 'hex'} is ${grouped(feet)} ft`;
}

interface Props {
  readonly print: MapPrint;
  readonly box: Box;
  /** Its width on the page. */
  readonly inches: number;
  readonly gridded: boolean;
  readonly cross?: Point;
}

export function MapFigure({ print, box, inches, gridded, cross }: Props): ReactElement {
  const image = useRef<HTMLImageElement>(null);
  useLayoutEffect(() => {
    addRenderTask('Drawing the maps', async () => {
      const source = await paintMap(print, box, inches, gridded);
      if (image.current) await Object.assign(image.current, { src: source }).decode();
    });
  }, [print, box, inches, gridded]);
  const placed = ({ x, y }: Point): CSSProperties => ({
    left: `${((x - box.x) / box.width) * 100}%`,
    top: `${((y - box.y) / box.height) * 100}%`,
  });
  const points = Math.min(11, Math.max(6, (print.map.grid.size / box.width) * inches * 50));
  return (
    <div
      className="map-figure"
      style={{ width: `${inches}in`, height: `${(inches * box.height) / box.width}in`, fontSize: `${points}pt` }}
    >
      <img ref={image} alt="Map" />
      {print.rooms.map(
        ({ number, at }, index) =>
          inBox(box, at) && (
            <b key={index} style={placed(at)}>
              {number}
            </b>
          ),
      )}
      {cross && inBox(box, cross) && <b style={placed(cross)}>×</b>}
    </div>
  );
}

/** A map as large as will fit in so many inches. */
export function FittedMap({
  plate: { print, box },
  room,
}: {
  plate: Omit<MapPlate, 'name'>;
  room: { across: number; down: number };
}): ReactElement {
  const inches = Math.min(room.across, (room.down * box.width) / box.height);
  return <MapFigure print={print} box={box} gridded={print.map.grid.visible} inches={inches} />;
}

export function describeLegend({ map, secrets }: MapPrint): string {
  return [describeScale(map.grid), secrets && 'Violet marks and doors marked S are hidden from the players']
    .filter(Boolean)
    .join(' · ');
}

/** The ground on which an encounter is fought. */
function MapExcerpt({ print, around }: { print: MapPrint; around: Point }): ReactElement {
  const { map } = print;
  const [width, height] = [EXCERPT.across * map.grid.size, EXCERPT.down * map.grid.size];
  const corner = snapToCorner(map.grid, { x: around.x - width / 2, y: around.y - height / 2 });
  const within = (start: number, room: number): number => Math.max(0, Math.min(start, room));
  const box = commonPart(
    { x: within(corner.x, map.width - width), y: within(corner.y, map.height - height), width, height },
    wholeOf(map),
  );
  return (
    <figure>
      <MapFigure gridded print={print} box={box} inches={(EXCERPT.inches * box.width) / width} cross={around} />
      <figcaption className="small">
        {['× marks the encounter', describeScale(map.grid)].filter(Boolean).join('. ')}.
      </figcaption>
    </figure>
  );
}

export function excerptAt({ maps }: RefereeSheet, place: Encounter['place'] | undefined): ReactElement | null {
  const plate = maps[place?.mapId ?? ''];
  return place && plate ? <MapExcerpt print={plate.print} around={place} /> : null;
}
