import { readFile } from 'node:fs/promises';
import { extname, sep } from 'node:path';
import { app, protocol, type ProtocolResponse, session, type Session } from 'electron';
import { APP_ORIGIN, PACKS_ROUTE, PICTURES_ROUTE } from '@shared/ipc/channels';
import { builtFile, devServer } from './pages';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // Menus and charts place themselves with inline styles.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self'",
  `connect-src ${APP_ORIGIN}${PACKS_ROUTE}`,
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.webp': 'image/webp',
};

/** Must run before the app is ready. IndexedDB needs a standard scheme. */
export function declareScheme(): void {
  protocol.registerSchemesAsPrivileged([
    {
      scheme: 'lanthorn',
      privileges: { standard: true, secure: true, corsEnabled: true, codeCache: true },
    },
  ]);
  // With no proxy to look for and no name that resolves, Chromium's own services have nowhere to go either.
  app.commandLine.appendSwitch('no-proxy-server');
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND, EXCLUDE localhost');
  app.on('session-created', (created) => {
    // Dictionaries are downloaded even with `spellcheck: false`, unless no language is set.
    created.setSpellCheckerLanguages([]);
    created.setSpellCheckerEnabled(false);
  });
}

/** Should a working copy fail, the page gets the picture as it is, and reports any damage. */
async function pictureToServe(path: string | null): Promise<string | null> {
  if (path === null) return path;
  const { workingCopyOf } = await import('../maps/working-copy');
  return workingCopyOf(path).catch(() => path);
}

async function fileFor(url: string, findPicture: (file: string) => string | null): Promise<string | null> {
  const { pathname } = new URL(url);
  if (pathname.startsWith(PICTURES_ROUTE)) return pictureToServe(findPicture(pathname.slice(PICTURES_ROUTE.length)));
  const folder = pathname.startsWith(PACKS_ROUTE) ? 'main' : 'renderer';
  const path = builtFile(folder, pathname);
  return path.startsWith(builtFile(folder) + sep) ? path : null;
}

async function responseWith(path: string | null): Promise<ProtocolResponse> {
  const data = path === null ? null : await readFile(path).catch(() => null);
  if (path === null || data === null) return { statusCode: 404, data: Buffer.alloc(0) };
  const headers = { 'content-security-policy': POLICY, 'access-control-allow-origin': devServer() ?? APP_ORIGIN };
  return { data, headers, mimeType: TYPES[extname(path)] ?? 'application/octet-stream', charset: 'utf-8' };
}

/** Serves the app's pages, and whichever pictures are found, and cancels every other request. */
export function sealSession(sealed: Session, findPicture: (file: string) => string | null): void {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- `handle` first loads Node's fetch, which adds a twentieth to a launch.
  sealed.protocol.registerBufferProtocol('lanthorn', ({ url }, respond) => {
    void fileFor(url, findPicture).then(responseWith).then(respond);
  });

  const server = devServer();
  const own = [APP_ORIGIN, 'devtools:/', ...(server ? [server, server.replace('http', 'ws')] : [])];
  const isOwn = (url: string): boolean => own.some((origin) => url.startsWith(`${origin}/`));
  sealed.webRequest.onBeforeRequest(({ url }, respond) => respond({ cancel: !isOwn(url) }));
  sealed.setPermissionRequestHandler((_contents, _permission, respond) => respond(false));
  sealed.setPermissionCheckHandler(() => false);
}

/** Serves the app's pages and the campaign's pictures, and shuts every other way in or out. */
export function seal(findPicture: (file: string) => string | null): void {
  sealSession(session.defaultSession, findPicture);
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-navigate', (event) => {
      if (event.url !== contents.getURL()) event.preventDefault();
    });
    contents.on('will-attach-webview', (event) => event.preventDefault());
  });
}
