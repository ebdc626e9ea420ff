import type { Campaign } from '@shared/campaign/campaign';
import type { Id, Point } from '@shared/campaign/fields';
import { inBox } from '@shared/map/geometry';
import { canShut, placeOf } from '@shared/map/plan';
import type { Feature, GameMap } from '@shared/map/schema';
import { capitalised } from '@shared/words';
import { Flame } from 'lucide-react';
import { type CSSProperties, memo, type ReactElement } from 'react';
import { send } from '../state/requests';
import { classes } from '../ui/classes';
import { type Lens, seenThrough, toScreen } from './camera';
import { pick } from './tool';

/** On the screen. With squares any smaller, doors are too close together to pick out. */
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
  readonly lens: Lens;
  readonly map: GameMap;
  readonly rooms: Campaign['rooms'];
  readonly picked: Id | null;
}

/** The buttons over doors and other features, which are painted with the ground, and the numbers of keyed rooms. */
export const Marks = memo(function Marks({ lens, map, rooms, picked }: Props): ReactElement {
  const square = map.grid.size * lens.scale;
  const seen = seenThrough(lens);
  const placed = (at: Point): CSSProperties => {
    const { x, y } = toScreen(lens, at);
    return { left: x, top: y };
  };
  const size = Math.max(12, square * 0.55);
  const features =
    square < SMALLEST_SQUARE ? [] : Object.entries(map.features).filter(([, feature]) => inBox(seen, placeOf(feature)));
  return (
    <>
      {features.map(([featureId, feature]) => {
        const swings = feature.kind === 'door' && canShut(feature) && !feature.hidden && !feature.locked;
        return (
          <button
            key={featureId}
            type="button"
            className={classes(
              'mark',
              feature.kind === 'light' && (feature.lit ? 'lamp lit' : 'lamp'),
              feature.kind === 'door' && !feature.open && canShut(feature) && 'shut',
              picked === featureId && 'picked',
            )}
            style={{ ...placed(placeOf(feature)), width: size, height: size }}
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
