import { asRemembered } from '@shared/engine/map/door-memory';
import { knowledgeOf } from '@shared/engine/map/fog';
import { planOf } from '@shared/engine/map/plan';
import { tableMap } from '@shared/engine/map/tokens';
import type { Box } from '@shared/geometry/shapes';
import type { Campaign } from '@shared/model/campaign/campaign';
import { type Ground, type Tile, tilesOf } from '@shared/player-view/tiles';
import { DARKNESS, type PlayerMessage, type PlayerScene, sceneOf } from '@shared/player-view/view';
import { rulesOf } from '@shared/rules/registry';

/** Paints a tile and masks it. Main has no canvas to do that with. */
export type RenderTile = (ground: Ground, tile: Tile) => Promise<string>;

/** One moment of the table, from which the players' window is drawn. */
export interface PlayerFrame {
  /** Tells one map from another. It is never sent. */
  readonly mapId: string | null;
  readonly scene: PlayerScene;
  readonly ground: Ground | null;
  readonly tiles: readonly Tile[];
}

export const BLACK: PlayerFrame = { mapId: null, scene: DARKNESS, ground: null, tiles: [] };

export function playerFrameOf(campaign: Campaign): PlayerFrame {
  const map = tableMap(campaign);
  if (!map) return { ...BLACK, scene: sceneOf(campaign, null) };
  const knowledge = knowledgeOf(rulesOf(campaign), campaign, map);
  const { width, height, picture, grid } = map;
  return {
    mapId: map.id,
    scene: sceneOf(campaign, { map, knowledge }),
    ground: { map: { width, height, picture, grid }, plan: planOf(campaign, map.id) },
    tiles: tilesOf(asRemembered(campaign, map, knowledge.shown), knowledge),
  };
}

export function isSameGround(first: Ground | null, second: Ground | null): boolean {
  return first?.plan === second?.plan && JSON.stringify(first?.map) === JSON.stringify(second?.map);
}

const keyOf = ({ x, y, width }: Box): string => `${x} ${y} ${width}`;

/** Keeps one page up to date. It sends only what differs, so a hidden change does not even cause a message. */
export class PlayerViewPublisher {
  private playerFrame = BLACK;
  private sceneSent = '';
  private readonly sent = new Map<string, { box: Box; order: string; picture: string }>();
  private waiting = new Map<string, { tile: Tile; order: string }>();
  private working: Promise<void> | null = null;

  constructor(
    private readonly send: (message: PlayerMessage) => void,
    private readonly renderTile: RenderTile,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  /** Resolves when every tile has been sent. The scene goes at once, and its fog covers tiles that are out of date. */
  show(playerFrame: PlayerFrame, screenInches: number | null): Promise<void> {
    if (playerFrame.tiles !== this.playerFrame.tiles) this.orderTiles(playerFrame);
    this.playerFrame = playerFrame;
    const message = { kind: 'scene', scene: playerFrame.scene, screenInches } as const;
    const text = JSON.stringify(message);
    if (text !== this.sceneSent) this.send(message);
    this.sceneSent = text;
    return (this.working ??= this.work());
  }

  private orderTiles({ mapId, ground, tiles }: PlayerFrame): void {
    const wanted = new Map(tiles.map((tile) => [keyOf(tile.box), { tile, order: JSON.stringify(tile) }]));
    const repaint = !isSameGround(ground, this.playerFrame.ground);
    for (const [key, held] of this.sent) {
      if (mapId !== this.playerFrame.mapId || !wanted.has(key)) {
        this.sent.delete(key);
        this.send({ kind: 'tile', box: held.box, picture: null });
      } else if (repaint) held.order = '';
      else if (held.order === wanted.get(key)?.order) wanted.delete(key);
    }
    this.waiting = wanted;
  }

  private async work(): Promise<void> {
    await Promise.resolve();
    for (;;) {
      const [next] = this.waiting;
      const { ground } = this.playerFrame;
      if (!next || !ground) break;
      const [key, { tile, order }] = next;
      try {
        const picture = await this.renderTile(ground, tile);
        // The referee may have hidden it again meanwhile.
        if (this.waiting.get(key)?.order !== order || !isSameGround(ground, this.playerFrame.ground)) continue;
        this.waiting.delete(key);
        if (picture !== this.sent.get(key)?.picture) this.send({ kind: 'tile', box: tile.box, picture });
        this.sent.set(key, { box: tile.box, order, picture });
      } catch (error) {
        this.orderTiles(BLACK);
        this.playerFrame = BLACK;
        this.onFailure(error);
      }
    }
    this.working = null;
  }
}
