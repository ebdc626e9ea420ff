import { EVENT_CHANNEL, REQUESTS_ARGUMENT } from '@shared/ipc/channels';
import type { AppEvent } from '@shared/ipc/contract';
import { contextBridge, ipcRenderer, webUtils } from 'electron';

const names =
  process.argv
    .find((argument) => argument.startsWith(REQUESTS_ARGUMENT))
    ?.slice(REQUESTS_ARGUMENT.length)
    .split(',') ?? [];

contextBridge.exposeInMainWorld('lanthorn', {
  ...Object.fromEntries(names.map((name) => [name, (request: unknown) => ipcRenderer.invoke(name, request)])),
  listen(listener: (event: AppEvent) => void): void {
    ipcRenderer.on(EVENT_CHANNEL, (_event, event: AppEvent) => listener(event));
  },
  pathOf: (file: File): string => webUtils.getPathForFile(file),
});
