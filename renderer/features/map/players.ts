import { create } from 'zustand';
import { PLAYERS_AT_FIRST, type PlayersState } from '@shared/ipc/maps';
import { request } from '../../state/requests';

/** A copy of how main has the players' window set. */
export const usePlayers = create<PlayersState>(() => PLAYERS_AT_FIRST);

window.lanthorn.listen((event) => {
  if (event.kind === 'players') usePlayers.setState(event.state);
});

export function setPlayers(changes: Partial<Omit<PlayersState, 'showing'>>): void {
  void request(window.lanthorn.setPlayers(changes));
}

/** Covers the players' map with words to read, and opens their window if it is shut. */
export function showToPlayers({ title, text }: { title: string; text: string }): void {
  void request(window.lanthorn.showText({ title, text }));
}
