import { z } from 'zod';
import { spot } from '../model/campaign/map';
import { type Id, prose } from '../model/fields';
import { nothing, path } from './fields';

const switches = z.object({
  open: z.boolean(),
  /** Whether it looks where the referee does. Otherwise it frames whatever is in view. */
  follow: z.boolean(),
  frozen: z.boolean(),
  blackout: z.boolean(),
  /** The screen's diagonal, when a square is to be one inch on it. */
  screenInches: z.number().min(5, 'A screen is 5 to 200 inches').max(200, 'A screen is 5 to 200 inches').nullable(),
});

/** How the players' window is set. */
export interface PlayersState extends z.infer<typeof switches> {
  /** The title of the picture or text that covers the map. */
  readonly showing: string | null;
}

export const PLAYERS_AT_FIRST: PlayersState = {
  open: false,
  follow: false,
  frozen: false,
  blackout: false,
  screenInches: null,
  showing: null,
};

export const MAP_REQUESTS = {
  addMap: z.object({ path, forFight: z.boolean() }),
  isMap: z.object({ path: path.unwrap() }),
  setPlayers: switches.partial(),
  leadPlayers: z.object({
    mapId: z.string(),
    box: spot.extend({ width: z.number().positive(), height: z.number().positive() }),
  }),
  pingPlayers: spot,
  showText: z.object({ title: z.string().max(500), text: prose }),
  showPicture: z.object({ path }),
  stopShowing: nothing,
};

export interface MapReplies {
  addMap: { mapId: Id; problems: string[] } | null;
  isMap: boolean;
  setPlayers: PlayersState;
}

export interface MapEvent {
  kind: 'players';
  state: PlayersState;
}
