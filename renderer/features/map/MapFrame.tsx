import { paceOf } from '@shared/engine/map/grid';
import './map.css';
import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { type Token, tokensOn } from '@shared/engine/map/tokens';
import { type Box, boxAround, cornersOf, wholeOf } from '@shared/geometry/shapes';
import type { GameMap } from '@shared/model/campaign/map';
import type { Id } from '@shared/model/fields';
import { rulesOf } from '@shared/rules/registry';
import { type Camera, type Frame, framing, heldStill, seenThrough, useSize, zoomed } from '../../canvas/camera';
import { useOpen } from '../../state/campaign-store';
import { request } from '../../state/requests';
import { IconButton } from '../../ui/Button';
import type { MenuItem } from '../../ui/Menu';
import { Card } from './Card';
import { MapMenus } from './MapMenus';
import { Surface, ZOOM_STEP } from './Surface';
import { TokenMenu } from './TokenMenu';
import { Toolbar } from './Toolbar';
import { usePlayers } from './players';
import { takeTool, useToolbox } from './tool';

const SQUARES_AROUND = 4.75;

/** Where each map was being looked at, so that leaving the view does not lose the place. */
const cameras = new Map<string, Camera>();

function around(map: GameMap, tokens: readonly Token[]): Box {
  const places = tokens.map(({ at }) => at);
  return boxAround(
    places.length > 0 ? places : cornersOf(wholeOf(map)),
    places.length > 0 ? SQUARES_AROUND * Math.max(paceOf(map.grid), 0.75 * map.grid.size) : map.grid.size / 2,
  );
}

interface Props {
  readonly map: GameMap;
  /** Whether it opens on the tokens, or on the whole map. */
  readonly closeUp: boolean;
  /** Buttons for its top right corner. */
  readonly corner?: ReactNode;
  /** What a token's menu can do to the creatures with these ids. */
  readonly creatureItems?: (ids: Id[]) => MenuItem[];
}

function Viewer({
  map,
  closeUp,
  corner,
  creatureItems,
  frame,
  viewKey,
}: Props & { frame: Frame; viewKey: string }): ReactElement {
  const campaign = useOpen((open) => open.campaign);
  const toolbox = useToolbox();
  const tokens = useMemo(() => tokensOn(rulesOf(campaign), campaign, map), [campaign, map]);
  const overview = (): Camera => framing(around(map, closeUp ? tokens : []), frame);
  const [camera, setCamera] = useState(() => cameras.get(viewKey) ?? overview());
  const [lastFrame, setLastFrame] = useState(frame);
  if (frame !== lastFrame) {
    setLastFrame(frame);
    setCamera(heldStill(camera, lastFrame, frame));
  }
  const viewport = useMemo(() => ({ ...camera, width: frame.width, height: frame.height }), [camera, frame]);
  const look = ({ x, y, scale }: Camera): void => {
    const within = (value: number, length: number): number => Math.min(length * 1.25, Math.max(-length / 4, value));
    const next = { x: within(x, map.width), y: within(y, map.height), scale };
    cameras.set(viewKey, next);
    setCamera(next);
  };
  const zoom = (factor: number) => (): void =>
    look(zoomed(viewport, { x: frame.width / 2, y: frame.height / 2 }, factor));

  const playersFollow = usePlayers(({ open, follow }) => open && follow);
  useEffect(() => {
    if (playersFollow) void request(window.lanthorn.leadPlayers({ mapId: map.id, box: seenThrough(viewport) }));
  }, [playersFollow, map.id, viewport]);

  const toolContext = { campaign, map, toolbox };
  return (
    <>
      <Toolbar toolContext={toolContext} corner={corner} />
      <TokenMenu toolContext={toolContext} tokens={tokens} creatureItems={creatureItems}>
        <Surface toolContext={toolContext} tokens={tokens} viewport={viewport} look={look} />
      </TokenMenu>
      <div className="map-bar map-foot">
        <MapMenus toolContext={toolContext} tokens={tokens} />
        <span className="grow" />
        <IconButton icon={ZoomOut} label="Zoom out" onClick={zoom(1 / ZOOM_STEP)} />
        <IconButton icon={ZoomIn} label="Zoom in" onClick={zoom(ZOOM_STEP)} />
        <IconButton
          icon={Maximize}
          label={closeUp ? 'Zoom to the tokens' : 'Fit the map'}
          onClick={() => look(overview())}
        />
      </div>
      <Card toolContext={toolContext} />
    </>
  );
}

/** A map to pan, zoom and work on. */
export function MapFrame(props: Props): ReactElement {
  const { map, closeUp } = props;
  const element = useRef<HTMLElement>(null);
  const frame = useSize(element);
  const viewKey = useOpen(({ folder, campaign }) => [folder, map.id, closeUp && campaign.activeFightId].join(' '));
  useEffect(() => {
    useToolbox.setState({ laid: null });
    // Escape returns to Move on its release, unless its press went to a field, a menu or a dialog.
    let plain = false;
    const press = ({ target }: KeyboardEvent): void =>
      void (plain = !(target instanceof Element && target.closest('input, textarea, [role=menu], [role=dialog]')));
    const release = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape' && plain) takeTool('Move');
    };
    window.addEventListener('keydown', press, true);
    window.addEventListener('keyup', release);
    return () => {
      window.removeEventListener('keydown', press, true);
      window.removeEventListener('keyup', release);
    };
  }, [map.id]);
  return (
    <section className="panel map-frame" aria-label="Map" ref={element}>
      {frame && <Viewer key={viewKey} viewKey={viewKey} frame={frame} {...props} />}
    </section>
  );
}
