import type { Id } from '@shared/campaign/fields';
import { activeFight } from '@shared/combat/lineup';
import type { GameMap, Grid } from '@shared/map/schema';
import { iconFor } from '@shared/packs/icons';
import { type ReactElement, useState } from 'react';
import { useCampaign } from '../state/mirror';
import { warn } from '../state/notices';
import { run, send } from '../state/requests';
import { useView } from '../state/view';
import { atTable } from '../table/actions';
import { Button } from '../ui/Button';
import { classes } from '../ui/classes';
import { Field, Labelled } from '../ui/Field';
import { addMap } from './actions';
import { FightMap } from './FightMap';
import type { Places } from './gestures';
import { MapFrame } from './MapFrame';
import type { Piece } from './Token';

function MapSettings({ map: { id, name, grid, picture } }: { map: GameMap }): ReactElement {
  const setGrid = (changes: Partial<Grid>): Promise<unknown> => run({ type: 'map/edit', id, grid: changes });
  const field = (text: string, value: number, change: (number: number) => Partial<Grid>): ReactElement => (
    <Labelled text={text}>
      <Field
        label={text}
        value={Number(value.toFixed(2))}
        onCommit={(typed) => {
          const number = Number(typed.trim().replace(',', '.') || NaN);
          if (Number.isFinite(number)) return setGrid(change(number));
          warn(`"${typed.slice(0, 40)}" is not a number.`);
          return undefined;
        }}
      />
    </Labelled>
  );
  return (
    <div className="padded stack" style={{ borderTop: '1px solid var(--line)' }}>
      <Labelled text="Map name">
        <Field label="Map name" value={name} onCommit={(text) => run({ type: 'map/edit', id, name: text })} />
      </Labelled>
      <div className="grid-fields">
        {field('Squares across', picture.width / grid.size, (across) => ({ size: picture.width / across }))}
        {field('Pixels a square', grid.size, (size) => ({ size }))}
        {field('Shift right', grid.x, (x) => ({ x }))}
        {field('Shift down', grid.y, (y) => ({ y }))}
        {field('Feet a square', grid.feet, (feet) => ({ feet }))}
      </div>
      <label className="row">
        <input
          type="checkbox"
          checked={grid.visible}
          onChange={({ target }) => void setGrid({ visible: target.checked })}
        />
        Draw the grid
      </label>
      <Button onClick={() => send({ type: 'map/remove', id })}>Remove this map</Button>
    </div>
  );
}

/** The map between fights: each encounter placed on it is a marker, dragged to where its fight begins. */
function PlanningMap({ map }: { map: GameMap }): ReactElement {
  const encounters = useCampaign((campaign) => campaign.encounters);
  const [selected, setSelected] = useState<Id[]>([]);
  const pieces = Object.values(encounters).flatMap(({ id, name, place, groups: [first] }): Piece[] =>
    place?.mapId === map.id
      ? [
          {
            id,
            name,
            at: place,
            named: true,
            side: 'monsters',
            icon: first ? iconFor(first.monster) : 'crossed-swords',
          },
        ]
      : [],
  );
  const chosen = pieces.find(({ id }) => id === selected[0]);
  const move = (places: Places): Promise<unknown> =>
    Promise.all(
      Object.entries(places).map(([id, at]) =>
        run({ type: 'encounter/edit', id, changes: { place: { ...at, mapId: map.id } } }),
      ),
    );
  return (
    <MapFrame
      map={map}
      viewKey={`plan ${map.picture.file}`}
      pieces={pieces}
      selected={selected}
      onSelect={(ids) => setSelected(ids.slice(-1))}
      onMove={move}
      tools={
        chosen && (
          <Button onClick={() => atTable({ type: 'fight/start', encounterId: chosen.id })}>Run {chosen.name}</Button>
        )
      }
    />
  );
}

export function MapView(): ReactElement {
  const maps = useCampaign((campaign) => campaign.maps);
  const fight = useCampaign(activeFight);
  const chosen = useView(({ mapId }) => mapId);
  const map = maps[chosen ?? fight?.mapId ?? ''] ?? Object.values(maps)[0];
  return (
    <main className="place map-view">
      <section className="panel" aria-label="Maps">
        <div className="section-head" style={{ minHeight: 42 }}>
          <h2 className="caption">Maps</h2>
          <Button compact onClick={() => void addMap(null)}>
            Add a picture…
          </Button>
        </div>
        <ul className="scroll">
          {Object.values(maps).map(({ id, name }) => (
            <li key={id} className={classes('list-row', id === map?.id && 'selected')}>
              <button type="button" className="grow clip" onClick={() => useView.setState({ mapId: id })}>
                {name}
              </button>
            </li>
          ))}
        </ul>
        {map && <MapSettings key={map.id} map={map} />}
      </section>
      {map && (fight?.mapId === map.id ? <FightMap fight={fight} map={map} /> : <PlanningMap map={map} />)}
      {!map && (
        <section className="panel">
          <div className="empty">
            <h2 className="title">No maps yet</h2>
            <p>Drop a PNG, JPEG or WebP picture anywhere on this window.</p>
          </div>
        </section>
      )}
    </main>
  );
}
