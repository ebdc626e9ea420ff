import { z } from 'zod';
import { name } from '../fields';

/** The limit of a race that has none. */
export const NO_LIMIT = 99;

export const raceSchema = z.object({ id: name, name });
