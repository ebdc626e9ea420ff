import type { Monster } from '../../monster';
import { splitOutsideBrackets, tidyValue } from '../tidy';

const NAMED_ABILITY = /^(?:[-*•] )?(\p{Lu}[^:.\n]{2,40}): (.{3,1500})$/gmu;
/** Lines of the notes that have the look of an ability, but speak of something else. */
const NO_ABILITY = /^(?:all sizes|source|diet|habitat|lair|treasure|leader|chief|queen|king|guard|mount|pet|variant)/i;
const MOST_ABILITIES = 60;

/**
 * What a monster's source says that it can do, an ability at a time: its special attacks and defences, and the
 * "Name: words" lines of its notes. Free description is left alone, since it may speak of other creatures.
 */
export function abilitiesOf({ specialAttacks, specialDefenses, armorClass, notes = '' }: Monster): string[] {
  const named = [...notes.matchAll(NAMED_ABILITY)].filter(([, name = '']) => !NO_ABILITY.test(name));
  const listed = [specialAttacks, specialDefenses, armorClass?.note].flatMap((text = '') =>
    // "Immune to sleep, charm and hold" is one ability, however many commas it has.
    splitOutsideBrackets(text, /;|\. (?=\S)/).flatMap((part) =>
      /immun|unaffected|only|resists/i.test(part) ? part : splitOutsideBrackets(part, /,/),
    ),
  );
  return [...named.map(([, name, words]) => `${name}: ${words}`), ...listed]
    .slice(0, MOST_ABILITIES)
    .map((ability) => tidyValue(ability).toLowerCase());
}
