import { BrowserWindow, type PrintToPDFOptions } from 'electron';
import { pageUrl, SEALED } from './pages';

/** A page that works out of sight. Off-screen, it needs no display, so the command line can print on a server. */
export class OffscreenWindow {
  readonly window = new BrowserWindow({
    show: false,
    webPreferences: { ...SEALED, backgroundThrottling: false, offscreen: true },
  });
  private readonly loaded: Promise<void>;
  private readonly gone = new Promise<never>((_resolve, reject) => {
    const fail = (): void => reject(new Error('its page stopped'));
    this.window.once('closed', fail).webContents.once('render-process-gone', fail);
  });

  constructor(page: string) {
    this.gone.catch(() => undefined);
    this.loaded = this.window.loadURL(pageUrl(page));
  }

  /** The value travels as a string literal, so no text in it can be taken for code. */
  async call(
    name: 'layOutSheet' | 'runRenderTask' | 'numberPages' | 'setGround' | 'renderTile',
    value: unknown,
  ): Promise<unknown> {
    await Promise.race([this.loaded, this.gone]);
    const script = `window.${name}(${JSON.stringify(JSON.stringify(value))})`;
    return Promise.race([this.window.webContents.executeJavaScript(script), this.gone]);
  }

  print(options: PrintToPDFOptions): Promise<Buffer> {
    return Promise.race([this.window.webContents.printToPDF(options), this.gone]);
  }

  close(): void {
    if (!this.window.isDestroyed()) this.window.destroy();
  }
}
