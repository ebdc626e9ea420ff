import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** @typedef {{ id: string, name: string, icon?: string }} Monster */
/** @typedef {{ name: string, credit?: string, monsters: Monster[], items?: { id: string, tags?: string[] }[] }} Pack */

/**
 * @param {string} path
 * @returns {unknown}
 */
function readJson(path) {
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch (cause) {
    throw new Error(`${path}: ${String(cause)}`, { cause });
  }
}

/**
 * Joins a folder's files into one pack. `pack.json` is its head. The entries of each kind are those of `KIND.json`, and
 * then those of each file in `KIND/`, by name. Files such as `cleric-1.json`, for a word in the head's `fileOrder`, go
 * before the rest of their folder, in that order.
 * @param {string} folder
 * @returns {Pack}
 */
function readPack(folder) {
  const { fileOrder = [], ...head } = /** @type {Pack & { fileOrder?: string[] }} */ (
    readJson(join(folder, 'pack.json'))
  );
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.json') && file !== 'pack.json')
    .map((file) => {
      const [kind = '', ...rest] = file.replace(/\.json$/, '').split(/[\\/]/);
      const name = rest.join('/');
      const listed = fileOrder.indexOf(name.replace(/-\d.*$/, ''));
      return { file, kind, name, rank: name === '' ? -1 : listed < 0 ? fileOrder.length : listed };
    })
    .sort((a, b) => a.rank - b.rank || (`${a.name} ${a.kind}` < `${b.name} ${b.kind}` ? -1 : 1));
  /** @type {Record<string, unknown[]>} */
  const entries = { monsters: [] };
  for (const { file, kind } of files) entries[kind] = (entries[kind] ?? []).concat(readJson(join(folder, file)));
  return { ...head, ...entries };
}

/**
 * What the app reads, by file name: each pack in `folder`, and the covers of them all.
 * @param {string} folder
 */
export function readBundledPacks(folder) {
  const packs = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name: id }) => ({ id, pack: readPack(join(folder, id)) }));
  const covers = packs.map(({ id, pack: { name, credit, monsters, items = [] } }) => ({
    id,
    name,
    credit,
    hash: createHash('sha256').update(JSON.stringify(monsters)).digest('hex').slice(0, 16),
    monsters: Object.fromEntries(monsters.map((monster) => [monster.id, monster.name])),
    icons: [...new Set(monsters.flatMap(({ icon }) => icon ?? []))],
    substantial: items.flatMap((item) => (item.tags?.includes('substantial') ? item.id : [])),
  }));
  const files = new Map(packs.map(({ id, pack }) => [`${id}.json`, JSON.stringify(pack)]));
  files.set('covers.json', JSON.stringify(Object.fromEntries(covers.map((cover) => [cover.id, cover]))));
  return { files, covers };
}
