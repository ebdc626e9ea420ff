import type { Id, Point } from '@shared/campaign/fields';
import type { ReactElement } from 'react';
import { classes } from '../ui/classes';
import { Icon, type IconName } from '../ui/Icon';

export interface Piece {
  readonly id: Id;
  readonly name: string;
  readonly at: Point;
  readonly icon: IconName;
  readonly side: 'party' | 'monsters';
  readonly badge?: string;
  readonly named?: boolean;
  readonly out?: boolean;
  readonly targetId?: Id | null;
}

export function Token({
  piece,
  centre,
  size,
  selected,
}: {
  piece: Piece;
  centre: Point;
  size: number;
  selected: boolean;
}): ReactElement {
  return (
    <button
      type="button"
      className={classes('token', `side-${piece.side}`, selected && 'selected', piece.out && 'out')}
      data-piece={piece.id}
      aria-label={`${piece.name} token`}
      aria-pressed={selected}
      title={piece.name}
      style={{ width: size, height: size, translate: `${centre.x - size / 2}px ${centre.y - size / 2}px` }}
    >
      <Icon name={piece.icon} size="68%" />
      {piece.badge && (
        <span className="badge">
          <span>{piece.badge}</span>
        </span>
      )}
      {piece.named && <span className="caption-below">{piece.name}</span>}
    </button>
  );
}
