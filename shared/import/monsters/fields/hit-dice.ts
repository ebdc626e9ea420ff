import { boundsOf } from '../../../dice/expression';
import { tryParseDice } from '../../../dice/parse';
import type { HitDice } from '../../../model/content/monster';
import { splitOutsideBrackets } from '../tidy';
import { undoDate } from './dates';
import { leadingDice } from './dice';
import type { FieldResult } from './reading';

export interface HitDiceReading extends FieldResult {
  readonly hitDice: HitDice;
  readonly hitPoints?: string;
  readonly attackBonus?: number;
  /** Whether the source gave only hit points, from which the count was worked out. */
  readonly estimated?: boolean;
}

const HIT_POINTS = /^(?:hp|h\.p\.|hit ?points?|hit pts?|points?)\.?$/i;
const MEAN_OF_D8 = 4.5;
const MOST_SIZES = 20;

/** The hit dice of a creature whose source gives only hit points. */
export function hitDiceForPoints(hitPoints: string): HitDiceReading | null {
  const dice = tryParseDice(hitPoints);
  if (!dice) return null;
  const { min, max } = boundsOf(dice);
  if (max < 1) return null;
  const [, rolled, bonus = 0] = /^(\d+)d(?:6|8|10|12)([+-]\d+)?$/.exec(hitPoints) ?? [];
  // "2d8" is two hit dice, where the "2d4" of a small creature is a range of hit points.
  if (rolled && max > 7 && Number(rolled) <= 1000 && Math.abs(Number(bonus)) <= 1000)
    return { hitDice: { count: Number(rolled), bonus: Number(bonus) }, hitPoints };
  const whole = Math.max(1, Math.round((min + max) / 2 / MEAN_OF_D8));
  const count = max === 1 ? 0.125 : max === 2 ? 0.25 : max <= 6 ? 0.5 : whole;
  const reading = { hitDice: { count, bonus: min === 1 && max === 7 ? -1 : 0 }, hitPoints, estimated: true };
  // The books give the smallest creatures hit points in place of hit dice.
  if (max <= 2 || (min < max && max <= 8)) return reading;
  return {
    ...reading,
    guess: `gives only hit points, so the hit dice are guessed to be ${count === 0.5 ? '½' : count}`,
  };
}

function readFigure(text: string): HitDiceReading | null {
  const points = leadingDice(text);
  if (points && HIT_POINTS.test(points.rest) && !/^\d+ ?\+/.test(text)) return hitDiceForPoints(points.dice);

  const bare = text.replace(/ ?(?:hd|hit di(?:c?e)|hp|hit points?)\.?$/i, '').replace(/^half$|^1?d8 ?\/ ?2$/i, '1/2');
  const fraction = /^(?:(\d+) )?([13]) ?\/ ?([23468])$/.exec(bare);
  if (fraction) {
    const count = Number(fraction[1] ?? 0) + Number(fraction[2]) / Number(fraction[3]);
    return { hitDice: { count, bonus: 0 } };
  }
  const [, count, added] = /^(\d+)(?:d8| ?hd)? ?\+ ?(\d+ ?- ?\d+|\d*d\d+(?: ?[+-] ?\d+)?)$/i.exec(bare) ?? [];
  if (added) {
    const extra = leadingDice(added)?.dice ?? '';
    const dice = tryParseDice(extra);
    return dice && { hitDice: { count: Number(count), bonus: boundsOf(dice).min }, hitPoints: `${count}d8+${extra}` };
  }
  const least = /^(.*\d) ?(?:\+|(?:or|and) (?:more|greater|higher|up))$|^(?:at least|usually|about) (\d.*)/i.exec(bare);
  const open = least && readFigure(least[1] ?? least[2] ?? '');
  if (open) return { ...open, guess: `is read as ${least[1] ?? least[2]}` };
  const plain = /^(\d+(?:[.,]\d{1,3})?|\.\d+|(?=d))(?: ?d(\d+))?(?: ?([+-]) ?(\d+))?$/i.exec(bare);
  if (!plain) return null;
  const [, written = '', sides = '8', sign = '+', amount = '0'] = plain;
  const hitDice = { count: Number(written.replace(',', '.') || 1), bonus: Number(sign + amount) + 0 };
  if (sides === '8') return sign === '-' && Number(amount) > Math.max(hitDice.count, 1) ? null : { hitDice };
  if (!points) return null;
  return hitDice.count === 1 && Number(sides) <= 4
    ? hitDiceForPoints(points.dice)
    : { hitDice, hitPoints: points.dice };
}

