import type { ItemLookup } from './items';
import { SUM } from './sums';
import { isConditional } from './treasure-lines';
import { readTypes } from './treasure-types';

const PLACE = '(?:in|inside|under|beneath|behind|on|among|at the|hidden|buried|sewn)';
/** Where coins lie, as in "310 gp behind the grate". */
const WHERE_COINS_LIE = new RegExp(String.raw`(?<=${SUM}),? ${PLACE} [^\d,;]+(?=[,;]|$)`, 'giu');
/** A last remark on where a thing is, as in "6 arrows, in a box". */
const LAST_REMARK = new RegExp(String.raw`, ${PLACE} [^\d,;]+$`, 'iu');
/** What is said about an enchanted thing, as in "a sword +1 that he uses as a poker". */
const CLAUSE = /(?<=\+\d),? (?:that|which) [^\d,;]+/gi;
const NOTHING = /^(?:none|nil|nothing\b.*|no treasure\b.*|empty|kept in party, .*)\.?$/i;

/** Cuts a key's words about treasure into lists of goods, and treasure types that are to be rolled. */
export function readWrittenTreasure(rules: ItemLookup, text: string): { lists: string[]; types: string[] } {
  const phrases = text
    .split(/[·•\n]/)
    .map((phrase) =>
      phrase.trim().replace(/\.$/, '').replace(WHERE_COINS_LIE, '').replace(LAST_REMARK, '').replace(CLAUSE, ''),
    )
    .filter((phrase) => phrase !== '' && !NOTHING.test(phrase));
  const namesTypes = (phrase: string): boolean => {
    const { types, unknown, lines = [] } = readTypes(phrase, rules.items);
    return (types.length > 0 || lines.some(isConditional)) && unknown.length === 0;
  };
  return { lists: phrases.filter((phrase) => !namesTypes(phrase)), types: phrases.filter(namesTypes) };
}
