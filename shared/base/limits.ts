import { InputError } from './errors';

export const IMPORT_LIMITS = {
  bytes: 50 * 1024 * 1024,
  monsters: 50_000,
  files: 100_000,
  lines: 3_000_000,
  columns: 200,
  depth: 64,
  problems: 1000,
} as const;

/** Stops a whole import, where any other fault costs only the file that has it. */
export class LimitError extends InputError {}

export function refuseTooMany(monsters: number): void {
  if (monsters > IMPORT_LIMITS.monsters) {
    throw new LimitError('There are over 50,000 monsters here. Split them into smaller files.');
  }
}

export function refuseTooBig(bytes: number, what: string): void {
  if (bytes > IMPORT_LIMITS.bytes) throw new LimitError(`${what} is over 50 MB. Import it in smaller parts.`);
}

export function refuseTooDeep(depth: number, what: string): void {
  if (depth > IMPORT_LIMITS.depth) throw new LimitError(`${what} is nested over ${IMPORT_LIMITS.depth} levels deep.`);
}
