import type { Campaign } from '../campaign/campaign';
import type { Character } from '../campaign/creature';

/** Those who are here tonight, alive or not, in marching order. */
export function presentParty(characters: Campaign['characters']): Character[] {
  return Object.values(characters);
}
