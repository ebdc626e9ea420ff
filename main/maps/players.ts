import { messageOf } from '@shared/base/errors';
import type { Box, Point } from '@shared/geometry/shapes';
import { PLAYERS_AT_FIRST, type PlayersState } from '@shared/ipc/maps';
import type { Ground, Tile } from '@shared/player-view/tiles';
import type { Handout } from '@shared/player-view/view';
import type { Services } from '../ipc/services';
import { OffscreenWindow } from '../windows/offscreen-window';
import { PlayerWindow } from '../windows/player-window';
import { BLACK, isSameGround, PlayerViewPublisher, playerFrameOf } from './player-view-publisher';

/** The players' window, and the referee's switches for it. */
export class Players {
  private state = PLAYERS_AT_FIRST;
  private window: PlayerWindow | null = null;
  private publisher: PlayerViewPublisher | null = null;
  private tileRenderer: { page: OffscreenWindow; ground: Ground | null } | null = null;
  private playerFrame = BLACK;
  private handout: Handout | null = null;
  private handoutSent: Handout | null = null;
  private lead: { mapId: string; box: Box } | null = null;
  private frame: Box | null = null;
  /** The folder of the campaign that the frame and the handout come from. */
  private folder: string | null = null;

  constructor(private readonly services: Services) {
    services.subscribe((event) => {
      if (event.kind === 'opened') this.opened(event.open?.folder ?? null);
      if (event.kind === 'moved') this.folder = event.folder;
      // After the referee's window has been answered.
      if (event.kind === 'changed' && this.window) setImmediate(() => this.refresh());
    });
    services.window.on('closed', () => this.window?.close());
  }

  set(changes: Partial<PlayersState>): PlayersState {
    if (changes.blackout) this.handout = null;
    this.state = { ...this.state, ...changes, ...(changes.blackout && { showing: null }) };
    this.folder = this.services.workspace.folder;
    if (this.state.open) this.window ??= this.openWindow();
    else this.window?.close();
    this.refresh();
    this.noteWatching();
    this.services.publish({ kind: 'players', state: this.state });
    return this.state;
  }

  show(title: string | null, handout: Handout | null): void {
    this.handout = handout;
    this.set({ showing: title, ...(handout && { open: true }) });
  }

  follow(lead: { mapId: string; box: Box }): void {
    this.lead = lead;
    this.project();
  }

  ping({ x, y }: Point): void {
    if (!this.state.frozen && !this.state.blackout) this.window?.send({ kind: 'ping', at: { x, y } });
  }

  /** Only the referee lifts Freeze or Blackout. A restored backup is the same campaign, and leaves the window as it is. */
  private opened(folder: string | null): void {
    if (folder === this.folder) {
      this.refresh();
      this.noteWatching();
      return;
    }
    [this.handout, this.lead, this.playerFrame] = [null, null, BLACK];
    void this.publisher?.show(BLACK, null);
    this.set({ showing: null });
  }

  /** Monsters keep the numbers that the players have seen, but not those that they had while the referee prepared. */
  private noteWatching(): void {
    const { workspace } = this.services;
    const { open, frozen, blackout, showing } = this.state;
    workspace.isWatched = open && !frozen && !blackout && showing === null;
    if (workspace.isWatched && workspace.folder !== null)
      workspace.execute({ type: 'fight/number-seen' }).catch((error: unknown) => this.tell(messageOf(error)));
  }

  private openWindow(): PlayerWindow {
    const window: PlayerWindow = new PlayerWindow(this.services.window, {
      onLoad: () => {
        const publisher: PlayerViewPublisher = new PlayerViewPublisher(
          (message) => publisher === this.publisher && window.send(message),
          (ground, tile) => (publisher === this.publisher ? this.renderTile(ground, tile) : Promise.resolve('')),
          (error) => publisher === this.publisher && this.fail(error),
        );
        [this.publisher, this.handoutSent] = [publisher, null];
        this.refresh();
      },
      onClosed: () => {
        [this.window, this.publisher, this.handout] = [null, null, null];
        this.closeTileRenderer();
        this.set({ open: false, showing: null });
      },
      onUnplugged: () => this.tell('The players’ display was unplugged. Their window is on this one until it is back.'),
    });
    return window;
  }

  private tell(message: string): void {
    this.services.publish({ kind: 'notice', message });
  }

  private closeTileRenderer(): void {
    this.tileRenderer?.page.close();
    this.tileRenderer = null;
  }

  private fail(error: unknown): void {
    this.closeTileRenderer();
    this.playerFrame = BLACK;
    this.project();
    this.tell(`The players’ map could not be drawn, so their window is black: ${messageOf(error)}`);
  }

  private async renderTile(ground: Ground, tile: Tile): Promise<string> {
    const tileRenderer = (this.tileRenderer ??= { page: new OffscreenWindow('tile-renderer.html'), ground: null });
    if (!isSameGround(ground, tileRenderer.ground)) await tileRenderer.page.call('setGround', ground);
    tileRenderer.ground = ground;
    return String(await tileRenderer.page.call('renderTile', tile));
  }

  private refresh(): void {
    const { workspace } = this.services;
    if (!this.publisher) return;
    try {
      if (!this.state.frozen)
        this.playerFrame = workspace.folder === null ? BLACK : playerFrameOf(workspace.current.history.campaign);
      this.project();
    } catch (error) {
      this.fail(error);
    }
  }

  private project(): void {
    const { publisher, playerFrame, lead, handout } = this;
    const { blackout, frozen, follow, screenInches } = this.state;
    if (!publisher) return;
    if (!frozen) this.frame = follow && lead?.mapId === playerFrame.mapId ? lead.box : null;
    const { ground } = playerFrame.scene;
    const scene = { ...playerFrame.scene, ground: ground && { ...ground, frame: this.frame ?? ground.frame } };
    void publisher.show(blackout ? BLACK : { ...playerFrame, scene }, screenInches);
    if (handout !== this.handoutSent) this.window?.send({ kind: 'handout', handout });
    this.handoutSent = handout;
  }
}
