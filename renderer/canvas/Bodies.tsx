import './token.css';
import type { ReactElement } from 'react';
import { CHARACTER_ICONS } from '@shared/model/content/feature';
import { iconFor } from '@shared/packs/icons';
import type { SeenBody } from '@shared/player-view/view';
import { iconImage } from '../ui/Icon';
import { toScreen, type Viewport } from './camera';

const SMALLEST = 10;
const BONE = '#d8cfbd';

interface Props {
  readonly bodies: readonly SeenBody[];
  readonly viewport: Viewport;
  /** A square's side on the screen. */
  readonly square: number;
}

/** The dead of earlier fights. They lie under everything else, and a click passes through them. */
export function Bodies({ bodies, viewport, square }: Props): ReactElement[] {
  return bodies.map(({ name, icon, at, squares }, index) => {
    const size = Math.max(SMALLEST, square * squares * 0.85);
    const { x, y } = toScreen(viewport, at);
    const known = CHARACTER_ICONS.find((each) => each === icon) ?? iconFor({ name, icon });
    const backgroundImage = iconImage(known, BONE, size);
    return (
      <span
        key={index}
        className="remains"
        role="img"
        aria-label={`Body of ${name}`}
        style={{ left: x - size / 2, top: y - size / 2, width: size, height: size, backgroundImage }}
      />
    );
  });
}
