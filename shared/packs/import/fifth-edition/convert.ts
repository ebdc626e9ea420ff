import { boundsOf } from '../../../dice/expression';
import { tryParseDice } from '../../../dice/parse';
import type { Problem } from '../../import-result';
import type { Entry, Finding } from '../entry';
import { isRecord } from '../json/unknown-keys';
import { type Data, listOf, type Located, pick, sourceTextOf, textAt, wordsOf } from '../records/values';
import { tidyName } from '../text/surroundings';
import { quote, tidyValue } from '../tidy';
import { actionsIn, attacksIn, entriesWords } from './actions';

/** Fifth edition monsters have about three times the hit points, and a hit die averages 4.5. */
const POINTS_PER_DIE = 13;
const MOST_FOR_HALF_A_DIE = 6;
const RATINGS = ['challengerating', 'cr', 'challenge'];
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
  const points = firstNumber(pick(record, 'hp', 'hitpoints'), 'average', 'max', 'special') || (min + max) / 2;
  if (!points) return '';
  return points <= MOST_FOR_HALF_A_DIE ? '1/2' : String(Math.max(1, Math.round(points / POINTS_PER_DIE)));
}

function spelt(value: unknown, names: Data): string {
  return listOf(value)
    .map((code) => textAt(names, wordsOf(code).toLowerCase()) || wordsOf(code))
    .join(' ');
}

function defencesOf(record: Data): string {
  const listed = (...names: string[]): string =>
    listOf(pick(record, ...names))
      .map(
        (item) =>
          textAt(item, 'name') ||
          [textAt(item, 'immune', 'resist') || wordsOf(item), textAt(item, 'note')].join(' ').trim(),
      )
      .join(', ');
  const immune = [listed('damageimmunities', 'immune'), listed('conditionimmunities', 'conditionimmune')].filter(
    Boolean,
  );
  const resists = listed('damageresistances', 'resist');
  return [immune.length > 0 && `Immune to ${immune.join(', ')}`, resists && `Resists ${resists}`]
    .filter(Boolean)
    .join('; ');
}

function entryOf(located: Located, record: Data): Entry {
  const traits = actionsIn(pick(record, 'specialabilities', 'trait', 'traits')).concat(actionsIn(record.spellcasting));
  const actions = actionsIn(pick(record, 'actions', 'action'));
  const rest = [
    ['bonusactions', 'bonus'],
    ['reactions', 'reaction'],
    ['legendaryactions', 'legendary'],
  ].flatMap((names) => actionsIn(pick(record, ...names)));
  const special = [
    ...traits,
    ...actions.filter(({ name, words }) => !/^multiattack/i.test(name) && !/\bhit:/i.test(words)),
  ];
  const armorClass = firstNumber(pick(record, 'armorclass', 'ac'), 'value', 'ac', 'special');
  const rating = pick(record, ...RATINGS);
  const type = pick(record, 'type', 'creaturetype');
  const fields = {
    hitDice: hitDiceOf(record),
    ascendingArmorClass: Number.isNaN(armorClass) ? '' : String(armorClass),
    attacks: attacksIn(actions),
    movement: textAt(record, 'speed'),
    kind: textAt(type, 'type', 'name') || wordsOf(type),
    size: spelt(record.size, SIZES),
    alignment: spelt(record.alignment, ALIGNMENTS),
    specialAttacks: special.map(({ name }) => name).join(', '),
    specialDefenses: defencesOf(record),
  };
  const notes = [
    `Converted from fifth edition, challenge ${textAt(rating, 'cr') || wordsOf(rating) || 'not stated'}. The words below keep its numbers.`,
    [...traits, ...actions, ...rest].map(({ name, words }) => `${name}: ${words}`).join('\n'),
    entriesWords(pick(record, 'desc', 'description')),
    located.notes,
  ];
  return {
    name: tidyName(textAt(record, 'name') || (located.name ?? '')),
    where: located.where,
    fields: Object.fromEntries(Object.entries(fields).map(([field, text]) => [field, tidyValue(text)])),
    places: {},
    notes: notes.filter(Boolean).join('\n\n'),
    sourceText: sourceTextOf(located),
    convertedFrom: '5e',
  };
}

/** Converts fifth edition monsters by the method in the manual. */
export function findFifthEdition(monsters: readonly Located[]): Finding {
  const problems: Problem[] = [];
  const originals = monsters.filter(({ record }) => !record._copy);
  const byName = new Map(originals.map(({ record }) => [textAt(record, 'name'), record]));
  const entries = monsters.flatMap((located) => {
    const { record, where } = located;
    const copied = textAt(record._copy, 'name');
    const original = copied ? byName.get(copied) : {};
    const report = (words: string): number =>
      problems.push({ where, message: `${textAt(record, 'name')} is a copy of ${quote(copied)}, ${words}.` });
    if (!original) report('which is not in this file');
    else if (pick(record._copy, 'mod', 'templates')) report('whose actions are taken without the changes listed');
    return original ? [entryOf(located, { ...original, ...record })] : [];
  });
  return { format: 'fifth edition monsters', entries, problems };
}
