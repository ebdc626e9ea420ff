import { z } from 'zod';

/** Ids are decimal numbers from one counter, so a table lists its records in the order they were made. */
export const id = z.string().regex(/^\d{1,9}$/);
export const name = z.string().trim().min(1, 'A name cannot be empty').max(200, 'A name has at most 200 characters');
export const prose = z.string().max(100_000, 'A text has at most 100,000 characters');
export const point = z.object({ x: z.number(), y: z.number() });
export const side = z.enum(['party', 'monsters']);

export type Id = string;
export type Side = z.infer<typeof side>;
