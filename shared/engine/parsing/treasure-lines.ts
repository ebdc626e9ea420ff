import { boundsOf } from '../../dice/expression';
import { tryParseDice } from '../../dice/parse';
import { nameKeyOf } from '../../packs/item-entries';
import type { ItemRules } from '../../rules/api/items';

/** So many coins, or so many rolls on a treasure table. */
export interface WrittenFind {
  readonly dice: string;
  /** The name of the coin, or the id of the table. */
  readonly of: string;
  readonly isCoin: boolean;
}

/** A part of a treasure line, such as "2 magic items and 1 potion (15%)" or "2d4 gp per creature". */
export interface WrittenLine {
  readonly text: string;
  readonly finds: readonly WrittenFind[];
  /** In percent. One roll decides all of its finds. */
  readonly chance: number | undefined;
  readonly perCreature: boolean;
  /** How many times it is rolled, as in "2d4 gp for each of 12". */
  readonly times: number;
}

const BREAK = /(\s*(?:;|,(?!\d{3}(?!\d)))\s*)/;
const LINE = /^(.+?)(?: (per creature)| for each of (\d{1,4}))?(?: ?\((\d{1,3}) ?%(?: chance)?\))?\.?$/i;
const FIND = /^(?:([\d(d][\dd%+\-–×x*(), ]*?)(?: |(?<=\d)))?(\p{L}[\p{L} ]*)$/iu;

function readFind(text: string, { coins, treasureTables }: ItemRules): WrittenFind | undefined {
  const [, count = '1', words = ''] = FIND.exec(text) ?? [];
  const dice = count.replace(/[, ]/g, '');
  const key = nameKeyOf(words);
  const coin = coins.find(({ name, short }) => [name, short, `${name}pieces`].includes(key));
  const table = treasureTables.find(({ name, aliases = [] }) =>
    [name, ...aliases].map(nameKeyOf).some((each) => each === key || each === `${key}s`),
  );
  const of = coin?.name ?? table?.id;
  const parsed = of === undefined ? null : tryParseDice(dice);
  return of !== undefined && parsed && boundsOf(parsed).max > 0 ? { dice, of, isCoin: coin !== undefined } : undefined;
}

function readLine(text: string, rules: ItemRules): WrittenLine | undefined {
  const [, body = '', perCreature, times = '1', chance] = LINE.exec(text) ?? [];
  const parts = body.split(/ (?:and|plus|\+) /i);
  const finds = parts.flatMap((part) => readFind(part, rules) ?? []);
  if (finds.length < parts.length) return undefined;
  const percent = chance === undefined ? undefined : Number(chance);
  return { text, finds, chance: percent, perCreature: perCreature !== undefined, times: Number(times) };
}

/** Whether a line says more than a list of goods can. */
export function isConditional({ chance, perCreature, times }: WrittenLine): boolean {
  return chance !== undefined || perCreature || times !== 1;
}

/** Takes the `wanted` parts out of a treasure line, and leaves the rest as it was written. */
export function takeLines(
  text: string,
  rules: ItemRules,
  wanted: (line: WrittenLine) => boolean = isConditional,
): { lines: WrittenLine[]; rest: string } {
  const pieces = text.split(BREAK);
  const lines: WrittenLine[] = [];
  let rest = '';
  for (let at = 0; at < pieces.length; at += 2) {
    const piece = pieces[at] ?? '';
    const line = readLine(piece.trim().replace(/\s+/g, ' '), rules);
    if (line && wanted(line)) lines.push(line);
    else rest += (rest ? (pieces[at - 1] ?? '') : '') + piece;
  }
  return { lines, rest };
}

/** Turns what one creature carries into what `count` of them do. */
export function forEachOf(text: string, count: number): string {
  return count > 1 ? text.replace(/\bper creature\b/gi, `for each of ${count}`) : text;
}
