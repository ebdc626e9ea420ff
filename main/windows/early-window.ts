import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, type BrowserWindow, ipcMain, nativeTheme, session, type WebRequestFilter } from 'electron';
import { SERVED_CHANNEL } from '@shared/ipc/channels';
import { openRefereeWindow } from './referee-window';
import { seal } from './security';

type PictureFinder = (file: string) => string | null;

/** The referee's window, opened before the rules are loaded, so that the page and main get ready side by side. */
export interface EarlyWindow {
  readonly window: BrowserWindow;
  /** From here on main can be busy without keeping the page from its scripts. */
  readonly fetched: Promise<void>;
  /** Lets the page's requests through. */
  readonly begin: (findPicture: PictureFinder) => void;
}

/**
 * Reads only the theme, so that the window opens in the right colour. `Settings` reads the whole file, and reports any
 * fault.
 */
function lastTheme(): typeof nativeTheme.themeSource {
  try {
    const text = readFileSync(join(app.getPath('userData'), 'settings.json'), 'utf8');
    const theme = /"theme":\s*"(\w+)"/.exec(text)?.[1];
    return theme === 'light' || theme === 'system' ? theme : 'dark';
  } catch {
    return 'dark';
  }
}

/** The page asks for its scripts and styles all at once, so it has them when none is under way. */
async function scriptsFetched(window: BrowserWindow): Promise<void> {
  const { webRequest } = session.defaultSession;
  const filter: WebRequestFilter = { urls: ['<all_urls>'], types: ['script', 'stylesheet'] };
  const underWay = new Set<number>();
  await new Promise<void>((resolve) => {
    webRequest.onSendHeaders(filter, ({ id }) => underWay.add(id));
    webRequest.onCompleted(filter, ({ id }) => {
      if (underWay.delete(id) && underWay.size === 0) resolve();
    });
    window.webContents.once('did-stop-loading', () => resolve());
    window.once('closed', () => resolve());
  });
  webRequest.onSendHeaders(null);
  webRequest.onCompleted(null);
}

export function openEarlyWindow(): EarlyWindow {
  let findPicture: PictureFinder = () => null;
  let release: () => void;
  const served = new Promise<void>((resolve) => (release = resolve));
  ipcMain.handle(SERVED_CHANNEL, () => served);
  seal((file) => findPicture(file));
  nativeTheme.themeSource = lastTheme();
  const window = openRefereeWindow();
  return {
    window,
    fetched: scriptsFetched(window),
    begin(finder) {
      findPicture = finder;
      release();
    },
  };
}
