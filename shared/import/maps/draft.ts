import { z } from 'zod';
import { InputError } from '../../base/errors';
import { grouped } from '../../base/words';
import { DRAWN_SQUARE } from '../../engine/map/grid';
import type { Point } from '../../geometry/shapes';
import { LONGEST_SIDE, type NewFeature } from '../../model/campaign/map';
import type { MapDraft } from '../../model/campaign/map-draft';

export interface MapProblem {
  readonly where: string;
  readonly message: string;
}

export interface MapReading {
  readonly format: string;
  readonly draft: MapDraft;
  readonly problems: MapProblem[];
}

/** Generators write numbers as numbers or as text. */
export const figure = z.union([z.number(), z.string().trim().min(1).transform(Number).pipe(z.number())]);
export const filePoint = z.object({ x: figure, y: figure });
export const list = z.array(z.unknown()).nullish();

/** The parts of a file that it cannot do without. */
export function required<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const { data, error } = schema.safeParse(value);
  if (error) throw new InputError(`its ${error.issues[0]?.path.join('.') ?? 'content'} is missing or damaged`);
  return data;
}

/** The entries of a list that can be read. Each of the others becomes a problem. */
export function readable<Item>(
  schema: z.ZodType<Item>,
  entries: readonly unknown[] | null | undefined,
  where: string,
  problems: MapProblem[],
): Item[] {
  return (entries ?? []).flatMap((entry, index) => {
    if (entry === null) return [];
    const { data, error } = schema.safeParse(entry);
    if (!error) return [data];
    problems.push({ where: `${where} ${index + 1}`, message: 'It is damaged, and was left out' });
    return [];
  });
}

/** The side of a square, for a map of so many that has no picture. */
export function squareFor(columns: number, rows: number): number {
  const longest = Math.ceil(Math.max(columns, rows));
  const size = [DRAWN_SQUARE, 32, 16].find((side) => side * longest <= LONGEST_SIDE);
  if (!size) throw new InputError(`it is ${grouped(longest)} squares long, and 1,024 is the most`);
  return size;
}

/** A door across the middle of a square, for someone who is going `east` or west, or else north or south. */
export function doorAcross({ x, y }: Point, east: boolean, size: number): Extract<NewFeature, { kind: 'door' }> {
  const [dx, dy] = east ? [0, size / 2] : [size / 2, 0];
  return { kind: 'door', from: { x: x - dx, y: y - dy }, to: { x: x + dx, y: y + dy }, depth: size };
}

/** A room's name, from the start of its notes. */
export function nameFrom(text: string, fallback: string): string {
  const [clause = ''] = text.trim().split(/[.,;(\n]/);
  const short = clause.length > 48 ? `${clause.slice(0, 48).replace(/\s+\S*$/, '')}…` : clause;
  return short.trim() || fallback;
}
