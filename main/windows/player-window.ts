import { BrowserWindow, type Display, screen, session, type Session } from 'electron';
import { PLAYERS_CHANNEL } from '@shared/player-view/channel';
import type { PlayerMessage } from '@shared/player-view/view';
import { displayOf, freeDisplay, othersOn } from './displays';
import { builtFile, pageUrl, SEALED } from './pages';
import { sealSession } from './security';
import icon from '../../assets/icon.png?asset';

const WINDOWED = { width: 1024, height: 640 };

let ownSession: Session | undefined;

/** Kept in memory only, apart from the referee's, and served none of the campaign's pictures. */
function playersSession(): Session {
  if (!ownSession) sealSession((ownSession = session.fromPartition('players')), () => null);
  return ownSession;
}

interface Listeners {
  /** The page is new, and has been sent nothing. */
  readonly onLoad: () => void;
  readonly onClosed: () => void;
  readonly onUnplugged: () => void;
}

/** It fills a second display if there is one, and is otherwise a window to share. */
export class PlayerWindow {
  private readonly window = new BrowserWindow({
    ...WINDOWED,
    show: false,
    title: 'Lanthorn: players',
    icon,
    backgroundColor: '#000000',
    autoHideMenuBar: true,
    webPreferences: {
      ...SEALED,
      session: playersSession(),
      preload: builtFile('preload', 'player.cjs'),
      // It is often shared in a call while another window covers it.
      backgroundThrottling: false,
    },
  });
  private displayId: number | null = null;

  constructor(
    private readonly referee: BrowserWindow,
    { onLoad, onClosed, onUnplugged }: Listeners,
  ) {
    const { window } = this;
    const plugged = (): void => this.fillOtherDisplay();
    const unplugged = (_event: unknown, { id }: Display): void => {
      if (id !== this.displayId) return;
      this.withdraw();
      onUnplugged();
    };
    screen.on('display-added', plugged).on('display-removed', unplugged);
    window.on('closed', () => {
      screen.off('display-added', plugged).off('display-removed', unplugged);
      onClosed();
    });
    window.removeMenu();
    window.webContents.on('did-finish-load', onLoad);
    window.webContents.on('render-process-gone', (_event, { reason }) => {
      if (reason === 'crashed' || reason === 'oom') window.reload();
    });
    window.webContents.on('before-input-event', (_event, { type, key }) => {
      if (type === 'keyDown' && (key === 'F11' || key === 'Escape'))
        window.setFullScreen(key === 'F11' && !window.isFullScreen());
    });
    window.loadURL(pageUrl('player.html')).catch(() => this.close());
    window.showInactive();
    this.fillOtherDisplay();
  }

  send(message: PlayerMessage): void {
    if (!this.window.isDestroyed()) this.window.webContents.send(PLAYERS_CHANNEL, message);
  }

  close(): void {
    if (!this.window.isDestroyed()) this.window.destroy();
  }

  private fillOtherDisplay(): void {
    const own = displayOf(this.referee);
    const other = [freeDisplay(this.window), ...screen.getAllDisplays()].find((each) => each && each.id !== own.id);
    if (!other || this.displayId !== null) return;
    // The DM screen's window must not be left on the display that the players see.
    for (const secret of othersOn(other, this.window)) {
      secret.setFullScreen(false);
      secret.setBounds(own.workArea);
    }
    this.displayId = other.id;
    this.window.setBounds(other.bounds);
    this.window.setFullScreen(true);
  }

  /** Left to itself, the system would lay it full-screen over the referee's window. */
  private withdraw(): void {
    const { x, y } = screen.getPrimaryDisplay().workArea;
    this.displayId = null;
    this.window.setFullScreen(false);
    this.window.setBounds({ x, y, ...WINDOWED });
    this.referee.focus();
  }
}
