import { InputError } from '../../base/errors';
import { findByTypedName, namesOf } from '../../engine/party/classes';
import type { PartyRules } from '../../rules/api/party';
import { anyOf, wordPattern } from './remainder';

/** Initials, which name a class only when a level follows them: "F3", "MU 5", "F/T 4/5". */
const INITIALS: Readonly<Record<string, string>> = {
  ...{ f: 'fighter', c: 'cleric', t: 'thief', m: 'mage', w: 'mage', p: 'paladin', r: 'ranger' },
  ...{ cl: 'cleric', clr: 'cleric', th: 'thief', thf: 'thief', pal: 'paladin', rgr: 'ranger', ill: 'illusionist' },
};
const SHORT_NAMES: Readonly<Record<string, string>> = { 'fighting man': 'fighter', 'm-u': 'mage' };

/** Classes of other games and hired hands, each with the class that is nearest to it. */
const NEAREST: Readonly<Record<string, string>> = {
  ...{ paladin: 'fighter', ranger: 'fighter', barbarian: 'fighter', knight: 'fighter', cavalier: 'fighter' },
  ...{ monk: 'fighter', druid: 'cleric', illusionist: 'mage', sorcerer: 'mage', necromancer: 'mage' },
  ...{ conjurer: 'mage', warlock: 'mage', assassin: 'thief', bard: 'thief', acrobat: 'thief', burglar: 'thief' },
};
const HIRED = ['normal man', 'normal human', 'man-at-arms', 'mercenary', 'porter', 'torchbearer', 'linkboy'];

const RACES: Readonly<Record<string, string>> = {
  ...{ human: 'human', dwarf: 'dwarf', dwarven: 'dwarf', dwarvish: 'dwarf', gnome: 'gnome', gnomish: 'gnome' },
  ...{ elf: 'elf', elven: 'elf', elvish: 'elf', halfling: 'halfling', hobbit: 'halfling' },
  ...{ 'half-elf': 'half-elf', 'half-elven': 'half-elf', 'half-orc': 'half-orc' },
};

const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(' ');
const LEVEL = String.raw`(?:levels?|lvl|lv)\b\.?:?`;
const LEVEL_BEFORE = String.raw`(?:(?:${LEVEL} ?|lv?l?)(\d\d?(?:/\d\d?)*)|(\d\d?)(?:st|nd|rd|th)[ -]${LEVEL}|(${ORDINALS.join('|')})[ -]${LEVEL}),? `;
/** A number after a class is its level, unless it counts hit points or the like. */
const LEVELS_AFTER = String.raw`,? ?\(?(?:${LEVEL} ?)?(\d\d?(?:/\d\d?)*)(?!d\d|[/\d]|,\d{3}| ?(?:hp|hit points|xp|[gsc]p)\b(?!:? ?\d))`;
const NOT_A_CLASS = /^ (?:scroll|spell|cloak|boots|chain|tools|skills|abilities)/i;

export interface WrittenClass {
  /** Where it stands in the line. */
  readonly from: number;
  readonly to: number;
  readonly classIds: readonly string[];
  /** One for each class, or one for all, or none. */
  readonly levels: readonly number[];
  readonly race: string | undefined;
  /** The word, where it names a hired hand and no class. */
  readonly role: string | undefined;
  readonly doubts: readonly string[];
}

const keyOf = (word: string): string => word.toLowerCase().replace(/[ -]/g, '');

function lookUp(table: Readonly<Record<string, string>>, word: string): string | undefined {
  return Object.entries(table).find(([key]) => keyOf(key) === keyOf(word))?.[1];
}

function classCalled({ classes }: PartyRules, word: string): string | undefined {
  return findByTypedName(classes, word)?.id;
}

export function raceWords({ races }: PartyRules): string {
  return `(?:(?:high|wood|grey|gray|hill|mountain) )?(${anyOf([...races.flatMap(namesOf), ...Object.keys(RACES)])})`;
}

