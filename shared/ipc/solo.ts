import { z } from 'zod';
import type { Adventure } from '../model/content/solo-adventure';

export const SOLO_REQUESTS = {
  /** Opens the solo game that was played last, or begins one. */
  openSoloGame: z.undefined(),
  /** For a group's campaign that holds solo adventures: carries on with them in a copy. */
  copyAsSoloGame: z.undefined(),
  exportAdventure: z.undefined(),
  readAdventure: z.undefined(),
};

/** Each is null when its dialog is cancelled. */
export interface SoloReplies {
  exportAdventure: string | null;
  readAdventure: Adventure | null;
}
