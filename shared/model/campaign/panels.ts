import { z } from 'zod';
import { monsterSchema } from '../content/monster';
import { name, prose } from '../fields';

export const panelContentSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('table'), tableId: name }),
  z.object({ kind: z.literal('notes'), text: prose }),
  z.object({ kind: z.literal('monster'), monster: monsterSchema }),
  z.object({ kind: z.enum(['party', 'dice', 'coming-up', 'exploring']) }),
]);

export type PanelContent = z.infer<typeof panelContentSchema>;
