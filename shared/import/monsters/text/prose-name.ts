import { singular } from '../fields/attack-list';
import { trimMarks } from '../tidy';
import { tidyName } from './surroundings';

export interface ProseName {
  readonly name: string;
  /** How many there are, as in "Grave Eels (4)" or "2d4 goblins". */
  readonly count?: string;
  /** Whether other words stand between the name and its numbers, so that it may be the wrong one. */
  readonly doubtful?: boolean;
}

const NUMBER = String.raw`\d+(?:[-–d]\d+)?(?:\+\d+)?`;
const NUMERAL = new RegExp(
  `^(?:${NUMBER}x?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty|dozen|several)$`,
  'i',
);
const ARTICLE = /^(?:an?|the|some|his|her|its|their|this|these|each|another)$/i;
const LINKING =
  /^(?:is|are|was|were|has|have|who|which|that|with|in|on|at|by|to|from|under|behind|near|here|and|or|will|named|called|(?:guard|lurk|wait|live|hide|sleep|stand|sit|lie|attack|dwell|nest|patrol|haunt)s)$/i;
const TRAILING_COUNT = new RegExp(String.raw` ?(?:[([]x? ?(${NUMBER})[)\]]| [x×] ?(\d+))$`, 'i');

export function singularName(name: string): string {
  if (/(?:ss|us|is|ops|folk)$/i.test(name)) return name;
  const irregular = name
    .replace(/(?<=l|ar)ves$|(?<=thie)ves$/i, 'f')
    .replace(/(?<=[mM])en$/, 'an')
    .replace(/(?<=harp|mumm|fl|jell|sentr|mercenar)ies$/i, 'y');
  return irregular === name ? singular(name) : irregular;
}

function finished(words: string, count: string | undefined): ProseName {
  const [head = '', ...rest] = tidyName(words).split(/(?= of |,)/);
  const name = [count && !/^(?:1|one)$/i.test(count) ? singularName(head) : head, ...rest].join('');
  return { name: name.charAt(0).toUpperCase() + name.slice(1), ...(count && /^\d/.test(count) && { count }) };
}

/** A heading is a name as it stands, unless it gives a count: "Skeletons (6)". */
export function nameInTitle(title: string): ProseName {
  const counted = TRAILING_COUNT.exec(title);
  return counted ? finished(title.slice(0, counted.index), counted[1] ?? counted[2]) : { name: title };
}

/** In a sentence, the name is the noun phrase nearest the numbers, unless a place has come between. */
function fromSentence(words: readonly string[], count: string | undefined): ProseName {
  const opens = words.map((word, i) => i < words.length - 1 && (NUMERAL.test(word) || ARTICLE.test(word)));
  const isPlace = (i: number): boolean =>
    /^the$/i.test(words[i] ?? '') && /^(?:in|on|at|under|behind|near|beside|of|\w+s|guard)$/.test(words[i - 1] ?? '');
  const titled = words.findLastIndex((word) => !/^\p{Lu}/u.test(word) || ARTICLE.test(word)) + 1;
  let opening = opens.findLastIndex((open, i) => open && !isPlace(i));
  if (opening < 0) opening = opens.lastIndexOf(true);
  if (titled < words.length && titled > opening + 1) return finished(words.slice(titled).join(' '), count);

  const start = opening >= 0 ? opening + 1 : words.findLastIndex((word) => LINKING.test(word)) + 1;
  const numeral = NUMERAL.test(words[opening] ?? '') ? words[opening] : undefined;
  const phrase: string[] = [];
  for (const word of words.slice(start, start + 5)) {
    if (phrase.length > 0 && LINKING.test(word)) break;
    phrase.push(trimMarks(word, ','));
    if (word.endsWith(',') || (numeral && /[^su']s$|men$/.test(word))) break;
  }
  const doubtful = opening < 0 || start + phrase.length < words.length;
  return { ...finished(phrase.join(' '), count ?? numeral), doubtful };
}

/** The name in the words that lead up to a one-line stat block. `bold` is the last bold phrase among them. */
export function nameBefore(lead: string, bold: string | undefined): ProseName {
  const trimmed = trimMarks(lead.slice(-300).replace(/\s+/g, ' '), ' ,;:.([–—-|=*_"');
  const counted = TRAILING_COUNT.exec(trimmed);
  const count = counted?.[1] ?? counted?.[2];
  const whole = trimmed.slice(0, counted?.index);
  const isNear = bold && whole.slice(-bold.length - 40).includes(bold.replace(TRAILING_COUNT, ''));
  const parts = (isNear ? bold.replace(TRAILING_COUNT, '') : whole).split(/(?<!\b(?:St|Mr|Dr))[.!?:;)\]]["”]? (?=\S)/);
  // A bracket or a description may follow the name: "Orc (chief)", "Orc: a big one".
  const clause = parts.findLast((part) => /\p{L}/u.test(part)) ?? '';
  const words = clause.replace(/^(?:and|or|plus) /, '').split(' ');
  const [first = '', ...rest] = words;
  const opened = rest.length > 0 && (NUMERAL.test(first) || /^(?:an?|the)$/i.test(first));
  const core = opened ? rest : words;
  const bare = core.join(' ').replace(/\(.*/, '').trim().split(' ');
  const isTitle = bare.every((word) => /^(?:[^\p{Ll}]|of$|the$|and$)/u.test(word));
  const isPhrase = bare.length <= 4 && !bare.some((word) => [LINKING, ARTICLE, NUMERAL].some((not) => not.test(word)));
  const isCaption =
    /^[^.!?]{1,60}: *$/.test(lead) && bare.length <= 5 && !bare.some((word) => /^(?:is|are|has|have)$/.test(word));
  if ((isTitle && bare.length <= 8) || isPhrase || isCaption) {
    // In "Orc: Zeal 3; AC 6" the nearest words are a field whose label is not known.
    const doubtful = /\p{L}: /u.test(whole) && / [+-]?\d+(?: \[\d+\]?)?$/.test(clause);
    return { ...finished(core.join(' '), count ?? (opened && NUMERAL.test(first) ? first : undefined)), doubtful };
  }
  return fromSentence(words, count);
}

/** The words between a name and its first label, if they hold any figure but how many there are. */
export function figuresAfter({ name, count = '' }: ProseName, lead: string): string {
  const at = lead.toLowerCase().lastIndexOf(name.toLowerCase());
  const after = at < 0 ? '' : lead.slice(at + name.length).replace(/^\p{L}*/u, '');
  return /\d/.test(after.replace(count, '')) ? trimMarks(after, ' ,;:.(–—-|') : '';
}
