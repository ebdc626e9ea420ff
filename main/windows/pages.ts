import { join } from 'node:path';
import { app, type WebPreferences } from 'electron';
import { APP_ORIGIN } from '@shared/ipc/channels';

export const SEALED: WebPreferences = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  spellcheck: false,
};

/** The address of `npm run dev`'s server, which a packaged app never uses. */
export function devServer(): string | undefined {
  return app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
}

export function builtFile(...parts: string[]): string {
  return join(app.getAppPath(), 'out', ...parts);
}

export function pageUrl(page: string): string {
  return `${devServer() ?? APP_ORIGIN}/${page}`;
}
