import { parse } from 'jsonc-parser';
import { counted, grouped, plural } from '@shared/base/words';
import type { Campaign } from '@shared/model/campaign/campaign';
import { isJson, type Json } from './migrations/migration';
import { readHeader } from './snapshot';

const MOST_NAMED = 6;

/** What the referee calls one entry of each part of a campaign. */
const WORDS: Readonly<Record<string, string>> = {
  characters: 'character',
  encounters: 'encounter',
  fights: 'fight',
  maps: 'map',
  plans: 'map drawing',
  fogs: 'fog layer',
  rooms: 'room',
  ownTables: 'table',
  nights: 'game night',
  hoards: 'hoard',
  options: 'rule option',
  ownRules: 'house rule',
  soloBooks: 'solo adventure',
  panels: 'screen panel',
  leaves: 'screen leaf',
  log: 'log line',
} satisfies Partial<Record<keyof Campaign | 'log', string>>;

const sizeOf = (part: unknown): number => (isJson(part) ? Object.keys(part).length : 0);
const tableIn = (part: unknown): Json => (isJson(part) && !Array.isArray(part) ? part : {});

/** The records that a table had, as far as an earlier version and the broken lines of the file tell. */
function namesIn(text: string, key: string, earlier: Json): Map<string, unknown> {
  const section = new RegExp(`^"${key}": \\{\\r?\\n([^]*?)(?:^"[a-zA-Z]+": |$(?![^]))`, 'm').exec(text)?.[1] ?? '';
  const names = new Map<string, unknown>();
  for (const [id, record] of Object.entries(tableIn(earlier[key])))
    if (/^\d+$/.test(id) && isJson(record)) names.set(id, record.name ?? record.title);
  for (const [, id = '', line = ''] of section.matchAll(/^"(\d+)": (.*)/gm)) {
    const name = /"(?:name|title)":("(?:[^"\\]|\\.)*")/.exec(line)?.[1];
    // A hole can join the start of one record to the name of the next, so an earlier version's name is the surer.
    names.set(id, names.get(id) ?? (name === undefined ? undefined : parse(name)));
  }
  return names;
}

/**
 * Says what a damaged snapshot had that is not in what was salvaged from it, whether or not any trace of it is left.
 * `found` lists the parts that the file still has at all.
 */
export function lossesIn(text: string, found: readonly string[], kept: Json, earlier: Json = {}): string[] {
  const { counts } = readHeader(text);
  const cutIn = found.includes('log') ? (/^"undo": /m.test(text) ? undefined : 'log') : found.at(-1);
  return Object.keys(kept).flatMap((key) => {
    const word = WORDS[key];
    const lost = [...namesIn(text, key, earlier)].filter(([id]) => !(id in tableIn(kept[key])));
    const had = counts?.[key];
    const count = had === undefined ? lost.length : had - (found.includes(key) ? sizeOf(kept[key]) : 0);
    const isUncounted = had === undefined || key === 'ownRules';
    const isGone = !found.includes(key);
    if (word === undefined) return count > 0 && lost.length > 0 ? `${grouped(count)} of its “${key}”` : [];
    const names = lost.flatMap(([, name]) => (typeof name === 'string' ? name : []));
    const shown = [...names.slice(0, MOST_NAMED), ...(names.length > MOST_NAMED || names.length < count ? ['…'] : [])];
    const list = names.length > 0 ? ` (${names.length > count ? 'among ' : ''}${shown.join(', ')})` : '';
    if (isUncounted && isGone) return `any ${plural(word)}${list}`;
    if (isUncounted && key === cutIn) return `its last ${plural(word)}${list}`;
    return count > 0 ? `${isUncounted ? 'at least ' : ''}${counted(count, word)}${list}` : [];
  });
}
