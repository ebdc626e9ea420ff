import { z } from 'zod';
import { name } from '../fields';

export const tableSchema = z.object({ id: name, name });
