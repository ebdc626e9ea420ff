import { z } from 'zod';
import { name } from '../campaign/fields';

/** The rest of a character's sheet. */
export const SHEET_FIELDS = {
  /** Lower case: "lawful good". */
  alignment: z.string().max(40).default(''),
  /** Spell ids. A spell prepared twice is listed twice, and `cast` lists those used since the last rest. */
  spells: z
    .object({ known: z.array(name), prepared: z.array(name), cast: z.array(name) })
    .default({ known: [], prepared: [], cast: [] }),
};

/** The party's part of a campaign. */
export const PARTY_FIELDS = {};
