import { refuseTooDeep, refuseTooMany } from '../../../base/limits';
import { innerJson } from '../../../base/parse-json';
import { isRecord } from '../../../base/is-record';
import { combined, type ParseResult } from '../entry';
import { findFifthEdition, isFifthEdition } from '../fifth-edition/convert';
import { findActors } from '../foundry/actors';
import { isAdventure, isFoundryDocument } from '../foundry/documents';
import { describeMonster, likelyMeaning, plainMeaning } from '../keys';
import { findInGrid } from '../tables/grid';
import { findInRows } from '../tables/rows';
import { unreadInAttacks } from './attack-line';
import { rowOf } from './flatten';
import { parentsOf, variantsOf, withAncestors } from './inheritance';
import { type DataOptions, RecordIndex } from './record-index';
import { type Data, type Located, pick, wordsOf } from './values';

/** Parsed JSON or YAML, with what its file says about it. */
export interface Document extends Partial<Pick<Located, 'name' | 'notes' | 'sourceText'>> {
  readonly data: unknown;
  readonly where: string;
}

const GROUPS_OF_NUMBERS = /^(?:stats?|statistics|stat_?block|combat|attributes|data|fields|properties|defen[cs]es?)$/i;

function isMonster(record: Data, named: boolean): boolean {
  const keys = Object.keys(record).slice(0, 200);
  const nested = keys.flatMap((key) => {
    const value = record[key];
    return GROUPS_OF_NUMBERS.test(key) && isRecord(value) ? Object.keys(value).slice(0, 200) : [];
  });
  // A list keyed by name may hold a "Hit Dice Golem" and an "Armour Beetle", whose values are monsters themselves.
  if (keys.length > 0 && keys.every((key) => isRecord(record[key])) && nested.length === 0 && !named) return false;
  const meanings = [...keys, ...nested].map((key) => plainMeaning(key) ?? likelyMeaning(key));
  return describeMonster(named ? [...meanings, 'name'] : meanings) || isFifthEdition(record);
}

function hasHitDice(record: Data): boolean {
  return Object.entries(record).some(
    ([key, value]) =>
      plainMeaning(key) === 'hitDice' &&
      /^\d[^,/]*$/.test(wordsOf(value)) &&
      !/^\d+ ?(?:-|to) ?(?:[2-9]|\d\d)/.test(wordsOf(value)),
  );
}

function collect(
  { data: given, where, ...context }: Document,
  depth: number,
  found: Located[],
  index: RecordIndex,
): void {
  const data =
    typeof given === 'string' ? innerJson(given) : isRecord(given) && isAdventure(given) ? given.actors : given;
  if (typeof data !== 'object' || data === null) return;
  refuseTooDeep(depth, 'The data');
  if (isRecord(data)) {
    const isKeyed = depth > 1 && context.name !== undefined;
    const add = (record: Data): void => {
      found.push({ record, where: where || `entry ${found.length + 1}`, ...context });
      refuseTooMany(found.length);
    };
    const family =
      isFoundryDocument(data) || isFifthEdition(data)
        ? undefined
        : variantsOf(data, isKeyed ? context.name : undefined);
    const own = family?.own ?? data;
    const isOne = isFoundryDocument(own) || isMonster(own, isKeyed) || parentsOf(own).length > 0;
    // What monsters extend may be only a set of usual values.
    if (isOne || depth <= 3) index.add(own, context.name);
    if (isOne && (!family || hasHitDice(own))) add(own);
    for (const variant of family?.variants ?? [])
      collect({ ...context, data: variant, where }, depth + 1, found, index);
    if (isOne || family) return;
  }
  const before = found.length;
  const strays: Located[] = [];
  for (const [key, value] of Object.entries(data)) {
    const name = Array.isArray(data) ? undefined : key;
    const count = found.length;
    collect({ data: value, where, name }, depth + 1, found, index);
    const hasName = isRecord(value) && typeof value.name === 'string';
    if (found.length > count || !isRecord(value) || !hasName) continue;
    const stray = { record: value, where: where || `entry ${found.length + 1}`, name };
    strays.push(stray);
    found.push(stray);
  }
  // A named thing among monsters is a monster that lacks its numbers, and is reported. Anywhere else it is none.
  if (strays.length * 2 > found.length - before) {
    const unwanted = new Set(strays);
    for (const kept of found.splice(before)) if (!unwanted.has(kept)) found.push(kept);
  }
}

/** Finds the monsters in parsed data, as a list or keyed by name, at any depth. */
export function findInData(
  format: string,
  documents: readonly Document[],
  fileName: string,
  options: DataOptions,
): ParseResult {
  const [only] = documents;
  if (documents.length === 1 && Array.isArray(only?.data) && only.data.every(Array.isArray)) {
    const rows = only.data.map((cells, i) => ({
      cells: cells.map(wordsOf),
      where: `row ${i + 1}`,
      raw: wordsOf(cells),
    }));
    const table = findInGrid(format, rows, options);
    if (table) return table;
  }
  const { index = new RecordIndex() } = options;
  const collected: Located[] = [];
  for (const document of documents) {
    collect(documents.length === 1 ? { name: fileName, ...document } : document, 1, collected, index);
  }
  const found = collected.map((located) => withAncestors(located, index));
  const kindOf = ({ record }: Located): string =>
    isFoundryDocument(record) ? 'actor' : isFifthEdition(record) ? 'fifth' : 'plain';
  const kinds = found.map(kindOf);
  const ofKind = (kind: string): Located[] => found.filter((_, i) => kinds[i] === kind);
  const plain = ofKind('plain');
  const rows = findInRows(format, plain.map(rowOf), options);
  const entries = rows.entries.map((entry, i) => ({
    ...entry,
    doubts: [...(entry.doubts ?? []), ...(plain[i]?.doubts ?? [])],
    unread: [...(entry.unread ?? []), ...unreadInAttacks(pick(plain[i]?.record, 'attacks', 'attack'))],
  }));
  return combined([findActors(ofKind('actor'), index), findFifthEdition(ofKind('fifth'), index), { ...rows, entries }]);
}
