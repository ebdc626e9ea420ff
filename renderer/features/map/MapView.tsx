import type { ReactElement } from 'react';
import { tableMap } from '@shared/engine/map/tokens';
import type { GameMap, Grid } from '@shared/model/campaign/map';
import { useCampaign } from '../../state/campaign-store';
import { run, send } from '../../state/requests';
import { useView } from '../../state/view';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Labelled, LabelledField } from '../../ui/Field';
import { Choice, type MenuItem } from '../../ui/Menu';
import { classes } from '../../ui/classes';
import { Amount } from './Amount';
import { MapFrame } from './MapFrame';
import { addMap, drawMap, exportMap } from './actions';
import { takeTool } from './tool';

const GRIDS: readonly { kind: Grid['kind']; label: string }[] = [
  { kind: 'square', label: 'Squares' },
  { kind: 'hex-rows', label: 'Hexes in rows' },
  { kind: 'hex-columns', label: 'Hexes in columns' },
  { kind: 'none', label: 'No grid' },
];

function MapSettings({
  map: { id, name, grid, picture, width, height },
  onTable,
}: {
  map: GameMap;
  onTable: boolean;
}): ReactElement {
  const setGrid = (changes: Partial<Grid>): Promise<unknown> => run({ type: 'map/edit', id, grid: changes });
  const resize =
    (side: 'width' | 'height') =>
    (squares: number): Promise<unknown> =>
      run({ type: 'map/edit', id, changes: { [side]: Math.round(squares * grid.size) } });
  const field = (text: string, value: number, commit: (number: number) => unknown, signed = false): ReactElement => (
    <Labelled text={text}>
      <Amount label={text} value={value} onCommit={commit} signed={signed} />
    </Labelled>
  );
  const cell = grid.kind.startsWith('hex') ? 'hex' : 'square';
  const copies = (): MenuItem[] => [
    { label: 'Referee’s copy', hint: 'with secrets and the key', act: () => void exportMap(id, 'referee') },
    {
      label: 'Players’ copy',
      hint: 'no secret doors or rooms, traps or key',
      act: () => void exportMap(id, 'players'),
    },
    {
      label: 'Players’ copy, as explored',
      hint: 'only what they have seen',
      act: () => void exportMap(id, 'explored'),
    },
    { label: 'Tiled for miniatures', hint: `one inch to the ${cell}`, act: () => void exportMap(id, 'tiles') },
  ];
  return (
    <div className="padded stack map-settings">
      <LabelledField label="Map name" value={name} onCommit={(text) => run({ type: 'map/edit', id, name: text })} />
      <div className="grid-fields">
        <Button onClick={() => takeTool('Place party')}>Place party</Button>
        <Button disabled={onTable} onClick={() => send({ type: 'map/put-on-table', id })}>
          Play on this map
        </Button>
        <Choice
          text={{ square: 'Squares', hex: 'Hexes', none: 'No grid' }[grid.kind === 'none' ? 'none' : cell]}
          items={() =>
            GRIDS.map(({ kind, label }) => ({ label, checked: kind === grid.kind, act: () => void setGrid({ kind }) }))
          }
        />
        {picture ? <Button onClick={() => takeTool('Align')}>Align grid</Button> : <span />}
        {field(
          'Squares across',
          width / grid.size,
          picture ? (across) => setGrid({ size: width / across }) : resize('width'),
        )}
        {picture
          ? field(`Pixels a ${cell}`, grid.size, (size) => setGrid({ size }))
          : field('Squares down', height / grid.size, resize('height'))}
        {picture && field('Grid offset across', grid.x, (x) => setGrid({ x }), true)}
        {picture && field('Grid offset down', grid.y, (y) => setGrid({ y }), true)}
        {field(`Feet a ${cell}`, grid.feet, (feet) => setGrid({ feet }))}
        <Checkbox label="Show the grid" checked={grid.visible} onChange={(visible) => setGrid({ visible })} />
        <Choice text="Export PDF" items={copies} />
        <Button onClick={() => send({ type: 'map/remove', id })}>Remove map</Button>
      </div>
    </div>
  );
}

export function MapView(): ReactElement {
  const maps = useCampaign((campaign) => campaign.maps);
  const onTable = useCampaign(tableMap);
  const chosen = useView(({ mapId }) => mapId);
  const map = maps[chosen ?? ''] ?? onTable ?? Object.values(maps)[0];
  return (
    <main className="place map-view">
      <section className="panel" aria-label="Maps">
        <div className="section-head" style={{ minHeight: 42 }}>
          <h2 className="caption grow">Maps</h2>
          <Button compact onClick={() => void addMap(null)}>
            Import…
          </Button>
          <Button compact onClick={() => void drawMap()}>
            Graph paper
          </Button>
        </div>
        <ul className="scroll">
          {Object.values(maps).map(({ id, name }) => (
            <li key={id} className={classes('list-row', id === map?.id && 'selected')}>
              <button type="button" className="grow clip" onClick={() => useView.setState({ mapId: id })}>
                {name}
              </button>
              {id === onTable?.id && <span className="small next">on the table</span>}
            </li>
          ))}
        </ul>
        {map && <MapSettings key={map.id} map={map} onTable={map === onTable} />}
      </section>
      {map ? (
        <MapFrame map={map} closeUp={false} />
      ) : (
        <section className="panel">
          <div className="empty">
            <h2 className="title">No maps yet</h2>
            <p>Drop a picture, a Universal VTT file, or a dungeon from Watabou or donjon anywhere on this window.</p>
            <Button onClick={() => void drawMap()}>Draw one on graph paper</Button>
          </div>
        </section>
      )}
    </main>
  );
}
