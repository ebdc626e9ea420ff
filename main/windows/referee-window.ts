import { BrowserWindow, nativeTheme, screen } from 'electron';
import { builtFile, pageUrl, SEALED } from './pages';
import icon from '../../assets/icon.png?asset';

const WANTED = { width: 1366, height: 768 };
const A_MINUTE = 60_000;
const MOST_CRASHES_A_MINUTE = 10;

export function openRefereeWindow(): BrowserWindow {
  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    ...WANTED,
    useContentSize: true,
    minWidth: 1024,
    minHeight: 600,
    title: 'Lanthorn',
    icon,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#141210' : '#ebe3d3',
    webPreferences: {
      ...SEALED,
      preload: builtFile('preload', 'index.cjs'),
    },
  });
  if (room.width <= WANTED.width || room.height <= WANTED.height) window.maximize();
  let crashes: number[] = [];
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    crashes = [...crashes.filter((at) => Date.now() - at < A_MINUTE), Date.now()];
    // Main holds the campaign, so a new page finds everything where it was. Reloading within the event can crash main.
    setTimeout(() => {
      if (reason === 'clean-exit' || window.isDestroyed()) return;
      if (crashes.length <= MOST_CRASHES_A_MINUTE) window.reload();
      else window.close();
    });
  });
  void window.loadURL(pageUrl('index.html'));
  return window;
}
