import { isRecord } from '../base/is-record';
import { perRecord } from '../base/memo';
import type { FieldPath } from '../base/schema-parts';
import { didYouMean } from '../base/unknown-keys';
import { quote } from '../base/words';
import { idsByWord } from '../model/content/aliases';
import type { Content } from '../model/content/content';
import type { Power } from '../model/content/effect';
import { spellKeyOf } from '../model/content/spell';
import { RULESET_IDS } from '../model/ruleset-ids';
import { bundledPack } from './bundled';
import { guessPowerFields } from './guess/power';

// The conditions and tags that monsters, spells and items speak of. Rules know each by its id alone, so an alias is
// replaced as it comes in.

/** How a word is used at its place in an entry. */
type Use = 'gives condition' | 'names condition' | 'matches tag' | 'effect’s tag' | 'own tag';

interface Mention {
  readonly word: string;
  readonly use: Use;
  readonly path: FieldPath;
  /** For a condition: whether it needs no declaration, since it says what it does or is only a reminder. */
  readonly standsAlone: boolean;
}

const GIVERS: readonly unknown[] = ['condition', 'conditionIfSaved', 'next', 'fit'];
const EFFECT_KEYS: readonly unknown[] = ['effects', 'onHit', 'eachRound'];
const OWN_WORKINGS = [
  'reminder',
  'traits',
  'eachRound',
  'atEnd',
  'fatal',
  'wastes',
  'saps',
  'pool',
  'escape',
  'breaksAt',
];
const CREATURE_MATCHERS = ['when', 'unless', 'onlyIf', 'andIf', 'prefers', 'bars', 'by'];
const MATCHERS = [
  ...CREATURE_MATCHERS,
  'immune',
  'immuneUnless',
  'halves',
  'halvesUnless',
  'hurtOnlyBy',
  'lets',
  'scarredBy',
  'doubles',
  'doublesIfFailed',
  'noneIfSaved',
];

const USE_IN_LIST = new Map<unknown, Use>([
  ...MATCHERS.map((key): [string, Use] => [key, 'matches tag']),
  ['removes', 'names condition'],
  ['delays', 'names condition'],
  ['tags', 'own tag'],
  ['is', 'own tag'],
  ['blowsCountAs', 'own tag'],
]);

const USE_OF_FIELD = new Map<unknown, Use>([
  ['missLeavesIt', 'gives condition'],
  ['endsWith', 'names condition'],
  ['sustainedBy', 'names condition'],
  ['vanishesWith', 'names condition'],
  ['controlledBy', 'names condition'],
]);

function useAt(path: FieldPath): Use | undefined {
  const [last, parent] = [path.at(-1), path.at(-2)];
  if (typeof last !== 'number')
    return last === 'name' && GIVERS.includes(parent) ? 'gives condition' : USE_OF_FIELD.get(last);
  return parent === 'tags' && path.some((key) => EFFECT_KEYS.includes(key)) ? 'effect’s tag' : USE_IN_LIST.get(parent);
}

/** Whether a condition needs no declaration. One that falls on whoever causes it only times its spell. */
function standsAlone(holders: readonly unknown[]): boolean {
  const [effect, condition] = holders.slice(-2);
  if (!isRecord(condition) || 'missLeavesIt' in condition) return false;
  return OWN_WORKINGS.some((key) => condition[key]) || (isRecord(effect) && effect.on === 'self');
}

function* mentionsIn(value: unknown, path: FieldPath = [], holders: readonly unknown[] = []): Generator<Mention> {
  if (typeof value === 'string') {
    const use = useAt(path);
    if (use) yield { word: value, use, path, standsAlone: use === 'gives condition' && standsAlone(holders) };
  } else if (typeof value === 'object' && value !== null) {
    const within = [...holders.slice(-1), value];
    for (const [key, part] of Array.isArray(value) ? value.entries() : Object.entries(value))
      yield* mentionsIn(part, [...path, key], within);
  }
}

/** The words that a pack uses without declaring them. */
const undeclaredIn = perRecord((pack: object) => {
  const words = new Map<Use, Set<string>>();
  for (const { use, word } of mentionsIn(pack)) words.set(use, (words.get(use) ?? new Set<string>()).add(word));
  return words;
});

export interface Vocabulary {
  readonly packs: readonly Partial<Content>[];
  /** The id for each word that means a declared condition. */
  readonly conditions: ReadonlyMap<string, string>;
  /** The id for each word that means a declared tag, a class, a race or a spell. */
  readonly tags: ReadonlyMap<string, string>;
}