export function raceCalled({ races }: PartyRules, word: string): string {
  return findByTypedName(races, word)?.id ?? lookUp(RACES, word) ?? word.toLowerCase();
}

function readClass(party: PartyRules, word: string, doubts: string[]): string {
  const meant = lookUp(INITIALS, word) ?? lookUp(SHORT_NAMES, word) ?? word;
  const own = classCalled(party, word) ?? classCalled(party, meant);
  if (own) return own;
  const nearest = lookUp(NEAREST, meant);
  const classId = classCalled(party, nearest ?? '') ?? party.index.commonClass.id;
  if (nearest) doubts.push(`This game has no ${meant.toLowerCase()}, so the class is ${classId}.`);
  return classId;
}

/** A game that lists its pairs of classes takes only those. `combines` is for one in which any can be joined. */
function joinClasses(party: PartyRules, ids: string[], combines: boolean, doubts: string[]): string[] {
  if (new Set(ids).size < ids.length) throw new InputError(`${ids.join('/')} names one class twice.`);
  if (ids.length === 1 || combines) return ids;
  const pair = classCalled(party, ids.join('/')) ?? classCalled(party, ids.toReversed().join('/'));
  if (!pair) doubts.push(`This game has no ${ids.join('/')}, so the class is ${ids[0] ?? ''}.`);
  return pair ? [pair] : ids.slice(0, 1);
}

/** Finds "elf fighter 2", "7th-level cleric", "F/MU 4/5" or "fighter 4/thief 5" in a line. */
export function findWrittenClass(line: string, party: PartyRules, combines: boolean): WrittenClass | undefined {
  const names = [...party.classes.flatMap(namesOf), ...Object.keys(SHORT_NAMES)];
  const word = `(?:${anyOf([...names, ...Object.keys(NEAREST), ...HIRED])})`;
  const initial = String.raw`(?:${anyOf(Object.keys(INITIALS))})(?=(?:/[a-z-]+)* ?\d)`;
  const one = `(?:${word}|${initial})`;
  const found = wordPattern(
    String.raw`(?:${LEVEL_BEFORE})?(?:(?:fe)?male )?(?:${raceWords(party)} (?:(?:fe)?male )?)??(?:${LEVEL_BEFORE})?(${one}(?:(?: ?\d\d?)? ?/ ?${one})*)(?:${LEVELS_AFTER})?(?! (?:(?:fe)?male )?${word}\b)`,
  ).exec(line);
  if (!found) return undefined;
  const [whole, l1, l2, l3, race, l4, l5, l6, written = '', after] = found;
  const to = found.index + whole.length;
  // "C 13" among ability scores is Constitution, and "P14" among saves is no paladin.
  const amongScores = /^[a-z] ?\d+$/i.test(whole) && /^[ ,]*(?:[sidwcb]|ch) ?\d/i.test(line.slice(to));
  if (amongScores || NOT_A_CLASS.test(line.slice(to))) return undefined;

  const doubts: string[] = [];
  const listed = classCalled(party, written);
  const words = listed ? [written] : written.split('/').map((each) => each.replace(/\d+/, '').trim());
  const ids = words.map((each) => readClass(party, each, doubts));
  const ordinal = ORDINALS.indexOf((l3 ?? l6 ?? '').toLowerCase()) + 1;
  const before = l1 ?? l2 ?? l4 ?? l5 ?? (ordinal > 0 ? String(ordinal) : undefined);
  const levels = (before ?? `${written} ${after ?? ''}`).match(/\d+/g)?.map(Number) ?? [];
  if (levels.length > 1 && levels.length !== written.split('/').length)
    throw new InputError(`${written} has ${ids.length} classes, but ${levels.join('/')} is ${levels.length} levels.`);
  return {
    from: found.index,
    // With the level before the class, a number after it is something else.
    to: before !== undefined && after !== undefined ? to - after.length : to,
    classIds: joinClasses(party, ids, combines, doubts),
    levels,
    race: race && raceCalled(party, race),
    role: HIRED.find((each) => keyOf(each) === keyOf(written)),
    doubts,
  };
}
