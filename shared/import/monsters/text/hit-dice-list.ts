import type { ParseResult, RawStatBlock } from '../entry';
import { tidyValue } from '../tidy';
import type { TextLine } from './lines';
import { tidyName } from './surroundings';

export const HIT_DICE_LIST = 'a list of hit dice';

const LISTED =
  /^(\p{Lu}[\p{L}' ,/-]{1,40}?)[ :,(–—-]{1,4}(?:HD:? ?(\d+(?:\+\d+| ?(?:-|to) ?\d+)?)|(\d+(?:[+-]\d+)?) ?HD\b)[ ):,;.–—-]*(.*)$/u;
/** Words that show a line to be a sentence of the rules: "Creatures of 4 HD or less". */
const NO_NAME =
  /\b(?:is|are|has|have|with|to|than|up|creatures|monsters)\b|\b(?:of|the|an?|any|all|each|at|for|over|under|max(?:imum)?|only)$/i;
const FEWEST_IN_PROSE = 3;

/** The lines that give only a name and hit dice, as for The Black Hack. Too loose a form to look for among others. */
export function findHitDiceList(lines: readonly TextLine[]): ParseResult {
  const entries = lines.flatMap(({ text, raw }, i): RawStatBlock[] => {
    const [, name, after, before, rest = ''] = LISTED.exec(text) ?? [];
    if (!name || name.split(' ').length > 4 || NO_NAME.test(name) || /^(?:or|of|and|per|worth)\b/i.test(rest))
      return [];
    const fields = { hitDice: after ?? before, specialAttacks: tidyValue(rest) };
    return [{ name: tidyName(name), where: `line ${i + 1}`, fields, places: {}, notes: '', sourceText: raw }];
  });
  return { format: HIT_DICE_LIST, entries, problems: [] };
}

/** Whether such lines are a list of monsters, and not a stray one or two in a page of prose. */
export function isList({ entries }: ParseResult, lines: readonly TextLine[]): boolean {
  return entries.length >= FEWEST_IN_PROSE || lines.filter(({ text }) => text !== '').length <= 3 * entries.length;
}

/** The same entries as problems, where there is too little to go on to make monsters of them. */
export function passedOver(entries: readonly RawStatBlock[]): ParseResult {
  const problems = entries.map(({ name, where }) => ({
    where,
    message: `${name} has only hit dice, and is left out. Give it an armour class.`,
  }));
  return { format: '', entries: [], problems };
}
