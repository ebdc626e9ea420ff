import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron';
import { capitalised } from '@shared/base/words';
import { type MenuAction, PLACES, type Preferences, type Recent } from '@shared/ipc/contract';
import { PAPERS } from '@shared/ipc/fields';

interface MenuState {
  readonly isOpen: boolean;
  readonly recent: readonly Recent[];
  readonly preferences: Preferences;
}

/** Every item hands its action to the window, which does it just as its own buttons would. */
export function setMenu({ isOpen, recent, preferences }: MenuState, act: (action: MenuAction) => void): void {
  const item = (label: string, action: MenuAction, accelerator?: string, enabled = isOpen): Item => ({
    label,
    accelerator,
    enabled,
    // The window listens for these keys itself, so they work the same whether or not the menu bar has them.
    registerAccelerator: false,
    click: () => act(action),
  });
  const choice = (label: string, checked: boolean, prefer: Partial<Preferences>): Item => ({
    label,
    type: 'radio',
    checked,
    click: () => act({ prefer }),
  });
  const line: Item = { type: 'separator' };
  const isMac = process.platform === 'darwin';

  const file: Item[] = [
    item('New Campaign…', 'new', 'CmdOrCtrl+N', true),
    item('Open Campaign…', 'open', 'CmdOrCtrl+O', true),
    {
      label: 'Open Recent',
      enabled: recent.length > 0,
      submenu: recent.map(({ name, folder }) => item(name.replaceAll('&', '&&'), { open: folder }, undefined, true)),
    },
    line,
    item('Rename Campaign…', 'rename'),
    item('Duplicate Campaign', 'duplicate'),
    item('Show Campaign Folder', 'show-folder'),
    item('Where Campaigns Are Kept…', 'campaigns-folder', undefined, true),
    item('Close Campaign', 'close'),
    line,
    item('Backups…', 'backups'),
    item('Save Elsewhere…', 'save-elsewhere'),
    item('Export Campaign…', 'export-campaign'),
    item('Import Campaign…', 'import-campaign', undefined, true),
    line,
    item('Import Monsters or a Pack…', 'import', 'CmdOrCtrl+I'),
    item('Paste Stat Blocks…', 'paste'),
    item('Add a Map…', 'add-map'),
    item('Export Encounter as PDF…', 'export', 'CmdOrCtrl+P'),
    item('Print Booklet, Cards or Handout…', 'print'),
    { label: 'Paper Size', submenu: PAPERS.map((paper) => choice(paper, preferences.paper === paper, { paper })) },
    ...(isMac ? [] : [line, { role: 'quit' } as const]),
  ];
  const edit: Item[] = [
    item('Undo', 'undo', 'CmdOrCtrl+Z', true),
    item('Redo', 'redo', 'CmdOrCtrl+Shift+Z', true),
    line,
    ...(['cut', 'copy', 'paste', 'selectAll'] as const).map((role) => ({ role })),
    line,
    item('Find or Roll…', 'find', 'CmdOrCtrl+K'),
  ];
  const view: Item[] = [
    ...PLACES.map((place, index) => item(place, place, `CmdOrCtrl+${index + 1}`)),
    line,
    ...(['dark', 'light'] as const).map((theme) =>
      choice(`${capitalised(theme)} Theme`, preferences.theme === theme, { theme }),
    ),
    line,
    ...(['zoomIn', 'zoomOut', 'resetZoom', 'togglefullscreen'] as const).map((role) => ({ role })),
    ...(app.isPackaged ? [] : [{ role: 'toggleDevTools' } as const]),
  ];

  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(isMac ? [{ role: 'appMenu' } as const] : []),
      { label: '&File', submenu: file },
      { label: '&Edit', submenu: edit },
      { label: '&View', submenu: view },
      {
        label: '&Help',
        submenu: [item('Keys', 'keys', undefined, true), item('About Lanthorn', 'about', undefined, true)],
      },
    ]),
  );
}
