import { counted } from '@shared/base/words';

export function describeSize({ count, entryCount = 0 }: { count: number; entryCount?: number }): string {
  if (entryCount === 0) return count === 0 ? 'Empty' : counted(count, 'monster');
  return count === 0
    ? counted(entryCount, 'entry')
    : `${counted(count, 'monster')}, ${counted(entryCount, 'other entry')}`;
}
