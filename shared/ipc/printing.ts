import { z } from 'zod';
import type { Character } from '../campaign/creature';
import type { Encounter } from '../campaign/encounter';
import { id } from '../campaign/fields';
import type { RulesetId } from '../rules/registry';
import { paper, type Printable } from './fields';

export interface EncounterSheet extends Printable {
  readonly document: 'Encounters';
  readonly campaignName: string;
  readonly rulesetId: RulesetId;
  /** Each starts a new page. */
  readonly encounters: readonly Encounter[];
  readonly party: readonly Character[];
}

export const PRINT_REQUESTS = {
  exportEncounter: z.object({ id, paper }),
};

export interface PrintReplies {
  exportEncounter: string | null;
}
