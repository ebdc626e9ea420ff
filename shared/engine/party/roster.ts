import { mustExist } from '../../base/errors';
import type { Campaign } from '../../model/campaign/campaign';
import type { Character } from '../../model/campaign/creature';
import type { Id } from '../../model/fields';

const REAR = Number.MAX_SAFE_INTEGER;

export function characterOf({ characters }: Campaign, id: Id): Character {
  return mustExist(characters[id], 'character');
}

/** Everybody on the roster, front rank first. */
export function marchingOrder(characters: Campaign['characters']): Character[] {
  return Object.values(characters).sort((a, b) => (a.marchingPlace ?? REAR) - (b.marchingPlace ?? REAR));
}

/** The characters who are present, alive or dead, in marching order. Hirelings who do not fight are left out. */
export function presentParty(characters: Campaign['characters']): Character[] {
  return marchingOrder(characters).filter(({ present, hireling }) => present && hireling?.fights !== false);
}
