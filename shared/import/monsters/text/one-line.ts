import { refuseTooMany } from '../../../base/limits';
import { isQualifier } from '../account/names';
import type { ParseResult, RawStatBlock } from '../entry';
import { diceWritten } from '../fields/dice';
import { tidyValue, trimMarks } from '../tidy';
import { strikeOut, type TextLine } from './lines';
import { figuresAfter, nameBefore, nameInTitle, type ProseName } from './prose-name';
import { fieldsOfRun, withoutLevel } from './run-fields';
import { isMonster, readRun, type StatRun } from './stat-run';
import { endOfStats, findName, proseAfter, proseBetween, tidyName } from './surroundings';

/** A run with its place among the lines: `first` up to, but not including, `end`. */
interface Placed {
  readonly run: StatRun;
  readonly named: ProseName;
  readonly first: number;
  readonly end: number;
  /** What stands between it and a name above. */
  readonly notes: string;
  /** A class and level between its name and its first label. */
  readonly lead: string;
  /** Any other figures that stand there. */
  readonly between: string;
  /** The rest of its paragraph. */
  readonly rest: string;
  /** The words on its lines that are of other monsters, or of none. */
  readonly unrelatedText: string;
  readonly inSentence: boolean;
}

const FORMAT = 'one-line stat blocks';
const MENTIONS_NUMBERS = /(?<![a-z])(?:a?ac|hd|hp|a\.c\.|h\.d\.|hit dic?e|armou?r class)(?![a-z])/i;
const MOST_WRAPPED = 10;
const WORD_START = /(?<![\p{L}\d])[\p{L}#]/gu;
/** "2 HD, AC 7" is turned round. */
const NUMBER_FIRST = /(?<=[,;(:] ?)(\d{1,2}(?:[+-]\d)?\*{0,3}) ?(?:HD|[Hh]it [Dd]ic?e)(?=[,;])/g;
const DICE_FIRST = /(?<=[,;] )(\d*d\d+(?:[+-]\d+)?) (?:dmg|damage)(?=[,;.)]|$)/g;
const COUNT_FIRST = /(?<=[,;] )(\d{1,2}) attacks?(?=[,;])/g;
/** Kinds that a book lists under one heading by a single word each, as "Red" under "Dragons". */
const KIND_OF_FAMILY =
  /^(?:dragons?, (?:black|blue|brass|bronze|copper|gold|green|red|silver|white)|giants?, (?:cloud|fire|frost|hill|stone|storm)|elementals?, (?:air|earth|fire|water))$/i;
/** Dashes that stand between fields, as in "2 HD – AC 7 – ML 8". */
const DASH_BEFORE_FIELD = / [-–—] (?=\d{1,2}(?:[+-]\d)? ?HD\b|(?:AC|HD|ML|MV) ?-?\d)/g;

/** Where a line has no gap at all, as in "AC6HD2" or "Imp:AC6". */
const LABEL_AFTER_FIGURE = /(?<=[\d\])*'’":])(?=(?:AC|HD|MV|ML|XP|THAC0|Dmg|Att|#AT)-?\d)/g;

/** Whether a line carries on the run above it, as when a PDF wraps it. */
function carriesOn(text: string, run: StatRun, line: TextLine, adjacent: boolean): boolean {
  if (line.heading > 0 || line.divider) return false;
  const seen = new Set(run.pairs.map(({ field }) => field));
  if (
    /\b(?:AC|HD|Armou?r(?: Class)?|Hit Dic?e|ARMOU?R CLASS|HIT DICE):? ?-?\d/.test(line.text) &&
    line.pairs[0]?.field !== 'specialAttacks' &&
    seen.has('hitDice') &&
    seen.has('armorClass')
  )
    return false;
  const opening = line.pairs[0]?.field;
  if (opening) return !seen.has(opening) || opening === 'other' || opening === 'specialAttacks';
  if (!adjacent || /^[> ]*(?:[-*+•]|\d+[.)]) +\D/.test(line.raw)) return false;
  const end = text.slice(-200);
  const unfinished =
    /(?:[,;/+×x-]|\b(?:or|and|[A-Z]{1,4}0?|hp|Att|Atk|Save|Move|Dam|Dmg))$/.test(end) ||
    end.lastIndexOf('(') > end.lastIndexOf(')');
  const moreFields = /[,;] (?:[A-Z#]{2,5}0?|Save|Move|Morale|Special)\b/.test(line.text);
  const endsInValue = /\b(?:AL|TT) [A-Z]{1,2}$/.test(end);
  return moreFields || (unfinished && !endsInValue) || /^[a-z(]/.test(line.text);
}

/** Reads a run, drawing in the lines below for as long as it goes on. */
function runFrom(lines: readonly TextLine[], passage: { text: string; end: number }, at: number): StatRun | null {
  let { text, end } = passage;
  // A line may break between the first label and its number.
  if (/^(?:AC|HD):?$/.test(text.slice(at, at + 4)) && lines[end]?.text) text += ` ${lines[end++]?.text ?? ''}`;
  let run = readRun(text, at);
  for (let wrapped = 0; run && !run.closed && wrapped < MOST_WRAPPED; wrapped++) {
    const next = lines[end]?.text === '' && !lines[end]?.divider ? end + 1 : end;
    const line = lines[next];
    if (!line?.text || !carriesOn(text, run, line, next === end)) break;
    text += `${line.pairs.length > 0 ? '\n' : ' '}${line.text}`;
    end = next + 1;
    run = readRun(text, at);
  }
  if (!run || !isMonster(run)) return null;
  Object.assign(passage, { text, end });
  return run;
}

function lastBold(raw: string, lead: string): string | undefined {
  const phrases = [...raw.slice(0, 3000).matchAll(/(\*\*|__)([^*_]{2,80})\1/g)];
  return phrases.map(([, , words = '']) => trimMarks(words, ' :.,')).findLast((words) => lead.includes(words));
}

/** Whether a line opens with a name whose first word is also a label: "Attack Dog: AC 7". */
function opensWithTitle({ raw, text }: TextLine): boolean {
  const mark = /^(?:\*\*|__)/.test(raw) ? '[:(]?' : '[:(]';
  const label = 'AC|HD|Armou?r Class|Hit Dice|ARMOU?R CLASS|HIT DICE';
  return (
    new RegExp(`^[A-Z][a-z]+ [A-Z][a-z]+[A-Za-z ]{0,30}?${mark} ?(?:${label})(?![A-Za-z])`).test(text) &&
    !/^\w+ (?:Class|Dice|Points)\b/.test(text)
  );
}

/** The runs that start on a line. One that opens its line is left to the labelled reader unless it is a long one. */
function runsOn(lines: readonly TextLine[], first: number, floor: number): Placed[] {
  const line = lines[first];
  if (!line || !MENTIONS_NUMBERS.test(line.text) || (line.pairs.length > 0 && line.text.includes('\t'))) return [];
  const above = first > floor ? lines[first - 1] : undefined;
  const opensLine = line.pairs.length > 0 && !opensWithTitle(line);
  if (opensLine && (readRun(line.text, 0)?.pairs.length ?? 0) < 3) return [];
  if (opensLine && above?.pairs.length) return [];

  const text = line.text
    .replace(LABEL_AFTER_FIGURE, ' ')
    .replace(DASH_BEFORE_FIELD, ', ')
    .replace(NUMBER_FIRST, 'HD $1')
    .replace(COUNT_FIRST, (all, count: string) => (/#AT|\bAtt?k?\b/.test(line.text) ? all : `#AT ${count}`))
    .replace(DICE_FIRST, 'Dmg $1');
  const passage = { text, end: first + 1 };
  const placed: Placed[] = [];
  let from = 0;
  for (let at = 0; at < passage.text.length; at++) {
    WORD_START.lastIndex = at;
    // From the middle of a surrogate pair, the search steps back.
    at = Math.max(at, WORD_START.exec(passage.text)?.index ?? passage.text.length);
    const run = runFrom(lines, passage, at);
    if (!run || opensWithName(passage.text, at, run)) continue;
    const { words: own, level } = withoutLevel(passage.text.slice(from, at));
    const wrapped = from === 0 && above && above.heading === 0 && /(?:[\p{Ll},(]|\d)$/u.test(above.text);
    const hasWords = /\p{L}/u.test(own) && !/^stat(?:s|istics| ?block)\W*$/i.test(own);
    const inSentence = /[([]\s*$/.test(own || (above?.text ?? ''));
    const title = hasWords || inSentence ? null : findName(lines, first, floor);
    const lead = wrapped && (inSentence || /^\p{Ll}/u.test(own)) ? `${above.text} ${own}` : own;
    const named = title ? nameInTitle(title.name) : nameBefore(lead, lastBold(line.raw, own));
    placed.push({
      run,
      named,
      between: inSentence ? '' : figuresAfter(named, own),
      first: title?.start ?? first,
      end: passage.end,
      notes: title ? proseBetween(lines, title.end, first) : '',
      lead: level,
      rest: '',
      unrelatedText: own,
      inSentence,
    });
    from = at = run.end;
  }
  const last = placed.at(-1);
  const rest = trimMarks(passage.text.slice(from), ' )],;\n').replace(/^\. ?/, '');
  if (last && !last.inSentence) placed.splice(-1, 1, { ...last, rest });
  return placed.map((one) => (one.inSentence || placed.length > 1 ? { ...one, unrelatedText: passage.text } : one));
}

/** "Attack Dog: AC 7" opens with a name, and "attack on sight: AC 7" with prose. */
function opensWithName(text: string, at: number, { pairs: [first] }: StatRun): boolean {
  if (!first || text.charAt(at + first.label.length) === ':' || /^[A-Z#]{2,3}$/.test(first.label)) return false;
  return !/^[-–−+]?[\d½]/.test(first.value) || first.value.endsWith(':');
}

/** "Lesser" under the heading "Elemental" is "Elemental, Lesser". */
function withFamily(name: string, lines: readonly TextLine[], first: number): string {
  const family = lines.slice(Math.max(0, first - 30), first).findLast(({ heading }) => heading > 0);
  if (!family) return name;
  const whole = `${tidyName(family.text.replace(/ \(.*/, ''))}, ${name}`;
  if (KIND_OF_FAMILY.test(whole)) return whole.replace('s, ', ', ');
  return isQualifier(name) ? whole : name;
}

function entryOf(placed: Placed, lines: readonly TextLine[], limit: number): RawStatBlock {
  const { run, named, first, end, notes, rest, unrelatedText } = placed;
  const { fields, asides, unread } = fieldsOfRun(run.pairs, placed.lead);
  if (named.count) fields.numberAppearing ??= tidyValue(named.count);
  const description = placed.inSentence ? '' : proseAfter(lines, end, limit, lines[first]?.heading ?? 0);
  const last = placed.inSentence ? end : endOfStats(lines, end, limit);
  if (diceWritten(rest).length > 0) unread.push(rest);
  if (placed.between) unread.push(placed.between);
  unread.push(...lines.slice(end, last).flatMap(({ text }) => text || []));
  const source = lines.slice(first, last).map(({ raw }) => raw.slice(0, 10_000));
  const name = fields.name ? tidyName(fields.name) : withFamily(named.name, lines, first);
  const message = 'Its name is picked from the sentence around the numbers. Check it.';
  return {
    name,
    where: `line ${first + 1}`,
    fields,
    places: {},
    notes: [asides.join('\n'), notes, rest, description].filter(Boolean).join('\n\n'),
    sourceText: source.join('\n'),
    unread,
    doubts: named.doubtful ? [{ field: 'name', message }] : [],
    unrelatedText,
    mayRecur: true,
  };
}

/** Finds stat blocks that run on in one line, alone or in the middle of prose. */
export function findOneLiners(lines: TextLine[]): ParseResult {
  const all: Placed[] = [];
  for (let i = 0; i < lines.length; i++) {
    for (const placed of runsOn(lines, i, all.at(-1)?.end ?? 0)) all.push(placed);
    i = Math.max(i, (all.at(-1)?.end ?? 0) - 1);
    refuseTooMany(all.length);
  }
  const entries = all.map((placed, i) => entryOf(placed, lines, all[i + 1]?.first ?? lines.length));
  for (const { first, end, inSentence } of all) strikeOut(lines, first, end, inSentence);
  return { format: FORMAT, entries, problems: [] };
}
