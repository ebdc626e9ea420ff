import type { Character } from '@shared/campaign/creature';
import { capitalised } from '@shared/words';

export function describeClass({ race, classId, level }: Character): string {
  return capitalised(`${race === 'human' ? '' : `${race} `}${classId} ${level}`);
}
