import { classIndexOf } from '../../../../engine/party/class-index';
import type { Character } from '../../../../model/campaign/creature';
import type { House } from '../../../api/game';

/** How many languages a character can learn besides those of its race: what Intelligence allows, within the race's limit. */
export function mostLanguages(house: House, character: Character): number {
  const index = classIndexOf(house);
  const { int = 0 } = character.abilities;
  const over = index.feature(character, 'languages-over');
  return Math.min(
    house.table('intelligence').number(int, 'languages'),
    index.feature(character, 'most-languages')?.value ?? Infinity,
    over ? Math.max(0, int - over.value) : Infinity,
  );
}
