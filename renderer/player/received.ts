import { create } from 'zustand';
import type { Box, Point } from '@shared/geometry/shapes';
import { DARKNESS, type Handout, type PlayerMessage, type PlayerScene } from '@shared/player-view/view';

interface Received {
  readonly scene: PlayerScene;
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
