import { Fragment } from 'react';
import type { BookletSheet } from '@shared/ipc/printing';
import { rulesOf } from '@shared/rules/registry';
import { describeLegend, FittedMap } from '../MapFigure';
import { byName, MonsterBlock } from '../MonsterBlock';
import { describeTactics, withOdds } from '../Odds';
import { Part } from '../Part';
import { PrintedTable } from '../PrintedTable';
import { adventureTables, describeCheck, kindOf, monstersMet } from '../wandering';
import { type Chapter, Leader, PageNumber } from './Contents';
import { Entry, type KeyEntry, keyEntriesOf } from './Entry';
import { OddsTable } from './OddsTable';

/** In inches, under the headings and above a short key, on either paper. */
const MAP_ROOM = { across: 7.1, down: 7.4 };
const MOST_PLACES_NAMED = 8;

function introduction({ whole, campaign: { premise = '', panels } }: BookletSheet): Chapter[] {
  const notes = panels.flatMap(({ content }) => (content.kind === 'notes' ? content.text : []));
  if (!whole || [premise, ...notes].join('').trim() === '') return [];
  const body = (
    <>
      <p className="premise prose">{premise}</p>
      <Part title="Notes from the DM screen" texts={notes} />
    </>
  );
  return [{ anchor: 'premise', title: 'The adventure', body }];
}

function maps(sheet: BookletSheet, key: readonly KeyEntry[]): Chapter {
  const plates = Object.entries(sheet.maps).map(([id, plate]) => ({
    id,
    plate,
    anchor: `map-${id}`,
    title: plate.name,
  }));
  const body = plates.map(({ id, plate, anchor, title }) => (
    <section key={id} className="entry plate" id={anchor}>
      <h2>{title}</h2>
      <FittedMap plate={plate} room={MAP_ROOM} />
      <p className="small">{describeLegend(plate.print)}</p>
      <div className="map-key">
        {key.map((entry) => entry.room?.place?.mapId === id && <Leader key={entry.anchor} {...entry} />)}
      </div>
    </section>
  ));
  return { anchor: 'maps', title: plates.length > 1 ? 'The maps' : 'The map', lines: plates, body: <>{body}</> };
}

function entries(sheet: BookletSheet, anchor: string, title: string, lines: readonly KeyEntry[]): Chapter {
  return {
    anchor,
    title,
    lines,
    body: (
      <>
        {lines.map((entry) => (
          <Entry key={entry.anchor} sheet={sheet} entry={entry} />
        ))}
      </>
    ),
  };
}

function wandering({ campaign }: BookletSheet): Chapter {
  const lines = adventureTables(campaign).map((table, index) => ({
    table,
    anchor: `table-${index}`,
    title: table.title,
  }));
  const body = (
    <div className="tables">
      {lines.map(({ table, anchor }) => (
        <PrintedTable key={anchor} id={anchor} table={table} />
      ))}
    </div>
  );
  return { anchor: 'tables', title: 'Wandering monsters and tables', note: describeCheck(campaign), lines, body };
}

function odds(sheet: BookletSheet, key: readonly KeyEntry[]): Chapter[] {
  const counted = new Set(withOdds(sheet));
  const fights = key.flatMap(({ anchor, title, encounter }) =>
    encounter && counted.has(encounter) ? { anchor, title, encounter } : [],
  );
  const note = `Each fight by itself, against the party as it stands. ${describeTactics(sheet.campaign)}.`;
  return fights.length > 0 ? [{ anchor: 'odds', title: 'The odds', note, body: <OddsTable fights={fights} /> }] : [];
}

function appendix(sheet: BookletSheet, key: readonly KeyEntry[]): Chapter {
  const rules = rulesOf(sheet.campaign);
  const monsterPlaces = key.map(({ anchor, encounter }) => ({
    anchor,
    kinds: encounter?.groups.map(({ monster }) => kindOf(monster)),
  }));
  const lines = byName(monstersMet(sheet)).map((monster, index) => ({
    monster,
    anchor: `monster-${index}`,
    title: monster.name,
  }));
  const body = lines.map(({ monster, anchor }) => {
    const kind = kindOf(monster);
    const places = monsterPlaces.filter(({ kinds }) => kinds?.includes(kind));
    return (
      <MonsterBlock key={anchor} id={anchor} rules={rules} monster={monster}>
        <p className="small">
          {places.length === 0 ? 'Met by a roll on a table' : 'Met on page '}
          {places.slice(0, MOST_PLACES_NAMED).map((place, index) => (
            <Fragment key={place.anchor}>
              {index > 0 && ', '}
              <PageNumber anchor={place.anchor} />
            </Fragment>
          ))}
          {places.length > MOST_PLACES_NAMED && ' and later'}.
        </p>
      </MonsterBlock>
    );
  });
  return {
    anchor: 'monsters',
    title: 'Monsters',
    lines,
    body: <div className="monster-blocks">{body}</div>,
  };
}

/** The chapters that were asked for and are not empty. */
export function chaptersOf(sheet: BookletSheet): Chapter[] {
  const key = keyEntriesOf(sheet);
  return [
    ...introduction(sheet),
    maps(sheet, key),
    entries(
      sheet,
      'rooms',
      'The key',
      key.filter(({ room }) => room),
    ),
    entries(
      sheet,
      'encounters',
      sheet.rooms.length > 0 ? 'Other encounters' : 'Encounters',
      key.filter(({ room }) => !room),
    ),
    ...(sheet.parts.includes('wandering') ? [wandering(sheet)] : []),
    ...odds(sheet, key),
    ...(sheet.parts.includes('monsters') ? [appendix(sheet, key)] : []),
  ].filter(({ lines }) => lines?.length !== 0);
}
