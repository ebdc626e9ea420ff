import { basename } from 'node:path';
import { z } from 'zod';
import { InputError } from '@shared/base/errors';
import { packFilePieces } from '@shared/export/pack-file';
import type { CampaignHistory, Change } from '@shared/model/campaign/history';
import { type Pack, PACK_VERSION } from '@shared/model/content/pack';
import { areAlike } from '@shared/packs/compare';
import { parsePack } from '../library/pack-bytes';
import type { PackLibrary } from '../library/packs';
import { bytesOf } from '../library/yielding';
import type { CampaignStore } from './campaign-store';
import { createCampaignFolder } from './copying';
import { causeOf, digestOf, textOf, writeOrExplain } from './files';
import { loadPicture, PICTURES_FOLDER, picturesIn, placePicture, readAtMost } from './pictures';
import { DamageError, newerError, parseSnapshot, SNAPSHOT_FILE, snapshotBytes } from './snapshot';
import { withPatches } from './upgrade';
import { MOST_MEGABYTES, packZip, unpackZip } from './zip';

const CONTENTS_FILE = 'lanthorn.json';
const FORMAT = 'lanthorn-archive';
const VERSION = 1;

const headSchema = z.object({ format: z.literal(FORMAT), version: z.int() });
const contentsSchema = z.object({ packs: z.array(z.object({ id: z.string(), file: z.string(), sha256: z.string() })) });

interface Unpacked {
  readonly history: CampaignHistory;
  readonly pictures: ReadonlyMap<string, Buffer>;
  /** By the ids that they had where they came from. */
  readonly packs: ReadonlyMap<string, Pack>;
}

export async function exportArchive(
  { folder, history }: Pick<CampaignStore, 'folder' | 'history'>,
  library: PackLibrary,
  path: string,
): Promise<void> {
  const files = new Map([[SNAPSHOT_FILE, await snapshotBytes({ history, sequence: 0 })]]);
  const packs = [];
  await library.prepare(history.campaign.packIds);
  for (const { id, bundled } of library.list()) {
    if (bundled || !history.campaign.packIds.includes(id)) continue;
    const file: string = `packs/${packs.length + 1}.json`;
    const bytes = await bytesOf(packFilePieces(library.read(id)));
    files.set(file, bytes);
    packs.push({ id, file, sha256: digestOf(bytes) });
  }
  files.set(CONTENTS_FILE, Buffer.from(JSON.stringify({ format: FORMAT, version: VERSION, packs }, null, 2)));
  let megabytes = 0;
  for (const file of picturesIn(history)) {
    const bytes = await loadPicture(folder, file);
    if (bytes) files.set(`${PICTURES_FOLDER}/${file}`, bytes);
    megabytes += (bytes?.length ?? 0) / 1e6;
    if (megabytes > MOST_MEGABYTES.packed)
      throw new InputError('This campaign has over 1,000 MB of pictures, too much for one file. Copy its folder.');
  }
  await writeOrExplain(path, packZip(files));
}

