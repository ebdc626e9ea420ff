import type { Campaign } from '../campaign/campaign';
import type { Character } from '../campaign/creature';

const REAR = Number.MAX_SAFE_INTEGER;

/** Everybody on the roster, front rank first. */
export function marchingOrder(characters: Campaign['characters']): Character[] {
  return Object.values(characters).sort((a, b) => (a.marchingPlace ?? REAR) - (b.marchingPlace ?? REAR));
}

/** Those who are here tonight, alive or not, in marching order. Hired help that does not fight is left out. */
export function presentParty(characters: Campaign['characters']): Character[] {
  return marchingOrder(characters).filter(({ present, hireling }) => present && hireling?.fights !== false);
}
