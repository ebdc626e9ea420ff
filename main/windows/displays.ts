import { BrowserWindow, type Display, screen } from 'electron';

export function displayOf(window: Electron.BrowserWindow): Display {
  return screen.getDisplayMatching(window.getBounds());
}

/** The app's other windows that can be seen on a display. */
export function othersOn({ id }: Display, asking: BrowserWindow): Electron.BrowserWindow[] {
  return BrowserWindow.getAllWindows().filter(
    (each) => each !== asking && each.isVisible() && displayOf(each).id === id,
  );
}

/** A display that shows none of the app's other windows. */
export function freeDisplay(asking: BrowserWindow): Display | undefined {
  return screen.getAllDisplays().find((display) => othersOn(display, asking).length === 0);
}
