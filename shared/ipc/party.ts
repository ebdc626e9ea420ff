import { z } from 'zod';
import type { Character } from '../model/campaign/creature';
import type { RulesChoice } from '../model/campaign/rules-choice';
import { id } from '../model/fields';
import { paper, type Printable } from './fields';

export interface CharacterSheets extends Printable {
  readonly document: 'Characters';
  readonly campaignName: string;
  readonly playedBy: RulesChoice;
  /** Each starts a new page. */
  readonly characters: readonly Character[];
}

export const PARTY_REQUESTS = { exportCharacters: z.object({ ids: z.array(id).min(1), paper }) };

export interface PartyReplies {
  exportCharacters: string | null;
}
