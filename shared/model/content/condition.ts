import { z } from 'zod';
import { name } from '../fields';

export const conditionEntrySchema = z.object({ id: name, name });
