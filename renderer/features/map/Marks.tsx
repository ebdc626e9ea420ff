import { Flame } from 'lucide-react';
import { type CSSProperties, memo, type ReactElement } from 'react';
import { capitalised } from '@shared/base/words';
import { canShut, placeOf } from '@shared/engine/map/plan';
import { inBox, type Point } from '@shared/geometry/shapes';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Feature, GameMap } from '@shared/model/campaign/map';
import type { Id } from '@shared/model/fields';
import { seenThrough, toScreen, type Viewport } from '../../canvas/camera';
import { send } from '../../state/requests';
import { classes } from '../../ui/classes';
import { pick } from './tool';

/** In screen pixels. With squares any smaller, doors are too close together to pick out. */
const SMALLEST_SQUARE = 12;

export function nameOf(feature: Feature): string {
  if (feature.kind === 'label') return feature.text === '?' ? 'Note' : feature.text;
  if (feature.kind === 'stairs') return `Stairs ${feature.way}`;
  if (feature.kind !== 'door') return capitalised(feature.kind);
  const { hidden, open, locked, style } = feature;
  if (style === 'arch') return 'Archway';
  if (style === 'window' && !hidden) return 'Window';
  return `${hidden ? 'Secret' : open ? 'Open' : locked ? 'Locked' : 'Shut'} ${style}`;
}

interface Props {
  readonly viewport: Viewport;
  readonly map: GameMap;
  readonly rooms: Campaign['rooms'];
  readonly picked: Id | null;
}

/** The buttons over doors and other features, which are painted with the ground, and the numbers of keyed rooms. */
export const Marks = memo(function Marks({ viewport, map, rooms, picked }: Props): ReactElement {
  const square = map.grid.size * viewport.scale;
  const seen = seenThrough(viewport);
  const placed = (at: Point): CSSProperties => {
    const { x, y } = toScreen(viewport, at);
    return { left: x, top: y };
  };
  const size = Math.max(12, square * 0.55);
  const features =
    square < SMALLEST_SQUARE ? [] : Object.entries(map.features).filter(([, feature]) => inBox(seen, placeOf(feature)));
  return (
    <>
      {features.map(([featureId, feature]) => {
        const swings = feature.kind === 'door' && canShut(feature) && !feature.hidden && !feature.locked;
        const isSecretDoor = feature.kind === 'door' && feature.hidden;
        return (
          <button
            key={featureId}
            type="button"
            className={classes(
              'mark',
              feature.kind === 'light' && (feature.lit ? 'lamp lit' : 'lamp'),
              feature.kind === 'door' && !feature.open && canShut(feature) && 'shut',
              isSecretDoor && 'secret-door',
              picked === featureId && 'picked',
            )}
            style={{ ...placed(placeOf(feature)), width: size, height: size, fontSize: size * 0.8 }}
            aria-label={nameOf(feature)}
            title={[
              nameOf(feature),
              'note' in feature && feature.note,
              swings && 'Click to open or shut; right-click for more',
            ]
              .filter(Boolean)
              .join('\n')}
            onClick={() =>
              swings
                ? send({ type: 'map/set-feature', id: map.id, featureId, feature: { ...feature, open: !feature.open } })
                : pick(featureId)
            }
            onContextMenu={() => pick(featureId)}
          >
            {feature.kind === 'light' && <Flame size={Math.min(16, size)} aria-hidden />}
            {isSecretDoor && 'S'}
          </button>
        );
      })}
      {Object.values(rooms).map(
        ({ id, number, name, place }) =>
          place?.mapId === map.id &&
          inBox(seen, place) && (
            <button
              key={id}
              type="button"
              className={classes('mark room-number', square < SMALLEST_SQUARE && 'distant', picked === id && 'picked')}
              style={{ ...placed(place), fontSize: Math.min(22, Math.max(9, square * 0.55)) }}
              aria-label={`Room ${number}`}
              title={name}
              onClick={() => pick(id)}
            >
              {number}
            </button>
          ),
      )}
    </>
  );
});
