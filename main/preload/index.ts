import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { EVENT_CHANNEL, SERVED_CHANNEL } from '@shared/ipc/channels';
import type { AppEvent } from '@shared/ipc/contract';

/** Filled in by the build, from the contract. */
declare const REQUEST_NAMES: readonly string[];

const served = ipcRenderer.invoke(SERVED_CHANNEL);

contextBridge.exposeInMainWorld('lanthorn', {
  ...Object.fromEntries(
    REQUEST_NAMES.map((name) => [name, (request: unknown) => served.then(() => ipcRenderer.invoke(name, request))]),
  ),
  listen(listener: (event: AppEvent) => void): void {
    ipcRenderer.on(EVENT_CHANNEL, (_event, event: AppEvent) => listener(event));
  },
  pathOf: (file: File): string => webUtils.getPathForFile(file),
});
