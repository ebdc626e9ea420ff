import { z } from 'zod';
import type { Id } from '../campaign/fields';
import { path } from './fields';

export const MAP_REQUESTS = {
  addMap: z.object({ path, forFight: z.boolean() }),
};

export interface MapReplies {
  addMap: Id | null;
}

export type MapEvent = never;
