import type { Room } from '../model/campaign/adventure';

/** All that the players get of a room, on their window and in their handout. Either part may be empty. */
export function roomForPlayers({ playersName, readAloud }: Room): { title: string; text: string } {
  return { title: playersName, text: readAloud.trim() };
}
