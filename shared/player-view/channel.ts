// In a file of its own, since no two preloads may import the same one.
export const PLAYERS_CHANNEL = 'players';
