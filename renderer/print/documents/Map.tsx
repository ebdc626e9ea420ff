import type { MapSheet } from '@shared/ipc/printing';
import type { ReactElement } from 'react';
import { describeScale, MapFigure } from '../MapFigure';

/** The room for a map under its heading, in inches, on either paper. */
const UPRIGHT = { across: 7.1, down: 8.9 };
const SIDEWAYS = { across: 9.8, down: 6.3 };

export default function MapDocument({
  sheet: { title, print, tiled, landscape, pages },
}: {
  sheet: MapSheet;
}): ReactElement {
  const { grid } = print.map;
  const room = landscape ? SIDEWAYS : UPRIGHT;
  const legend = [describeScale(grid), print.secrets && 'Violet marks and doors marked S are hidden from the players'];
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
              <p>{legend.filter(Boolean).join(' · ')}</p>
            </header>
          )}
          <MapFigure
            print={print}
            box={box}
            gridded={tiled || grid.visible}
            inches={tiled ? box.width / grid.size : Math.min(room.across, (room.down * box.width) / box.height)}
          />
        </article>
      ))}
      {print.rooms.length > 0 && (
        <ul className="map-key">
          {print.rooms.map(({ number, name }, index) => (
            <li key={index}>
              <b>{number}</b> {name}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
