import { InputError } from '../base/errors';
import { allTerms, boundsOf, type DiceExpression, formatDice, multiplied, plainDice } from './expression';
import { diceForRange } from './range';
import { DiceFault, readNotation } from './reader';

const DICE_LIMITS = { characters: 200, dice: 1000, sides: 10_000, total: 1e12 } as const;

/** Which die advantage keeps: the higher in most games, the lower where tests roll under a stat. */
export type Better = 'high' | 'low';

const RANGE = /^(\d+) ?(?:-|to) ?(\d+)(?: ?x ?(\d+))?$/;
/** A range that opens a sum or a bracket. After a plus it is one too, unless the sum has dice: `1d6+1-2` is `1d6-1`. */
const LEADING_RANGE = /(?<=^|\( ?)(\d+) ?(?:-|to) ?(\d+)(?! ?[\dd])/g;
const ANY_RANGE = /(?<=^|[(+x] ?)(\d+) ?(?:-|to) ?(\d+)(?!\d)/g;
const EDGE = /^(.*?) ?(?:with |at )?(dis)(?:adv(?:antage)?)?$|^(.*?) ?(?:with |at )?adv(?:antage)?$/;
/** Nearly all dice are written so, and are then within every limit. */
const PLAIN = /^([1-9]\d{0,2})?d([1-9]\d{0,3})([+-][1-9]\d{0,5})?$/;
/** Notation with no word, range or stray character in it. */
const BARE_NOTATION = /^[\d(]*d[\ddkhlx%*+()-]*$/;

function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[×*]/g, 'x')
    .replace(/(?<=\d),(?=\d{3}\b)/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

function withRangesAsDice(text: string): string {
  return text.replace(text.includes('d') ? LEADING_RANGE : ANY_RANGE, (written, min: string, max: string) =>
    Number(min) < Number(max) ? `(${formatDice(diceForRange(Number(min), Number(max)))})` : written,
  );
}

function read(text: string, better: Better): DiceExpression {
  const edge = /adv|dis/.test(text) ? EDGE.exec(text) : null;
  if (edge) {
    const { terms, constant } = read(edge[1] || edge[3] || 'd20', better);
    const [first, ...rest] = terms;
    if (first?.count !== 1) throw new DiceFault('advantage applies to a single die, as in "d20 adv"');
    const highest = (better === 'high') === (edge[2] === undefined);
    return { terms: [{ ...first, count: 2, keep: { count: 1, highest } }, ...rest], constant };
  }
  const range = RANGE.exec(text);
  if (!range) return readNotation(withRangesAsDice(text));
  const [min, max] = [Number(range[1]), Number(range[2])];
  if (min > max) throw new DiceFault('a range runs from low to high');
  return multiplied(diceForRange(min, max), Number(range[3] ?? 1));
}

/** Refuses what is too great, and drops dice that were multiplied by nought. */
function withinLimits(expression: DiceExpression): DiceExpression {
  const { terms, constant } = expression;
  let dice = 0;
  let mostSides = 0;
  let anyIdle = false;
  for (const { count, sides, factor } of allTerms(expression)) {
    dice += count;
    mostSides = Math.max(mostSides, sides);
    anyIdle ||= factor === 0;
  }
  if (dice > DICE_LIMITS.dice) throw new DiceFault('it has over 1,000 dice');
  if (mostSides > DICE_LIMITS.sides) throw new DiceFault('a die has over 10,000 sides');
  const { min, max } = boundsOf(expression);
  if (!(min >= -DICE_LIMITS.total && max <= DICE_LIMITS.total)) throw new DiceFault('its total is too large');
  return anyIdle ? { terms: terms.filter(({ factor }) => factor !== 0), constant } : expression;
}

/** Reads dice as referees write them, or throws an InputError that says what is wrong. */
export function parseDice(text: string, better: Better = 'high'): DiceExpression {
  const plain = PLAIN.exec(text);
  if (plain) return plainDice(Number(plain[1] ?? 1), Number(plain[2]), Number(plain[3] ?? 0));
  try {
    if (text.length > DICE_LIMITS.characters)
      throw new DiceFault(`it is over ${DICE_LIMITS.characters} characters long`);
    return withinLimits(BARE_NOTATION.test(text) ? readNotation(text) : read(tidy(text), better));
  } catch (error) {
    if (!(error instanceof DiceFault)) throw error;
    throw new InputError(`Cannot roll "${text.slice(0, 40)}": ${error.message}. Try 3d6+2, 2-8, 1d4x10 or d%.`);
  }
}

export function tryParseDice(text: string, better: Better = 'high'): DiceExpression | null {
  try {
    return parseDice(text, better);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}
