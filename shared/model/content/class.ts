import { z } from 'zod';
import { name } from '../fields';

export const classSchema = z.object({ id: name, name });
