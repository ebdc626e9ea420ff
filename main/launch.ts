import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { app, nativeTheme } from 'electron';
import { messageOf } from '@shared/base/errors';
import { EVENT_CHANNEL } from '@shared/ipc/channels';
import type { AppEvent } from '@shared/ipc/contract';
import { campaignHandlers } from './ipc/campaigns';
import { draftHandlers } from './ipc/drafts';
import { serve } from './ipc/gateway';
import { houseHandlers } from './ipc/house';
import { libraryHandlers } from './ipc/library';
import { mapHandlers } from './ipc/maps';
import { partyHandlers } from './ipc/party';
import { printHandlers } from './ipc/printing';
import { screenHandlers } from './ipc/screen';
import type { Services } from './ipc/services';
import { soloHandlers } from './ipc/solo';
import { storageHandlers } from './ipc/storage';
import { PackLibrary } from './library/packs';
import { diceFrom } from './random';
import { CampaignsHome } from './storage/campaigns-home';
import { Drafts } from './storage/drafts';
import { picturePath } from './storage/pictures';
import { paperFor, Settings } from './storage/settings';
import { Dialogs } from './windows/dialogs';
import { documentsFolder } from './windows/documents';
import type { EarlyWindow } from './windows/early-window';
import type { FilesToOpen } from './windows/files-to-open';
import { setMenu } from './windows/menu';
import { guardQuitting } from './windows/quitting';
import { ScreenWindow } from './windows/screen-window';
import { Workspace } from './workspace';

/** How often the campaign's folder is checked for files that a sync service has brought. */
const LOOK_EVERY_MS = 5000;

/** Serves the referee's window, and opens the campaign that was open last. */
export async function launch(filesToOpen: FilesToOpen, { window, begin }: EarlyWindow): Promise<void> {
  const home = app.getPath('userData');
  const settings = await Settings.load(home, paperFor(app.getLocaleCountryCode()));
  const [spare, documents] = [join(home, 'campaigns'), documentsFolder()];
  const usual = process.env.LANTHORN_HOME ? spare : documents && join(documents, 'Lanthorn');
  const campaignsHome = new CampaignsHome(settings, usual, spare);
  const library = new PackLibrary(join(home, 'packs'));
  if (window.isDestroyed()) {
    app.quit();
    return;
  }

  const follow = (): void => {
    const { recent, preferences } = settings.values;
    nativeTheme.themeSource = preferences.theme;
    setMenu({ isOpen: workspace.folder !== null, recent, preferences }, (action) => publish({ kind: 'menu', action }));
  };
  const listeners: ((event: AppEvent) => void)[] = [];
  /** Reports, notices and files to open are queued here until the page is ready for them. */
  let held: AppEvent[] | null = [];
  let isLaunching = true;
  const release = (): void => {
    const waiting = held ?? [];
    held = null;
    waiting.forEach(publish);
  };
  const publish = (event: AppEvent): void => {
    if (window.isDestroyed()) return;
    // The page asks for the first campaign itself, and sending a large one twice is slow.
    const isSent = !isLaunching || event.kind !== 'opened';
    if (held && ['report', 'notice', 'files'].includes(event.kind)) held.push(event);
    else if (isSent) window.webContents.send(EVENT_CHANNEL, event);
    if (!isLaunching && (event.kind === 'recent' || event.kind === 'preferences')) follow();
    for (const listener of listeners) listener(event);
  };
  const seed = process.env.LANTHORN_SEED;
  const workspace = new Workspace({
    settings,
    library,
    get campaignsFolder() {
      return campaignsHome.place.folder;
    },
    rescueFolder: join(home, 'rescued'),
    dice: diceFrom(seed ? Number(seed) : undefined),
    publish,
  });

  const warn = (message: string): void => publish({ kind: 'notice', message });
  const reopen = async (): Promise<void> => {
    const { openFolder } = settings.values;
    if (openFolder !== null) await workspace.open(openFolder).catch((error: unknown) => warn(messageOf(error)));
    isLaunching = false;
  };
  // The first screen needs neither the menu nor the packs, so its request is answered before them.
  const whole = reopen().then(async () => {
    await setImmediate();
    follow();
    await library.fill();
    library.notices.splice(0).forEach(warn);
  });

  const subscribe: Services['subscribe'] = (listener) => void listeners.push(listener);
  const services: Services = {
    window,
    dialogs: new Dialogs(window),
    workspace,
    settings,
    library,
    campaignsHome,
    drafts: new Drafts(join(home, 'drafts'), warn),
    beforeQuit: [],
    publish,
    subscribe,
  };
  const [referee, screenWindow] = [window.webContents, new ScreenWindow(window)];
  subscribe((event) => screenWindow.hear(event));
  serve(
    {
      ...campaignHandlers(services),
      ...draftHandlers(services),
      ...houseHandlers(services),
      ...libraryHandlers(services),
      ...mapHandlers(services),
      ...partyHandlers(services),
      ...printHandlers(services),
      ...screenHandlers(services, screenWindow),
      ...soloHandlers(services),
      ...storageHandlers(services, release),
    },
    (sender, name) => sender === referee || screenWindow.mayAsk(sender, name),
    whole,
  );

  app.setAboutPanelOptions({
    applicationName: 'Lanthorn',
    applicationVersion: app.getVersion(),
    copyright: 'An unofficial aid for referees. Icons by the artists of game-icons.net, CC BY 3.0.',
  });
  filesToOpen.deliverTo((paths) => {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
    publish({ kind: 'files', paths });
  });
  window.webContents.on('render-process-gone', () => (held ??= []));
  window.on('focus', () => void workspace.save());
  setInterval(() => void workspace.lookForArrivals(), LOOK_EVERY_MS).unref();
  guardQuitting(services);

  if (settings.problem !== null)
    publish({ kind: 'report', report: { title: 'The settings could not be read', lines: [settings.problem] } });
  begin((file) => (workspace.folder === null ? null : picturePath(workspace.folder, file)));
  await whole;
}
