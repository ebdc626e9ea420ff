import type { ImportOptions } from '../../import-result';
import { combined, type Finding } from '../entry';
import { findFifthEdition, isFifthEdition } from '../fifth-edition/convert';
import { findActors, isFoundryDocument } from '../foundry/actors';
import { isRecord } from '../json/unknown-keys';
import { describeMonster, likelyMeaning, plainMeaning } from '../keys';
import { refuseTooDeep, refuseTooMany } from '../limits';
import { findInGrid } from '../tables/grid';
import { findInRows } from '../tables/rows';
import { rowOf } from './flatten';
import { type Data, type Located, wordsOf } from './values';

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

function collect({ data, where, ...context }: Document, depth: number, found: Located[]): void {
  if (typeof data !== 'object' || data === null) return;
  refuseTooDeep(depth, 'The data');
  if (isRecord(data) && (isFoundryDocument(data) || isMonster(data, depth > 1 && context.name !== undefined))) {
    found.push({ record: data, where: where || `entry ${found.length + 1}`, ...context });
    refuseTooMany(found.length);
    return;
  }
  const before = found.length;
  const strays: Located[] = [];
  for (const [key, value] of Object.entries(data)) {
    const name = Array.isArray(data) ? undefined : key;
    const count = found.length;
    collect({ data: value, where, name }, depth + 1, found);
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
  options: ImportOptions,
): Finding {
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
  const found: Located[] = [];
  for (const document of documents) {
    collect(documents.length === 1 ? { name: fileName, ...document } : document, 1, found);
  }
  const kindOf = ({ record }: Located): string =>
    isFoundryDocument(record) ? 'actor' : isFifthEdition(record) ? 'fifth' : 'plain';
  const kinds = found.map(kindOf);
  const ofKind = (kind: string): Located[] => found.filter((_, i) => kinds[i] === kind);
  return combined([
    findActors(ofKind('actor')),
    findFifthEdition(ofKind('fifth')),
    findInRows(format, ofKind('plain').map(rowOf), options),
  ]);
}
