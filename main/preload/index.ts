import { EVENT_CHANNEL, REQUEST_NAMES } from '@shared/ipc/channels';
import type { AppEvent } from '@shared/ipc/contract';
import { contextBridge, ipcRenderer, webUtils } from 'electron';

contextBridge.exposeInMainWorld('lanthorn', {
  ...Object.fromEntries(REQUEST_NAMES.map((name) => [name, (request: unknown) => ipcRenderer.invoke(name, request)])),
  listen(listener: (event: AppEvent) => void): void {
    ipcRenderer.on(EVENT_CHANNEL, (_event, event: AppEvent) => listener(event));
  },
  pathOf: (file: File): string => webUtils.getPathForFile(file),
});
