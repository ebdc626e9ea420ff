import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { packChangeSchema } from '@shared/model/campaign/pack-change';
import type { Pack } from '@shared/model/content/pack';
import { makeSubfolder, safeFileName, textOf, unlessMissing, writeAtomically } from '../storage/files';
import { readAtMost } from '../storage/pictures';
import { hashOf, parsePack } from './pack-bytes';
import type { StoredPack } from './stored-pack';

export const PACKS_FOLDER = 'packs';
const ABOUT_ENDING = '.about.json';
const MOST_MEGABYTES = { about: 20, pack: 400 };

const hashSchema = z.string().regex(/^[0-9a-f]{16}$/);
const aboutSchema = z.object({
  id: packChangeSchema.shape.packId,
  name: z.string(),
  version: hashSchema,
  /** The hash of the pack's file, which shows whether that has arrived whole. */
  file: hashSchema,
  /** The point in the pack's history that this copy stands at, and those that led to it. */
  mark: hashSchema,
  marks: z.array(hashSchema),
});

export type CarriedPack = z.infer<typeof aboutSchema> & { readonly stem: string };

/** Null while the file is missing, or does not have the given hash. */
export async function readCarriedPack(path: string, hash: string): Promise<Pack | null> {
  const bytes = await readAtMost(path, MOST_MEGABYTES.pack).catch(() => null);
  return bytes && (await hashOf(bytes)) === hash ? parsePack(bytes).catch(() => null) : null;
}

export type CarriedReader = typeof readCarriedPack;

/**
 * The copies of packs in one campaign's folder. Each is an ordinary pack file with a note beside it. None is ever
 * rewritten, so a sync service finds nothing to conflict over.
 */
export class CarriedPacks {
  private readonly folder: string;

  constructor(campaignFolder: string) {
    this.folder = join(campaignFolder, PACKS_FOLDER);
  }

  /** The shortest histories first. A note that has not yet arrived whole is left for the next look. */
  async list(): Promise<CarriedPack[]> {
    const found: CarriedPack[] = [];
    for (const file of (await unlessMissing(readdir(this.folder))) ?? []) {
      if (!file.endsWith(ABOUT_ENDING)) continue;
      const about = await readAtMost(join(this.folder, file), MOST_MEGABYTES.about)
        .then((bytes) => aboutSchema.parse(JSON.parse(textOf(bytes))))
        .catch(() => null);
      if (about) found.push({ ...about, stem: file.slice(0, -ABOUT_ENDING.length) });
    }
    return found.sort((a, b) => a.marks.length - b.marks.length);
  }

  /** Changes whenever a file comes or goes. */
  async listing(): Promise<string> {
    return (await readdir(this.folder).catch(() => [])).join();
  }

  pathOf({ stem }: CarriedPack): string {
    return join(this.folder, `${stem}.json`);
  }

  async has({ stem }: CarriedPack): Promise<boolean> {
    return (await readdir(this.folder)).includes(`${stem}.json`);
  }

  async add({ id, held, history }: StoredPack): Promise<void> {
    if (!held || !history.last) return;
    const [{ mark }, { marks }] = [history.last, history];
    const bytes = await held.bytes();
    const about = { id, name: held.heading.name, version: held.version, file: await hashOf(bytes), mark, marks };
    const path = join(this.folder, `${safeFileName(id)}.${mark}`);
    await makeSubfolder(this.folder);
    await writeAtomically(`${path}.json`, bytes);
    await writeAtomically(path + ABOUT_ENDING, JSON.stringify(about));
  }

  async remove({ stem }: CarriedPack): Promise<void> {
    for (const ending of ['.json', ABOUT_ENDING]) await rm(join(this.folder, stem + ending), { force: true });
  }
}
