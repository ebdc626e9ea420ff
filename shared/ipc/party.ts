import { z } from 'zod';
import { id } from '../campaign/fields';
import { paper } from './fields';

export const PARTY_REQUESTS = { exportCharacters: z.object({ ids: z.array(id).min(1), paper }) };

export interface PartyReplies {
  exportCharacters: string | null;
}
