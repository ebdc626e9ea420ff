import { InputError } from '../../errors';

export const IMPORT_LIMITS = {
  bytes: 50 * 1024 * 1024,
  monsters: 50_000,
  lines: 3_000_000,
  depth: 64,
  problems: 1000,
} as const;

export function refuseTooMany(monsters: number): void {
  if (monsters > IMPORT_LIMITS.monsters) {
    throw new InputError('There are over 50,000 monsters here. Split them into smaller files.');
  }
}
