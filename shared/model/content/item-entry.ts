import { z } from 'zod';
import { name } from '../fields';

export const itemEntrySchema = z.object({ id: name, name });
