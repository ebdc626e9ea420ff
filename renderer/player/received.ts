import type { Point } from '@shared/campaign/fields';
import type { Box } from '@shared/map/geometry';
import { DARKNESS, type Figure, type Handout, type PlayerMessage, type Scene } from '@shared/player-view/view';
import { create } from 'zustand';
import { characterIcon, type IconName } from '../ui/Icon';

interface Received {
  readonly scene: Scene;
  readonly screenInches: number | null;
  readonly tiles: readonly { box: Box; picture: string }[];
  readonly handout: Handout | null;
  readonly ping: { at: Point; count: number } | null;
}

export const useReceived = create<Received>(() => ({
  scene: DARKNESS,
  screenInches: null,
  tiles: [],
  handout: null,
  ping: null,
}));

export function receive(message: PlayerMessage): void {
  useReceived.setState(({ tiles, ping }) => {
    switch (message.kind) {
      case 'scene':
        return { scene: message.scene, screenInches: message.screenInches, ping: message.scene.ground && ping };
      case 'handout':
        return { handout: message.handout };
      case 'ping':
        return { ping: { at: message.at, count: (ping?.count ?? 0) + 1 } };
      case 'tile': {
        const { box, picture } = message;
        const others = tiles.filter((tile) => tile.box.x !== box.x || tile.box.y !== box.y);
        return { tiles: picture === null ? others : [...others, { box, picture }] };
      }
    }
  });
}

export function iconOfFigure({ icon }: Figure): IconName {
  return typeof icon === 'string' ? icon : characterIcon(icon);
}
