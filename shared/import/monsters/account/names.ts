import { plainMeaning } from '../keys';
import { labelAt } from '../labels';

const SIZES = 'tiny|small|medium|large|huge|gargantuan|gigantic|colossal|man-sized|medium-sized?';
const KINDS =
  'aberration|animal|beast|bug|celestial|construct|demi-human|dragon|elemental|fairy|fey|fiend|fungus|giant|' +
  'humanoid|monster|monstrosity|mortal|ooze|plant|undead|vermin|outsider';
const ALIGNMENTS = 'lawful|law|neutral|chaotic|chaos|good|evil|unaligned|any alignment|any';
const SUBTITLE = new RegExp(
  `^(?:(?:${SIZES})(?:[ /]+(?:or|to|${SIZES}))*,? [\\p{L} ()-]{3,40}|(?:${KINDS}))(?:[,;—–]| -|\\.) ?(?:.*\\W)?(?:${ALIGNMENTS})\\b|` +
    `^(?:${SIZES}) (?:${KINDS})(?: \\(.*\\))?$|^(?:${ALIGNMENTS})(?: (?:${ALIGNMENTS}))?(?: (?:${SIZES}) .*)?$`,
  'iu',
);
const HEADING =
  /^(?:(?:new |wandering )?(?:monster|creature|encounter)s?|bestiary|contents|examples?|statistics|description|variants?|(?:chapter|appendix|page|table|room|area|level)\b[ \d.:-]*(?:\b[a-z]\b.*|\d.*)?)$/i;

/** Whether a line tells a monster's size, kind or alignment, as the line below its name does: "Large beast, neutral". */
export function isSubtitle(text: string): boolean {
  return text.length < 120 && SUBTITLE.test(text);
}

/** Whether a line below a title describes it, and is not a name under a heading: "Undead", "The terror of the fens". */
export function isEpithet(text: string): boolean {
  const isKind = new RegExp(`^(?:${KINDS})$`, 'i').test(text) && !/dragon|giant|elemental|ooze|fungus/i.test(text);
  return isKind || /^(?:An?|The) \p{Ll}+ \p{Ll}|^\p{Lu}\p{Ll}+(?:,? \p{Ll}+){3}/u.test(text);
}

/** Whether a word only tells one sort of a monster from another, as "Lesser" does. */
export function isQualifier(name: string): boolean {
  return new RegExp(
    `^(?:${SIZES}|lesser|greater|intermediate|giant|normal|common|young|adult|old|male|female)$`,
    'i',
  ).test(name);
}

/** What a name looks like, when it does not look like a name. */
export function nameLooksLike(name: string): string | undefined {
  const label = /^([^:]{1,30}):/.exec(name)?.[1];
  if (isSubtitle(name) && !/^\w+ (?:dragon|giant|elemental|ooze|fungus)\b[^,]*$/i.test(name)) return 'a subtitle';
  if (HEADING.test(name) || /^(?:monster|creature)s\//i.test(name)) return 'a heading';
  if (isQualifier(name) && !/^(?:giant|medium)$/i.test(name)) return 'only a part of one';
  if (/\p{Ll}\p{Lu}/u.test(name) && /(\p{Lu}\p{Ll}{2,}).*\1/u.test(name)) return 'two names run together';
  if (plainMeaning(label ?? name) && /^(?:[\p{L} ./#%]+)(?::|$)/u.test(name) && (label ?? name.length < 5))
    return 'a field';
  if (/^:? ?[+-]?\d/.test(name.slice(labelAt(name, 0)?.end ?? name.length)) && !/^type/i.test(name)) return 'a field';
  if (/\b(?:AC|HD|hp|ML|MV|XP|THAC0):? ?-?\d|\b\d+d\d|\d%/.test(name) || !/\p{L}/u.test(name)) return 'a field';
  if (/\d \[\d+\]/.test(name)) return 'a field';
  if (/^(["'`]).*\1,?$|[{}<>=|]|\\/.test(name)) return 'code';
  const words = name.replace(/\(.*\)/, '').split(' ');
  const isSentence =
    /^(?:for example|for instance|e\.g|note|see|if|when)\b/i.test(name) ||
    words.length > 8 ||
    (words.length > 3 && /[.!?,]$| (?:is|are|has|have|can|will|may) /.test(name));
  return isSentence ? 'part of a sentence' : undefined;
}
