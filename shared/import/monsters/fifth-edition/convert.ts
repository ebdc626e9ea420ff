import { isRecord } from '../../../base/is-record';
import { quote } from '../../../base/words';
import { boundsOf } from '../../../dice/expression';
import { tryParseDice } from '../../../dice/parse';
import type { ParseResult, RawStatBlock } from '../entry';
import type { RecordIndex } from '../records/record-index';
import { type Data, listOf, type Located, pick, sourceTextOf, textAt, wordsOf } from '../records/values';
import type { Doubt, Problem } from '../result';
import { plainWords } from '../text/html';
import { tidyName } from '../text/surroundings';
import { tidyValue } from '../tidy';
import { type FifthEditionAction, actionsIn, entriesWords, spellcastingIn } from './actions';
import { attacksIn, isStrike } from './attacks';
import { copyOf } from './copies';

/** Fifth edition monsters have about three times the hit points, and a hit die averages 4.5. */
const POINTS_PER_DIE = 13;
const MOST_FOR_HALF_A_DIE = 6;
const RATINGS = ['challengerating', 'cr', 'challenge'];
/** The end of a list that some programs have split at its commas. */
const SLASHING_FROM = /^(?:and )?slashing (?:damage )?from/i;
const WORST_ARMOUR = 5;
const LONGEST_CHAIN = 20;
/** "Huge dragon (chromatic), lawful evil" */
const TYPE_LINE = /^((?:tiny|small|medium|large|huge|gargantuan)(?: or \w+)?) ([^,(]+)(?:\([^()]*\))? ?(?:, (.*))?$/i;
const SIZES: Data = { T: 'Tiny', S: 'Small', M: 'Medium', L: 'Large', H: 'Huge', G: 'Gargantuan' };
const ALIGNMENTS: Data = { L: 'lawful', N: 'neutral', C: 'chaotic', G: 'good', E: 'evil', U: 'unaligned', A: 'any' };

export function isFifthEdition(record: Data): boolean {
  if (isRecord(record._copy)) return true;
  const hasScores = pick(record, 'str', 'strength', 'abilityscores') !== undefined || listOf(record.stats).length === 6;
  const isOld = pick(record, 'thac0', 'thaco', 'morale', 'moral', 'ml') !== undefined;
  if (isOld || pick(record, 'hp', 'hitpoints', 'hitdice') === undefined) return false;
  if (pick(record, ...RATINGS) !== undefined) return hasScores || pick(record, 'actions', 'action') !== undefined;
  return hasScores && Array.isArray(record.ac) && isRecord(record.hp);
}

function firstNumber(value: unknown, ...names: string[]): number {
  const [first] = listOf(value);
  return Number(/^\d+/.exec(wordsOf(pick(first, ...names) ?? first).trim())?.[0]);
}

function hitDiceOf(record: Data): string {
  const dice = tryParseDice(textAt(record, 'hitpointsroll', 'hitdice') || textAt(pick(record, 'hp'), 'formula'));
  const { min = NaN, max = NaN } = dice ? boundsOf(dice) : {};
  const points = firstNumber(pick(record, 'hp', 'hitpoints'), 'average', 'max', 'value', 'special') || (min + max) / 2;
  if (!points) return '';
  return points <= MOST_FOR_HALF_A_DIE ? '1/2' : String(Math.max(1, Math.round(points / POINTS_PER_DIE)));
}

function normalised(value: unknown, names: Data): string {
  return listOf(value)
    .map((code) => textAt(names, wordsOf(code).toLowerCase()) || wordsOf(code))
    .join(' ');
}

/** One item of a list of immunities. 5etools groups some under a note, such as "from nonmagical attacks". */
function defenceWords(item: unknown): string {
  const group = pick(item, 'immune', 'resist', 'vulnerable', 'conditionimmune');
  if (group === undefined) return textAt(item, 'name', 'special') || wordsOf(item);
  return `${listOf(group).map(defenceWords).join(', ')} ${textAt(item, 'note')}`.trim();
}

function defencesOf(record: Data): string {
  const phrases = (title: string, ...lists: string[][]): string[] => {
    const items = lists
      .flatMap((names) => listOf(pick(record, ...names)))
      .flatMap((item) => defenceWords(item).split(/; ?/));
    // What holds only against some attacks is a phrase of its own, so that it does not qualify the rest.
    const isPlain = (item: string): boolean => !/ (?:from|while|that|except) /.test(item);
    const plain = items.filter((item) => item && isPlain(item));
    const weapons = items.some((item) => SLASHING_FROM.test(item)) ? /^(?:bludgeoning|piercing)$/i : /^$/;
    const groups = [
      plain.filter((item) => !weapons.test(item)).join(', '),
      ...items
        .filter((item) => !isPlain(item))
        .map((item) => item.replace(SLASHING_FROM, 'bludgeoning, piercing and slashing from')),
    ];
    return groups.filter(Boolean).map((group) => `${title} ${group.toLowerCase()}`);
  };
  return [
    ...phrases('Immune to', ['damageimmunities', 'immune', 'immunities'], ['conditionimmunities', 'conditionimmune']),
    ...phrases('Resists', ['damageresistances', 'resist', 'resistances']),
    ...phrases('Vulnerable to', ['damagevulnerabilities', 'vulnerable', 'vulnerabilities']),
  ].join('; ');
}

/** As the books print it: "30 ft., fly 60 ft. (hover)". */
function speedOf(speed: unknown): string {
  if (!isRecord(speed)) return wordsOf(speed);
  const hovers = pick(speed, 'hover', 'canhover') === true;
  const ways = ['walk', 'burrow', 'climb', 'fly', 'swim'].flatMap((way) => {
    const feet = parseInt(textAt(speed[way], 'number') || wordsOf(speed[way]));
    const remark = entriesWords(pick(speed[way], 'condition')) || (way === 'fly' && hovers ? '(hover)' : '');
    return feet > 0 ? `${way === 'walk' ? '' : way} ${feet} ft. ${remark}`.trim() : [];
  });
  return ways.join(', ') || (speed.walk === undefined ? wordsOf(speed) : '0 ft.');
}

/** Fantasy Statblocks lists spells a line at a time, as text or as a heading with its list. */
function spellLinesIn(lines: unknown): FifthEditionAction[] {
  const words = listOf(lines).map((line) =>
    isRecord(line)
      ? Object.entries(line)
          .map(([heading, list]) => `${heading}: ${wordsOf(list)}`)
          .join('. ')
      : wordsOf(line),
  );
  return words.length > 0 ? actionsIn([{ name: 'Spellcasting', desc: words.join('. ') }]) : [];
}

function entryOf(located: Located, record: Data, doubts: Doubt[]): RawStatBlock {
  const traits = [
    ...actionsIn(pick(record, 'specialabilities', 'trait', 'traits')),
    ...spellcastingIn(record.spellcasting),
    ...spellLinesIn(record.spells),
  ];
  const actions = actionsIn(pick(record, 'actions', 'action'));
  const rest = Object.entries({
    'Bonus action': ['bonusactions', 'bonus'],
    Reaction: ['reactions', 'reaction'],
  }).flatMap(([title, names]) =>
    actionsIn(pick(record, ...names)).map(({ name, words }) => ({ name, words: `${title}. ${words}` })),
  );
  const legendary = actionsIn(pick(record, 'legendaryactions', 'legendary')).map(({ name, words }) =>
    `${name}. ${words}`.replace(/^\. /, ''),
  );
  const special = [...traits, ...actions.filter((action) => !/^multiattack/i.test(action.name) && !isStrike(action))];
  const armorClass = firstNumber(pick(record, 'armorclass', 'ac'), 'value', 'ac', 'special');
  if (armorClass < WORST_ARMOUR)
    doubts.push({
      field: 'armorClass',
      message: `Its armour class of ${armorClass} is lower than any in fifth edition.`,
    });
  const rating = pick(record, ...RATINGS);
  const type = pick(record, 'type', 'creaturetype');
  const typeWords = textAt(type, 'type', 'name') || wordsOf(type);
  const [, size = '', kind = typeWords, alignment = ''] = TYPE_LINE.exec(typeWords) ?? [];
  const fields = {
    hitDice: hitDiceOf(record),
    ascendingArmorClass: Number.isNaN(armorClass) ? '' : String(armorClass),
    attacks: attacksIn(actions, traits, doubts),
    movement: speedOf(pick(record, 'speed')),
    kind,
    size: normalised(record.size, SIZES) || size,
    alignment: normalised(record.alignment, ALIGNMENTS) || alignment,
    specialAttacks: special
      .map(({ name }) => name)
      .filter(Boolean)
      .join(', '),
    specialDefenses: defencesOf(record),
  };
  const told = [
    ...traits,
    ...actions,
    ...rest,
    ...(legendary.length > 0 ? [{ name: 'Legendary actions', words: legendary.join(' ') }] : []),
  ];
  const notes = [
    `Converted from fifth edition, challenge ${textAt(rating, 'cr') || wordsOf(rating) || 'not stated'}. The words below keep its numbers.`,
    told.map(({ name, words }) => (name ? `${name}: ${words}` : words)).join('\n'),
    entriesWords(pick(record, 'desc', 'description')),
    located.notes,
  ];
  return {
    name: tidyName(plainWords(textAt(record, 'name')) || (located.name ?? '')),
    where: located.where,
    fields: Object.fromEntries(Object.entries(fields).map(([field, text]) => [field, tidyValue(text)])),
    places: {},
    notes: notes.filter(Boolean).join('\n\n'),
    sourceText: sourceTextOf(located),
    convertedFrom: '5e',
    doubts,
  };
}

/** A record made whole from the one that it copies, or the name of an original that is missing. */
function whole(record: Data, index: RecordIndex, unmade: string[], depth = 0): Data | string {
  const name = textAt(record._copy, 'name');
  if (!name) return record;
  const found = depth < LONGEST_CHAIN ? index.named(name, record, textAt(record._copy, 'source')) : undefined;
  const original = found ? whole(found, index, unmade, depth + 1) : name;
  return typeof original === 'string' ? original : copyOf(original, record, unmade);
}

/** Converts fifth edition monsters by the method in the manual. */
export function findFifthEdition(monsters: readonly Located[], index: RecordIndex): ParseResult {
  const problems: Problem[] = [];
  const entries = monsters.flatMap((located) => {
    const { where, doubts = [] } = located;
    const unmade: string[] = [];
    const record = whole(located.record, index, unmade);
    const name = textAt(located.record, 'name');
    if (typeof record === 'string' || textAt(record, 'player') === 'player') {
      const cause =
        typeof record === 'string'
          ? `is a copy of ${quote(record)}, which is not in this file or beside it`
          : 'is left out: it is a player character';
      problems.push({ where, message: `${name} ${cause}.` });
      return [];
    }
    // 5etools keeps lore and pictures in entries of their own, which may be copies too.
    if (!pick(record, 'hp', 'hitpoints', 'hitdice') && pick(record, 'entries', 'images')) return [];
    const message = `It is a copy of another monster, and lacks ${[...new Set(unmade)].join(' and ')}.`;
    return entryOf(located, record, [...doubts, ...(unmade.length > 0 ? [{ message }] : [])]);
  });
  return { format: 'fifth edition monsters', entries, problems };
}