/** Some books print the average hit points as a convenience; such a monster still rolls its own. */
export function isAverage(hitPoints: string, { count, bonus }: HitDice): boolean {
  return Math.abs(Number(hitPoints) - (count * MEAN_OF_D8 + bonus)) < 1;
}

/** Reads one size: `½`, `1-1`, `3+1**`, `6d8+1`, `1d4 hp`, `12 (+10)`, `2+2* (11hp)`. */
export function readHitDice(written: string): HitDiceReading | null {
  // In "12 (+1d6 hp)" the brackets hold a part of the figure.
  const text = written.replace(/^(\d+) ?\((\+ ?\d*d\d[^()]*)\)/, '$1 $2');
  const asides = [...text.matchAll(/[([]([^()[\]]*)[)\]]/g)].map(([, aside = '']) => aside.trim());
  const [figure = '', ...remarks] = undoDate(text, true)
    .replace(/[([][^()[\]]*[)\]]|[*†]/g, '')
    .split(/[,;] (?=\p{L})| (?=see |each|plus |per )/iu);
  const read = readFigure(
    figure
      .replace(/ +/g, ' ')
      .replace(/[.,;] ?$/, '')
      .trim(),
  );
  if (!read || !(read.hitDice.count > 0 && read.hitDice.count <= 1000) || Math.abs(read.hitDice.bonus) > 1000)
    return null;

  const stars = Math.min(9, text.split('*').length - 1);
  let reading = { ...read, hitDice: stars ? { ...read.hitDice, stars } : read.hitDice };
  for (const aside of asides) {
    const points = leadingDice(aside.replace(/^hp:? ?(.*)/i, '$1 hp'));
    const bonus = /^(?:ab:? ?)?(\+ ?\d{1,2})$/i.exec(aside)?.[1];
    const perDie = /^(\d{1,2}) ?(?:hp|hit points?) ?(?:per|\/) ?(?:hd|hit die|die|head)$/i.exec(aside)?.[1];
    if (bonus) reading = { ...reading, attackBonus: Number(bonus.slice(1)) };
    else if (perDie) reading = { ...reading, hitPoints: String(Math.ceil(Number(perDie) * read.hitDice.count)) };
    else if (points && (HIT_POINTS.test(points.rest) || (points.rest === '' && points.dice.includes('d')))) {
      if (!isAverage(points.dice, read.hitDice)) reading = { ...reading, hitPoints: points.dice };
    } else if (!isAverage(aside, read.hitDice)) remarks.push(aside);
  }
  return { ...reading, rest: remarks.join(', ') };
}

function sizesInRange(text: string): string[] | null {
  const range = /^(\d+)(\+\d+)?(\**) ?(?:to|-) ?(\d+)(\+\d+)?(\**)(?: ?(?:hd|hit dice))?(?: ?\(.*\))?$/i.exec(text);
  if (!range) return null;
  const [, from, bonus = '', stars = '', to, lastBonus = bonus, lastStars = ''] = range;
  const [low, high] = [Number(from), Number(to)];
  if (low >= high) return null;
  const between = high - low < MOST_SIZES ? Array.from({ length: high - low - 1 }, (_, i) => low + i + 1) : [];
  // In "2+2 to 5+5" the bonus climbs with the dice.
  const climbs = bonus === `+${low}` && lastBonus === `+${high}`;
  const smaller = [low, ...between].map((count) => `${count}${climbs ? `+${count}` : bonus}${stars || lastStars}`);
  return [...smaller, `${high}${lastBonus}${lastStars || stars}`];
}

/** The sizes in `1, 2 or 3`, `5 to 12` or `3/4/5`, each as `readHitDice` takes it, in the source's order. */
export function splitSizes(text: string): string[] {
  const slashed = /^\d[\d+*]*(?: ?\/ ?\d[\d+*]*)+/.test(text) && !/^[13] ?\/ ?[23468](?!\d| ?\/)/.test(text);
  const parts = splitOutsideBrackets(text, slashed ? /\// : /(?:[,;]|\bor\b)(?!5\b(?<=^0,5))/);
  const sizes = parts.slice(0, MOST_SIZES + 1).flatMap((part) => sizesInRange(part) ?? [part]);
  return sizes.length > 1 && sizes.length <= MOST_SIZES && sizes.every(readHitDice) ? sizes : [text];
}
