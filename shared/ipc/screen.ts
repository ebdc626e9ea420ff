import { z } from 'zod';
import { leafId } from '../model/campaign/panels';
import type { Id } from '../model/fields';
import { nothing } from './fields';

export const SCREEN_REQUESTS = {
  openScreenWindow: nothing,
  /** Asks for a picture's file, and puts it on a leaf. */
  pinPicture: z.object({ leafId }),
};

export interface ScreenReplies {
  /** The new panel, or null when the dialog is cancelled. */
  pinPicture: Id | null;
}
