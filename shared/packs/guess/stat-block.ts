import type { Monster, SizeClass } from '../../model/content/monster';

const SIZES: readonly (readonly [RegExp, SizeClass])[] = [
  [/^t(?:iny)?\b/, 'tiny'],
  [/^s(?:mall)?\b/, 'small'],
  [/^(?:m|medium|man|human)\b/, 'medium'],
  [/^l(?:arge)?\b/, 'large'],
  [/^h(?:uge)?\b/, 'huge'],
  [/^(?:g|gigantic|gargantuan|colossal)\b/, 'gargantuan'],
];

/** Reads "Large, 9 ft tall" or "L". */
export function readSize(text = ''): SizeClass | undefined {
  return SIZES.find(([pattern]) => pattern.test(text.trim().toLowerCase()))?.[1];
}

const ALIGNMENTS: readonly (readonly [RegExp, string])[] = [
  [/\b(?:lawful|law|l[gne]?)\b/, 'lawful'],
  [/\b(?:neutral(?:ity)?|[lct]n|n[ge]?)\b/, 'neutral'],
  [/\b(?:chaotic|chaos|c[gne]?)\b/, 'chaotic'],
  [/\b(?:good|[lnc]g)\b/, 'good'],
  [/\b(?:evil|[lnc]e)\b/, 'evil'],
];

/** Reads "Chaotic evil", "Chaos" or "CE" as tags. */
export function readAlignment(text = ''): string[] {
  const words = text.toLowerCase().replace(/\bnon-?\w+|\bn\/a\b/g, '');
  return ALIGNMENTS.filter(([pattern]) => pattern.test(words)).map(([, tag]) => tag);
}

const MOST_FEET = 99_999;
/** A bare number under this counts tens of feet. */
const TENS_BELOW = 30;
/** Fewer feet than this, with no rate in brackets, are a round's move. */
const A_ROUND_BELOW = 60;

/** The number that goes with a way of moving: "fly 18", or "150' (50') flying". */
function numberFor(way: string, text: string): string | undefined {
  const after = new RegExp(`\\b(?:${way})[ :.]*(\\d+)`);
  const before = new RegExp(`(\\d+)[^\\d,;/(]{0,6}(?:\\(\\d+[^\\d)]{0,4}\\) ?)?\\(?\\b(?:${way})\\b`);
  const alone = new RegExp(`\\b(?:${way})\\b`);
  return (after.exec(text) ?? before.exec(text))?.[1] ?? (alone.test(text) ? /\d+/.exec(text)?.[0] : undefined);
}

/** Books give tens of feet ("9"), feet ("40'"), or feet a turn with feet a round in brackets ("120' (40')"). */
export function readSpeeds(movement = ''): Monster['speeds'] {
  const text = movement.toLowerCase();
  const [, first, unit, bracketed] = /(\d+) ?(['’′]|ft|feet)?(?: ?\((\d+))?/.exec(text) ?? [];
  if (first === undefined) return undefined;
  const statesBoth = Number(bracketed) * 3 === Number(first);
  const inTens = !statesBoth && !unit && Number(first) < TENS_BELOW;
  const feet = (number: string): number => Math.min(MOST_FEET, Number(number) * (inTens ? 10 : 1));
  const fly = numberFor('fl|fly|flying|flies|flight|glide|gliding', text);
  const swim = numberFor('sw|swim|swimming', text);
  return {
    usual: feet(first),
    ...(fly && { fly: feet(fly) }),
    ...(swim && { swim: feet(swim) }),
    ...(!statesBoth && !inTens && Number(first) < A_ROUND_BELOW && { perRound: true }),
  };
}

const CLASSES: readonly (readonly [RegExp, string])[] = [
  [/^(?:f|ftr|fighter)$/, 'fighter'],
  [/^(?:c|cl|cleric)$/, 'cleric'],
  [/^(?:m|mu|m-u|magic[- ]user|mage|wizard)$/, 'magic-user'],
  [/^(?:t|th|thief)$/, 'thief'],
  [/^(?:d|dwarf)$/, 'dwarf'],
  [/^(?:e|elf)$/, 'elf'],
  [/^(?:h|halfling)$/, 'halfling'],
];

const FIVE_SAVES = /^\s*D ?(\d\d?)\W+W ?(\d\d?)\W+P ?(\d\d?)\W+B ?(\d\d?)\W+S ?(\d\d?)[ (]*/i;

/** Reads "D12 W13 P14 B15 S16". */
export function readFiveSaves(saveAs = ''): number[] | undefined {
  return FIVE_SAVES.exec(saveAs)?.slice(1).map(Number);
}

/** Reads "F3", "Magic-user: 4", "cleric 5, thief 4" or "Normal human", who is a fighter of level 0. */
export function readSaveClasses(saveAs = ''): Monster['saveClasses'] {
  const parts = saveAs.replace(FIVE_SAVES, '').toLowerCase().split(',');
  const classes = parts.flatMap((part) => {
    if (/^\s*(?:n[hm]|normal (?:hu)?man)\b/.test(part)) return { classId: 'fighter', level: 0 };
    const [, word = '', level] = /^([a-z][a-z -]*?)[ :]*(\d{1,3})/.exec(part.trim()) ?? [];
    const classId = CLASSES.find(([pattern]) => pattern.test(word))?.[1];
    return classId ? { classId, level: Number(level) } : [];
  });
  return classes.length > 0 ? classes.slice(0, 9) : undefined;
}
