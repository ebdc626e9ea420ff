import { z } from 'zod';
import { name } from '../fields';

export const treasureSchema = z.object({ id: name, name });