/** Files are looked up by the names that they must have. No name from the archive ever becomes a path. */
async function contentsOf(files: ReadonlyMap<string, Buffer>): Promise<Unpacked> {
  // It may have been unpacked and zipped again, inside a folder.
  const root = [...files.keys()].find((name) => basename(name) === CONTENTS_FILE)?.slice(0, -CONTENTS_FILE.length);
  if (root === undefined) throw new DamageError('it is not a Lanthorn campaign');
  const take = (name: string, sha256?: string): Buffer => {
    const bytes = files.get(root + name);
    if (!bytes) throw new DamageError(`its ${name} is missing`);
    if (sha256 !== undefined && digestOf(bytes) !== sha256) throw new DamageError(`its ${name} is damaged`);
    return bytes;
  };
  const contents: unknown = JSON.parse(textOf(take(CONTENTS_FILE)));
  const { version } = headSchema.parse(contents);
  if (version > VERSION) throw newerError(`archive format ${version}`);
  const { history, isAltered } = parseSnapshot(take(SNAPSHOT_FILE), { isForeign: true });
  if (isAltered) throw new DamageError(`its ${SNAPSHOT_FILE} is damaged`);
  const packs = new Map<string, Pack>();
  for (const { id, file, sha256 } of contentsSchema.parse(contents).packs) {
    const bytes = take(file, sha256);
    if (Number(/"version":\s*(\d+)/.exec(bytes.toString('utf8', 0, 200))?.[1]) > PACK_VERSION)
      throw newerError('this one cannot read its packs');
    packs.set(id, await parsePack(bytes));
  }
  const pictures = picturesIn(history)
    .filter((file) => files.has(`${root}${PICTURES_FOLDER}/${file}`))
    .map((file) => [file, take(`${PICTURES_FOLDER}/${file}`, file.replace(/\..*/, ''))] as const);
  return { history, packs, pictures: new Map(pictures) };
}

export async function unpackArchive(path: string): Promise<Unpacked> {
  const refuse = (fault: string): InputError => new InputError(`${basename(path)} cannot be imported: ${fault}.`);
  const files = await unpackZip(await readAtMost(path, MOST_MEGABYTES.packed)).catch((error: unknown) => {
    throw refuse(causeOf(error));
  });
  return contentsOf(files).catch((error: unknown) => {
    if (error instanceof DamageError) throw refuse(error.message);
    throw error instanceof InputError ? error : refuse('its list of contents or one of its packs is damaged');
  });
}

/** Resolves to the pack's id here. One that is here already is shared; any other is added, and nothing is replaced. */
async function addToLibrary(library: PackLibrary, pack: Pack, campaignName: string): Promise<string> {
  const held = library.list();
  const apart = `${pack.name.slice(0, 120)} (from ${campaignName.slice(0, 70)})`;
  const contentOf = (each: Pack): object => ({ ...each, version: undefined, name: undefined, credit: undefined });
  const same = held.find(
    ({ id, name }) => [pack.name, apart].includes(name) && areAlike(contentOf(library.read(id)), contentOf(pack)),
  );
  if (same) return same.id;
  const name = held.some((other) => other.name === pack.name) ? apart : pack.name;
  const id = await library.freshId(name);
  await library.put(id, { ...pack, name });
  return id;
}

/** The other machine's changes to its library cannot be undone here, so the history forgets them. */
function withPackIds(history: CampaignHistory, ids: ReadonlyMap<unknown, string>): CampaignHistory {
  const local = <Value>(id: Value): Value | string => ids.get(id) ?? id;
  const rehome = (change: Change): Change =>
    withPatches(change, (patch) => {
      const value: unknown = patch.value;
      if (patch.path[0] === 'packChange') return [];
      if (patch.path[0] !== 'packIds' || value === undefined) return patch;
      return { ...patch, value: Array.isArray(value) ? value.map(local) : local(value) };
    });
  const { campaign, log, undo, redo } = history;
  return {
    campaign: { ...campaign, packIds: campaign.packIds.map(local), packChange: null },
    log,
    undo: undo.map(rehome),
    redo: redo.map(rehome),
  };
}

/** Makes a new campaign in `parent`. Nothing is written until the whole archive has been checked. */
export async function importArchive(
  path: string,
  library: PackLibrary,
  parent: string,
  unpack = unpackArchive,
): Promise<CampaignStore> {
  const { history, pictures, packs } = await unpack(path);
  const { name } = history.campaign;
  return createCampaignFolder(parent, name, async (folder) => {
    for (const [file, bytes] of pictures) await placePicture(folder, file, bytes);
    const ids = new Map<string, string>();
    for (const [id, pack] of packs) ids.set(id, await addToLibrary(library, pack, name));
    return withPackIds(history, ids);
  });
}
