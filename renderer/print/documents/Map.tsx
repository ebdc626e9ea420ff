import type { ReactElement } from 'react';
import type { MapSheet } from '@shared/ipc/printing';
import { describeLegend, FittedMap, MapFigure } from '../MapFigure';

/** The room for a map under its heading, in inches, on either paper. */
const UPRIGHT = { across: 7.1, down: 8.9 };
const SIDEWAYS = { across: 9.8, down: 6.3 };
/** The key's measures in inches. The map shrinks to fit a short key, and a long key gets a page of its own. */
const KEY = { column: 2.2, line: 0.17, deepest: 1.4 };

export default function MapDocument({
  sheet: { title, print, tiled, landscape, pages },
}: {
  sheet: MapSheet;
}): ReactElement {
  const { grid } = print.map;
  const { across, down } = landscape ? SIDEWAYS : UPRIGHT;
  const keyDepth = Math.ceil(print.rooms.length / Math.floor(across / KEY.column)) * KEY.line;
  const room = { across, down: keyDepth > 0 && keyDepth <= KEY.deepest ? down - keyDepth - KEY.line : down };
  return (
    <>
      {pages.map(({ box, label }) => (
        <article key={label} className="sheet">
          {tiled ? (
            <p className="small one-line">
              {label} · Print at 100% for one inch to the square · {title}
            </p>
          ) : (
            <header>
              <h1 className="one-line">{title}</h1>
              <p>{describeLegend(print)}</p>
            </header>
          )}
          {tiled ? (
            <MapFigure gridded print={print} box={box} inches={box.width / grid.size} />
          ) : (
            <FittedMap plate={{ print, box }} room={room} />
          )}
        </article>
      ))}
      {print.rooms.length > 0 && (
        <ul className="map-key">
          {print.rooms.map(({ number, name }, index) => (
            <li key={index}>
              <b>{number}</b> <bdi>{name}</bdi>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
