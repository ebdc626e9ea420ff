import { BrowserWindow, type WebContents } from 'electron';
import { EVENT_CHANNEL, SCREEN_PAGE } from '@shared/ipc/channels';
import type { AppEvent, RequestName } from '@shared/ipc/contract';
import { displayOf, freeDisplay } from './displays';
import { builtFile, pageUrl, SEALED } from './pages';
import icon from '../../assets/icon.png?asset';

/** All that this window may ask of main, and all that it is told. */
const REQUESTS = new Set<RequestName>([
  ...(['startAsText', 'readLog', 'execute', 'undo', 'redo'] as const),
  ...(['keepDraft', 'dropDraft', 'listPacks', 'readPack', 'pinPicture'] as const),
]);
const EVENTS = new Set<AppEvent['kind']>(['changed', 'pack-copies', 'opened', 'preferences']);

/** The DM screen in a window of its own. It is the referee's, so it keeps off the display that the players see. */
export class ScreenWindow {
  private window: BrowserWindow | null = null;

  constructor(private readonly referee: BrowserWindow) {}

  open(): void {
    if (this.window) {
      this.window.show();
      return;
    }
    const window = (this.window = new BrowserWindow({
      show: false,
      minWidth: 800,
      minHeight: 500,
      title: 'Lanthorn: DM screen',
      icon,
      backgroundColor: this.referee.getBackgroundColor(),
      webPreferences: { ...SEALED, preload: builtFile('preload', 'index.cjs') },
    }));
    window.removeMenu();
    window.on('closed', () => (this.window = null));
    window.on('page-title-updated', (event) => event.preventDefault());
    window.webContents.on('render-process-gone', () => setTimeout(() => this.window?.destroy()));
    window.webContents.on('before-input-event', (_event, { type, key }) => {
      if (type === 'keyDown' && key === 'F11') window.setFullScreen(!window.isFullScreen());
    });
    const free = freeDisplay(window);
    const isApart = free !== undefined && free.id !== displayOf(this.referee).id;
    window.setBounds(isApart ? free.workArea : this.referee.getBounds());
    window.show();
    window.loadURL(pageUrl(`index.html${SCREEN_PAGE}`)).catch(() => this.window?.destroy());
  }

  mayAsk(sender: WebContents, name: RequestName): boolean {
    return sender === this.window?.webContents && REQUESTS.has(name);
  }

  hear(event: AppEvent): void {
    if (event.kind === 'opened' && !event.open) this.window?.close();
    else if (EVENTS.has(event.kind)) this.window?.webContents.send(EVENT_CHANNEL, event);
  }
}
