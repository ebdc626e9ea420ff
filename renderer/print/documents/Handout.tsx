import './handout.css';
import type { ReactElement } from 'react';
import type { HandoutSheet } from '@shared/ipc/printing';
import { describeLegend, FittedMap } from '../MapFigure';
import { Setting } from '../Part';

/** In inches, under a heading, on either paper. */
const MAP_ROOM = { across: 7.1, down: 8.6 };
const NOTE_LINES = 10;
const SQUARED = { across: 28, down: 34 };

function SquaredPaper(): ReactElement {
  const { across, down } = SQUARED;
  const lines = [
    ...Array.from({ length: across + 1 }, (_, x) => `M${x} 0V${down}`),
    ...Array.from({ length: down + 1 }, (_, y) => `M0 ${y}H${across}`),
  ];
  return (
    <svg
      className="squared"
      viewBox={`0 0 ${across} ${down}`}
      width={`${across / 4}in`}
      height={`${down / 4}in`}
      aria-hidden
    >
      <path d={lines.join('')} />
    </svg>
  );
}

export default function Handout({
  sheet: { campaignName, rulesName, party, places, maps },
}: {
  sheet: HandoutSheet;
}): ReactElement {
  return (
    <>
      <article className="sheet handout">
        <header>
          <h1>{campaignName}</h1>
          <p>For the players · {rulesName}</p>
        </header>
        {party.length > 0 && (
          <section>
            <h2>The party</h2>
            <table className="data-table">
              <tbody>
                {party.map(({ name, calling, player }, index) => (
                  <tr key={index}>
                    <td className="words">
                      <b>{name}</b>
                    </td>
                    <td className="words">{calling}</td>
                    <td className="words">
                      {player && (
                        <>
                          Played by <bdi>{player}</bdi>
                        </>
                      )}
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
          </section>
        )}
        {places.length > 0 && <h2>Where you have been</h2>}
        {places.map(({ title, text }, index) => (
          <section key={index} className="whole">
            {title && <h3>{title}</h3>}
            <Setting texts={[text]} />
          </section>
        ))}
        <section className="whole">
          <h2>Notes</h2>
          {Array.from({ length: NOTE_LINES }, (_, line) => (
            <p key={line} className="writing-line" />
          ))}
        </section>
      </article>
      {maps.map((plate, index) => (
        <article key={index} className="sheet">
          <header>
            <h1>What you have mapped</h1>
            <p>{describeLegend(plate.print)}</p>
          </header>
          <FittedMap plate={plate} room={MAP_ROOM} />
        </article>
      ))}
      {maps.length === 0 && (
        <article className="sheet">
          <header>
            <h1>Your map</h1>
          </header>
          <SquaredPaper />
        </article>
      )}
    </>
  );
}