export function vocabularyOf(packs: readonly Partial<Content>[]): Vocabulary {
  const others = packs.flatMap(({ classes = [], races = [], spells = [] }) => [
    ...[...classes, ...races].map(({ id }) => id),
    ...spells.map(({ id }) => spellKeyOf(id)),
  ]);
  const tags = idsByWord(packs.flatMap((pack) => pack.tags ?? []));
  for (const id of others) if (!tags.has(id)) tags.set(id, id);
  return { packs, conditions: idsByWord(packs.flatMap((pack) => pack.conditions ?? [])), tags };
}

let bundled: Vocabulary | undefined;

/** The words of every game, since a monster can be used in any of them, and of any further packs. */
export function vocabularyWith(...packs: readonly Partial<Content>[]): Vocabulary {
  bundled ??= vocabularyOf((['common', ...RULESET_IDS] as const).map((id) => bundledPack(id)));
  return packs.length === 0 ? bundled : vocabularyOf([...bundled.packs, ...packs]);
}

/** A creature's own tags are never aliases: a "magical" beast is not made of magic. */
function mayNameCreature(path: FieldPath, word: string, { packs }: Vocabulary): boolean {
  if (useAt(path) === 'own tag') return !path.includes('routines');
  const isOwnTag = (pack: object): boolean => undeclaredIn(pack).get('own tag')?.has(word) ?? false;
  return CREATURE_MATCHERS.includes(String(path.at(-2))) && packs.some(isOwnTag);
}

/** The id of the condition or tag that a word means at this place. Any other word is returned as it is. */
export function idAt(path: FieldPath, word: string, vocabulary = vocabularyWith()): string {
  const use = useAt(path);
  const id = use && vocabulary[use.endsWith('condition') ? 'conditions' : 'tags'].get(word.toLowerCase());
  return id === undefined || id === word || mayNameCreature(path, word, vocabulary) ? word : id;
}

function rewritten(value: unknown, vocabulary: Vocabulary, path: FieldPath): unknown {
  if (typeof value === 'string') return idAt(path, value, vocabulary);
  if (Array.isArray(value)) return value.map((part, at) => rewritten(part, vocabulary, [...path, at]));
  if (!isRecord(value)) return value;
  const parts = Object.entries(value).map(([key, part]) => [key, rewritten(part, vocabulary, [...path, key])]);
  const whole: unknown = Object.fromEntries(parts);
  return path.at(-2) === 'powers' && typeof value.name === 'string' ? guessPowerFields(whole as Power) : whole;
}

/** A copy of a monster, an entry or a rule, with an id in place of each alias, and each power's guesses made. */
export function withKnownWords<Value>(value: Value, vocabulary = vocabularyWith()): Value {
  return rewritten(value, vocabulary, []) as Value;
}

export interface UnknownWord {
  readonly kind: 'condition' | 'tag';
  readonly path: FieldPath;
  /** One or more whole sentences. */
  readonly cause: string;
}

/** Where a word that nothing declares may still find its meaning. */
const ANSWERED_BY: Readonly<Record<Exclude<Use, 'own tag'>, readonly Use[]>> = {
  'gives condition': [],
  'names condition': ['gives condition'],
  'matches tag': ['own tag', 'effect’s tag'],
  'effect’s tag': ['matches tag'],
};

/** Each condition and tag in a monster, an entry or a rule that no rule will ever know, once. */
export function unknownWordsIn(value: unknown, vocabulary: Vocabulary): UnknownWord[] {
  const found = new Map<string, UnknownWord>();
  for (const { word, use, path, standsAlone } of mentionsIn(value)) {
    if (use === 'own tag' || standsAlone) continue;
    const kind = use.endsWith('condition') ? 'condition' : 'tag';
    const known = kind === 'condition' ? vocabulary.conditions : vocabulary.tags;
    const tag = word.replace(/^killed by /, '');
    const isAnswered = (pack: object): boolean =>
      ANSWERED_BY[use].some((other) => undeclaredIn(pack).get(other)?.has(tag));
    // An effect can ask for a condition as it does for a tag.
    const asksForCondition =
      ['onlyIf', 'andIf', 'unless'].includes(String(path.at(-2))) && vocabulary.conditions.has(tag);
    if (known.has(tag) || asksForCondition || vocabulary.packs.some(isAnswered)) continue;
    const outcome = use === 'gives condition' ? 'it is only shown, and changes no roll' : 'it matches nothing';
    const cause = `The ${kind} ${quote(word)} is not known, so ${outcome}.${didYouMean(word, known.keys())}`;
    if (!found.has(cause)) found.set(cause, { kind, path, cause });
  }
  return [...found.values()];
}
