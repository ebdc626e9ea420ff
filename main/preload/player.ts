import { contextBridge, ipcRenderer } from 'electron';
import { PLAYERS_CHANNEL } from '@shared/player-view/channel';
import type { PlayerMessage } from '@shared/player-view/view';

contextBridge.exposeInMainWorld('players', {
  listen(listener: (message: PlayerMessage) => void): void {
    ipcRenderer.on(PLAYERS_CHANNEL, (_event, message: PlayerMessage) => listener(message));
  },
});
