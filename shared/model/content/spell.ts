import { z } from 'zod';
import { name } from '../fields';

export const spellSchema = z.object({ id: name, name });
