import './token.css';
import { Flame } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import type { Side } from '@shared/model/fields';
import { iconImage, type IconName } from '../ui/Icon';
import { classes } from '../ui/classes';
import { ConditionBadges } from './ConditionBadges';

const SMALLEST = 14;
/** The icon's share of the token's width. It must match `token.css`. */
const ICON_SHARE = 0.68;
/** A token smaller than this, in pixels, shows no badge or caption. */
const DETAILED = 24;

/** The dark theme's `--monsters`, `--party` and `--next-fill`, which an image cannot read. */
const INKS = { monsters: '#dd916c', party: '#8ab6d9', selected: '#f0b24a' };

/** How a token looks, to the referee or to the players. */
export interface TokenFace {
  readonly name: string;
  readonly icon: IconName;
  /** Shown in place of the icon. */
  readonly picture?: string | undefined;
  readonly side: Side;
  readonly squares: number;
  readonly badge?: string;
  /** The names of its conditions, one a line. */
  readonly conditions?: string;
  /** Words under it, such as an encounter's name. */
  readonly caption?: string;
  /** The share of its hit points that it has left. */
  readonly health?: number;
  readonly out?: boolean;
  readonly slain?: boolean;
  readonly concealed?: boolean;
  readonly lit?: boolean;
}

interface Props {
  readonly id?: string;
  readonly face: TokenFace;
  readonly x: number;
  readonly y: number;
  /** A square's side on the screen. */
  readonly square: number;
  readonly selected: boolean;
  readonly dragged?: boolean;
}

function hasSameFields<Fields extends object>(one: Fields, other: Fields): boolean {
  for (const key in other) if (one[key] !== other[key]) return false;
  return true;
}

/** Faces are rebuilt at each change to the campaign, so they are compared by value. */
function isSame(props: Props, next: Props): boolean {
  const { face, x, y, square, selected, dragged } = props;
  const isStill = x === next.x && y === next.y && square === next.square && dragged === next.dragged;
  return (
    isStill &&
    selected === next.selected &&
    (face === next.face || (hasSameFields(face, next.face) && hasSameFields(next.face, face)))
  );
}

export const Token = memo(function Token({ id, face, x, y, square, selected, dragged }: Props): ReactElement {
  const {
    name,
    icon,
    picture,
    side,
    squares,
    badge,
    caption,
    conditions,
    health = 1,
    out,
    slain,
    concealed,
    lit,
  } = face;
  const size = Math.max(SMALLEST, square * (squares - 0.1 * Math.min(1, squares)));
  const [left, top] = [x - size / 2, y - size / 2];
  // A transform slides without a layout, but hundreds of them slow every frame, so only a dragged token has one.
  const place = dragged ? { translate: `${left}px ${top}px`, willChange: 'translate', zIndex: 3 } : { left, top };
  const detailed = size >= DETAILED;
  return (
    <button
      type="button"
      className={classes(
        'token',
        `side-${side}`,
        selected && 'selected',
        out && 'out',
        slain && 'slain',
        concealed && 'concealed',
      )}
      data-piece={id}
      aria-label={`${name} token`}
      aria-pressed={selected}
      title={[name, ...(conditions?.split('\n') ?? []), concealed && 'hidden from the players']
        .filter(Boolean)
        .join(' · ')}
      style={{
        width: size,
        height: size,
        ...place,
        fontSize: Math.max(10, Math.min(size, square) / 5),
        backgroundImage: picture ? undefined : iconImage(icon, INKS[selected ? 'selected' : side], size * ICON_SHARE),
      }}
    >
      {picture && <img src={picture} alt="" draggable={false} />}
      {health < 1 && !out && <span className="wounds" style={{ backgroundSize: `${health * 100}% 100%` }} />}
      {conditions && <ConditionBadges names={conditions.split('\n').slice(0, detailed ? undefined : 1)} />}
      {lit && detailed && <Flame className="flame" size={16} aria-hidden />}
      {badge && detailed && (
        <span className="badge">
          <span>{badge}</span>
        </span>
      )}
      {caption && detailed && <span className="caption-below">{caption}</span>}
    </button>
  );
}, isSame);
